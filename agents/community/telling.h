// Puts what has happened into words, and shows what can be seen of feelings.
#pragma once

#include <span>

#include "agents/community/outcome.h"
#include "agents/community/scene.h"

namespace troupe {

/// One that keeps track of the wordings that this place has heard.
Writer writer_for(Community& community, const Scene& scene, const Viewpoint& speaker);

Line write_line(Community& community, const Scene& scene, const Viewpoint& speaker,
                const Passage& passage, const Frame& frame = {}, Symbol manner = {});

/// The words for her act, as she is just before it.
Line speak(Community& community, const Scene& scene, const Agent& speaker, const Act& act);

/// Emits nothing if the passage has nothing that fits.
void narrate(Community& community, const Scene& scene, const Passage& passage,
             const Audience& audience, Outcome& outcome, const Frame& frame = {});

/// Tells each character's thoughts to her alone, and what shows of them and of her strongest new
/// emotion to all who are with her. That emotion gets no words if she is among the `vocal`, who
/// speak for themselves.
void tell_of_minds(Community& community, const Scene& scene, const Stir& stir,
                   std::span<const Symbol> vocal, Outcome& outcome);

}  // namespace troupe
