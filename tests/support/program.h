// Runs the built `troupe` program.
#pragma once

#include <string>
#include <vector>

#include <sys/types.h>

namespace troupe::test {

struct Finished {
  int exit_code = 0;
  std::string out;
  std::string err;
};

Finished run_troupe(const std::vector<std::string>& arguments, const std::string& input = "");

/// `troupe serve` on a free port of the loopback address. It is killed outright at the end.
class ServerProcess {
 public:
  explicit ServerProcess(const std::string& database, std::vector<std::string> options = {});
  ServerProcess(const ServerProcess&) = delete;
  ServerProcess& operator=(const ServerProcess&) = delete;
  ~ServerProcess();

  /// Sends SIGTERM, and returns the exit code.
  int terminate();

  std::string address;

 private:
  pid_t id_ = 0;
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
