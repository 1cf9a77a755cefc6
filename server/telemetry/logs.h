// Sets up the log, which goes to standard error with one line for each entry.
#pragma once

#include <string>

namespace troupe {

struct LogOptions {
  std::string format = "text";  ///< Or "json".
  std::string level = "info";   ///< "debug", "info", "warning" or "error".
};

void start_logging(const LogOptions& options);

}  // namespace troupe
