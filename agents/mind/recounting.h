// Which memory an act tells of.
#pragma once

#include "agents/mind/outlook.h"

namespace troupe {

/// Of those that the action `recounts`, the weightiest that is news to the one addressed or, if
/// nobody is, to somebody present. It is the value for no memory if she has nothing to tell.
Value tale_for(const Outlook& outlook, const Act& act);

/// Whether, for all that the episode's owner knows, this person has yet to hear of it.
bool is_news(const Episode& episode, const ByAction<Action>& actions, Symbol listener);

}  // namespace troupe
