// An authored conversation is shorthand for a fact, and for actions, motives, lines and phrases.
#pragma once

#include "scenarios/loader/reader.h"

namespace troupe {

/// A document with those sections. Its nodes stand where the shorthand does, so that a mistake in
/// one is shown there.
Node rules_of_conversation(Reader& reader, const Node& name, const Node& conversation);

}  // namespace troupe
