// Makes what was played on a scene real, and tells of it in events.
#pragma once

#include <span>

#include "agents/community/outcome.h"
#include "agents/community/performance.h"

namespace troupe {

/// What an event says of the performance's first beat, with the words for how it turned out. It
/// takes from the beat what nothing else tells of.
event::Aftermath aftermath_of(Community& community, Performance& performance);

/// Tells of all that followed the act, commits the scene, and ends the story if it is over. The
/// act itself is for the caller to tell of first.
void stage(Community& community, Performance performance, Outcome& outcome);

/// Has each of them reflect where she stands, between acts.
void think_over(Community& community, std::span<const Symbol> roles, Occasion occasion,
                Outcome& outcome);

/// Meeting somebody is a cue to recall her, and to a lifelike memory so is the place.
/// The newcomer meets those who come before her.
void introduce(const Community& community, Symbol newcomer, Outcome& outcome);

void end_story_if_over(Community& community, std::size_t place, Outcome& outcome);
void end_story(Community& community, std::size_t place, Outcome& outcome);

}  // namespace troupe
