// Reads the toolkit's scenario file and its storage file.
#pragma once

#include <string>

#include "scenarios/fatima/source.h"

namespace troupe::fatima {

struct InputFile {
  std::string name;
  std::string bytes;
};

/// Throws, and names the file and the place, if they are not such a pair.
Source read_source(const InputFile& scenario, const InputFile& storage);

}  // namespace troupe::fatima
