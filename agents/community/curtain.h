// Opens a story, and takes it from one chapter to the next.
#pragma once

#include "agents/community/input.h"
#include "agents/community/outcome.h"

namespace troupe {

/// The first narration, the backstory, the arcs, and the first chapter or auctions.
void raise_curtain(Community& community, Outcome& outcome);

/// Newcomers get their backstory and meet the others, and places that had come to rest look again
/// for something to do. A conversation that is under way is left alone.
void resume_after(const input::Patch& patch, Community& community, Outcome& outcome);

/// If the chapter is over as seen from this place, starts the first that is ready, or with none
/// ends the story. `quiet` says that nothing more is due. Returns whether it was over.
bool end_chapter_if_over(Community& community, std::size_t place, bool quiet, Outcome& outcome);

}  // namespace troupe
