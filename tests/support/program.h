// Runs the built `troupe` program.
#pragma once

#include <csignal>
#include <string>
#include <vector>

#include <sys/resource.h>
#include <sys/types.h>

#include "tests/support/files.h"

namespace troupe::test {

struct Finished {
  int exit_code = 0;
  std::string out;
  std::string err;
};

/// A program gets the test's environment, less Troupe's own variables, and with these added.
struct Command {
  std::vector<std::string> arguments;
  std::vector<std::string> environment;  ///< Each is `NAME=VALUE`.
  std::string program = TROUPE_PROGRAM;
};

Finished run_command(const Command& command, const std::string& input = "");
inline Finished run_troupe(const std::vector<std::string>& arguments,
                           const std::string& input = "") {
  return run_command({arguments}, input);
}

/// A program that runs on. It is killed outright at the end.
class Process {
 public:
  explicit Process(const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Sends the signal, and returns the exit code.
  int terminate(int signal = SIGTERM);

  /// The next line of its standard output. Throws if it has ended.
  [[nodiscard]] std::string read_line() const;

  /// Its standard error so far.
  [[nodiscard]] std::string log() const { return read_file(folder_ / "log"); }

  /// Returns once the log has this text so many times. Throws if the program ends first.
  void await_log(const std::string& text, std::size_t times = 1) const;

  /// From now on it may take only so much more memory, and so many more seconds of the processor.
  void cap(std::size_t mebibytes, unsigned seconds) const;

  [[nodiscard]] double resident_megabytes() const;

  /// No file may grow past this size, as if the disk were full.
  void cap_files(rlim_t bytes) const;

 private:
  Folder folder_;
  int out_ = 0;
  pid_t id_ = 0;
};

/// `troupe serve`, once it is listening.
class ServerProcess : public Process {
 public:
  explicit ServerProcess(const Command& command);

  /// On a free port of the loopback address.
  explicit ServerProcess(const std::string& database, std::vector<std::string> options = {});

  std::string address;  ///< For gRPC.
  std::string http;     ///< `HOST:PORT`, if it serves HTTP.

  /// What to give a `Client`. The tests tagged `[api]` are run a second time with the variable
  /// `TEST_OVER_HTTP`, and then every server serves HTTP, and this is its URL.
  std::string api;
};

/// `troupe` at a terminal. It is killed outright at the end.
class TerminalProcess {
 public:
  explicit TerminalProcess(const std::vector<std::string>& arguments);
  TerminalProcess(const TerminalProcess&) = delete;
  TerminalProcess& operator=(const TerminalProcess&) = delete;
  ~TerminalProcess();

  void type(const std::string& keys) const;

  /// Reads on until this has been written, and throws if the program ends first.
  void await(const std::string& text) const;

  /// Waits for the program to end, and returns the exit code.
  int finish();

  /// Whether the terminal echoes and edits lines, as a shell leaves it.
  [[nodiscard]] bool is_cooked() const;

 private:
  int terminal_;
  pid_t id_ = 0;
};

}  // namespace troupe::test
