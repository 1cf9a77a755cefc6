// Parses the command line, and runs the command that it names.
#pragma once

namespace troupe {

/// Returns 0 for success, 1 for a job that failed and 2 for a wrong call.
int run_command_line(int argc, char** argv);

}  // namespace troupe
