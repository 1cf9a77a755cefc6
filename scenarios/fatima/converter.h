// Converts a FAtiMA Toolkit scenario into the files of a story.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "scenarios/fatima/source.h"

namespace troupe::fatima {

struct Conversion {
  std::map<std::string, std::string> files;  ///< They compile.
  std::vector<Note> notes;
};

/// Throws if the story as a whole is past the language's limits.
Conversion convert(Source source);

/// The notes as text, with those on what is left out first. Empty if there are none.
std::string list_notes(const std::vector<Note>& notes);

}  // namespace troupe::fatima
