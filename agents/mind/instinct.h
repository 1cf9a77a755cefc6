// What an act does to her drives, and what it means to her with no rule to say so.
#pragma once

#include "agents/mind/mind.h"

namespace troupe {

/// How she would take the act by her drives and her culture, had she been there. Nothing changes.
Appraisal imagine(const Outlook& outlook, const Act& act, bool failed);

/// Moves her drives, and her estimates of those of the others who are there, and returns what that
/// means to her. What is strange or unexpected in the act costs her certainty.
Appraisal undergo(Mind& witness, const Act& act, bool failed);

/// `surprise` is how sure she was of what has not come.
void be_surprised(Mind& mind, double surprise);

/// The two together. Where both are about another's fortune, the author's counts.
Appraisal combine(Appraisal authored, const Appraisal& derived);

}  // namespace troupe
