// Answers the language's questions about somebody's feelings, drives, goals, plans and memories.
#pragma once

#include <span>

#include "agents/mind/outlook.h"

namespace troupe {

inline bool is_about_a_mind(Question question) { return question >= Question::feels; }

/// A drive is not a name of the story, so an argument gives it by its position.
inline Drive drive_in(Value argument) { return static_cast<Drive>(argument.number()); }

/// What she has come to know of whom the first argument names, by seeing it again and again.
Value recollect(const Outlook& outlook, Question question, std::span<const Value> arguments);

/// `subject` is the outlook of the character whom the first argument names. From `outside`, all
/// that can be told of her is the emotions that show.
Value introspect(const Outlook& subject, bool outside, Question question,
                 std::span<const Value> arguments);

}  // namespace troupe
