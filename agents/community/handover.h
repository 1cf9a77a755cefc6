// Passes a role between its player and its mind, and takes what she tells her stand-in.
#pragma once

#include "agents/community/input.h"
#include "agents/community/outcome.h"

namespace troupe {

void hand_over(Community& community, Symbol role, Controller controller, Outcome& outcome);

/// The stand-ins of those in the place who have been silent for too long take over.
void relieve_absent_players(Community& community, std::size_t place, Outcome& outcome);

/// The same role and answers always give the same profile.
std::shared_ptr<const Profile> train_for(const Community& community, Symbol role,
                                         const AnswerSheet& answers);

void take_profile(Community& community, const input::Train& training);
void take_instructions(Community& community, const input::Instruct& instruct, Outcome& outcome);

}  // namespace troupe
