// Plays one role at the terminal, as a gRPC client.
#pragma once

#include <string>

#include "troupe/options.h"
#include "troupe/v1/troupe_service.pb.h"

namespace troupe {

/// Creates the community, or goes on with it if its id is taken by one of the same title, and plays
/// until the story ends or the player quits. Throws if the server cannot be reached or refuses.
void play_game(const client::Options& server, const v1::CreateCommunityRequest& request,
               const std::string& role);

}  // namespace troupe
