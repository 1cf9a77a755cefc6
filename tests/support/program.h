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

}  // namespace troupe::test
