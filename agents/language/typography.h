// The small rules of writing that filled-in text must follow.
#pragma once

#include <string>
#include <string_view>

namespace troupe {

bool starts_with_a_capital(std::string_view text);

/// Makes the letter at `position` a capital if the text before it is empty or ends a sentence.
void capitalize_if_sentence_starts(std::string& text, std::size_t position);

/// Removes the stray spaces that an empty slot leaves behind.
void trim_spaces(std::string& text);

}  // namespace troupe
