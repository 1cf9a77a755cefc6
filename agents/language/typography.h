// The small rules of written English that filled-in text must follow.
#pragma once

#include <span>
#include <string>

namespace troupe {

/// Whole numbers from zero to twelve are words. Others are digits, to two decimals at most.
std::string spell_number(double number);

/// "a", "a and b", "a, b and c".
std::string spell_list(std::span<const std::string> items);

/// Makes the letter at `position` a capital if the text before it is empty or ends a sentence.
void capitalize_if_sentence_starts(std::string& text, std::size_t position);

/// Removes the stray spaces that an empty slot leaves behind.
void trim_spaces(std::string& text);

}  // namespace troupe
