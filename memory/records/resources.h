// Communities and agents as the API shows them.
#pragma once

#include "agents/community/community.h"
#include "troupe/v1/community.pb.h"

namespace troupe {

/// Fills in what lists show. The name, the clock and the pace are the host's, and are left alone.
void summarize(const Community& community, v1::Community& resource);

/// Adds what lists leave out: the hash, the cast and the arcs.
void add_details(const Community& community, v1::Community& resource);

/// All but the resource's name. Her feelings are read at `now`, which may be ahead of the story.
v1::Agent describe_agent(const Community& community, Symbol role, Time now);

}  // namespace troupe
