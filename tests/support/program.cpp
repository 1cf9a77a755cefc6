#include "tests/support/program.h"

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "tests/support/files.h"

namespace troupe::test {
namespace {

template <typename Redirect>
pid_t start(std::vector<std::string> arguments, const Redirect& redirect) {
  arguments.insert(arguments.begin(), TROUPE_PROGRAM);
  std::vector<char*> pointers(arguments.size() + 1);
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    pointers[index] = arguments[index].data();
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  redirect(&actions);
  pid_t id = 0;
  const int error = posix_spawn(&id, TROUPE_PROGRAM, &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " TROUPE_PROGRAM);
  return id;
}

/// A process that a signal ended has no exit code, and gives -1.
int wait_for(pid_t id) {
  int status = 0;
  waitpid(id, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace

Finished run_troupe(const std::vector<std::string>& arguments, const std::string& input) {
  const Folder folder;
  const std::array files{folder.write("in", input), folder.write("out", ""),
                         folder.write("err", "")};
  const int exit_code = wait_for(start(arguments, [&](posix_spawn_file_actions_t* actions) {
    int descriptor = 0;
    for (const std::string& file : files) {
      posix_spawn_file_actions_addopen(actions, descriptor++, file.c_str(), O_RDWR, 0);
    }
  }));
  return {exit_code, read_file(files[1]), read_file(files[2])};
}

ServerProcess::ServerProcess(const std::string& database, std::vector<std::string> options) {
  options.insert(options.begin(), {"serve", "--db", database, "--listen", "127.0.0.1:0"});
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
  id_ = start(options, [&](posix_spawn_file_actions_t* actions) {
    posix_spawn_file_actions_adddup2(actions, ends[1], STDOUT_FILENO);
  });
  close(ends[1]);
  std::string line;
  for (char next = 0; read(ends[0], &next, 1) == 1 && next != '\n';) line += next;
  close(ends[0]);
  if (!line.starts_with("listening on ")) throw std::runtime_error("the server did not start");
  address = line.substr(line.rfind(' ') + 1);
}

ServerProcess::~ServerProcess() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  wait_for(id_);
}

int ServerProcess::terminate() {
  kill(id_, SIGTERM);
  return wait_for(std::exchange(id_, 0));
}

TerminalProcess::TerminalProcess(const std::vector<std::string>& arguments)
    : terminal_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
  std::array<char, 64> path{};
  if (unlockpt(terminal_) != 0 || ptsname_r(terminal_, path.data(), path.size()) != 0) {
    throw std::runtime_error("cannot open a terminal");
  }
  id_ = start(arguments, [&](posix_spawn_file_actions_t* actions) {
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
      posix_spawn_file_actions_addopen(actions, descriptor, path.data(), O_RDWR | O_NOCTTY, 0);
    }
  });
}

TerminalProcess::~TerminalProcess() {
  if (id_ != 0) {
    kill(id_, SIGKILL);
    wait_for(id_);
  }
  close(terminal_);
}

void TerminalProcess::type(const std::string& keys) const {
  if (write(terminal_, keys.data(), keys.size()) < 0) throw std::runtime_error("cannot type");
}

void TerminalProcess::await(const std::string& text) const {
  std::string written;
  for (char next = 0; !written.ends_with(text); written += next) {
    if (read(terminal_, &next, 1) != 1) throw std::runtime_error("it ended with: " + written);
  }
}

int TerminalProcess::finish() {
  for (char ignored = 0; read(terminal_, &ignored, 1) == 1;) {
  }
  return wait_for(std::exchange(id_, 0));
}

bool TerminalProcess::is_cooked() const {
  termios modes{};
  return tcgetattr(terminal_, &modes) == 0 && (modes.c_lflag & ICANON) != 0 &&
         (modes.c_lflag & ECHO) != 0;
}

}  // namespace troupe::test
