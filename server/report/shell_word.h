// Quotes the words of the commands that are printed for a person to run.
#pragma once

#include <string>

namespace troupe {

/// The text as one word of a POSIX shell.
std::string shell_word(const std::string& text);

}  // namespace troupe
