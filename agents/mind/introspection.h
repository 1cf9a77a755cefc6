// Answers the language's questions about somebody's feelings, goals and plans.
#pragma once

#include <span>

#include "agents/mind/outlook.h"

namespace troupe {

inline bool is_about_a_mind(Question question) { return question >= Question::feels; }

/// `subject` is the outlook of the character whom the first argument names. From `outside`, all
/// that can be told of her is the emotions that show.
Value introspect(const Outlook& subject, bool outside, Question question,
                 std::span<const Value> arguments);

}  // namespace troupe
