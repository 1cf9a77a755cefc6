// The dialogue. Each line is a name, with facts for its states, its meaning and its style.
#pragma once

#include <string>

#include "scenarios/fatima/query.h"

namespace troupe::fatima {

void write_dialogue(Draft& draft);

/// The kind of the lines, which is also what a parameter for one is called.
std::string line_kind(Draft& draft);

/// The wording that gives the words of that parameter.
std::string words_of_line(Draft& draft);

/// By the positions of the arguments of `Speak`.
Operand field_of_line(Draft& draft, const std::string& line, std::size_t position);

/// The variable of a loop over the lines that fit the arguments of `Speak` or `ValidDialogue`.
std::string line_for(Query& query, const Name& compound);

Operand valid_dialogue(Query& query, const Name& property);

}  // namespace troupe::fatima
