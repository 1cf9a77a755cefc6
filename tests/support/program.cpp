#include "tests/support/program.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

namespace troupe::test {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

template <typename Redirect>
pid_t start(Command command, const Redirect& redirect) {
  command.arguments.insert(command.arguments.begin(), command.program);
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (!std::string_view(*variable).starts_with("TROUPE_"))
      command.environment.emplace_back(*variable);
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  redirect(&actions);
  pid_t id = 0;
  const int error =
      posix_spawnp(&id, command.program.c_str(), &actions, nullptr,
                   pointers_to(command.arguments).data(), pointers_to(command.environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + command.program);
  return id;
}

void set_limit(pid_t id, decltype(RLIMIT_DATA) resource, rlim_t value) {
  const rlimit limit{value, RLIM_INFINITY};
  if (prlimit(id, resource, &limit, nullptr) != 0) throw std::runtime_error("cannot set a limit");
}

bool is_over_http() { return std::getenv("TEST_OVER_HTTP") != nullptr; }

Command serve(const std::string& database, std::vector<std::string> options) {
  options.insert(options.begin(), {"serve", "--db", database, "--listen", "127.0.0.1:0"});
  if (is_over_http()) options.insert(options.end(), {"--http", "127.0.0.1:0"});
  return {options};
}

/// A process that a signal ended has no exit code, and gives -1.
int wait_for(pid_t id) {
  int status = 0;
  waitpid(id, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace

Finished run_command(const Command& command, const std::string& input) {
  const Folder folder;
  const std::array files{folder.write("in", input), folder.write("out", ""),
                         folder.write("err", "")};
  const int exit_code = wait_for(start(command, [&](posix_spawn_file_actions_t* actions) {
    int descriptor = 0;
    for (const std::string& file : files) {
      posix_spawn_file_actions_addopen(actions, descriptor++, file.c_str(), O_RDWR, 0);
    }
  }));
  return {exit_code, read_file(files[1]), read_file(files[2])};
}

Process::Process(const Command& command) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
  const std::string log = folder_.write("log", "");
  id_ = start(command, [&](posix_spawn_file_actions_t* actions) {
    posix_spawn_file_actions_adddup2(actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_APPEND, 0);
  });
  close(ends[1]);
  out_ = ends[0];
}

/// A sanitizer reports in the log, which would otherwise go unread.
Process::~Process() {
  if (id_ != 0) terminate(SIGKILL);
  close(out_);
  std::ifstream lines(folder_ / "log");
  bool is_report = false;
  for (std::string line; std::getline(lines, line);) {
    is_report = is_report || line.find("Sanitizer") != std::string::npos ||
                line.find("runtime error:") != std::string::npos;
    if (is_report) std::cerr << line << '\n';
  }
}

int Process::terminate(int signal) {
  kill(id_, signal);
  return wait_for(std::exchange(id_, 0));
}

std::string Process::read_line() const {
  std::string line;
  for (char next = 0; read(out_, &next, 1) == 1; line += next) {
    if (next == '\n') return line;
  }
  throw std::runtime_error("it ended with: " + log());
}

void Process::await_log(const std::string& text, std::size_t times) const {
  constexpr int ms_between_looks = 10;
  while (true) {
    const std::string all = log();
    std::size_t found = 0;
    for (std::size_t at = all.find(text); at != std::string::npos; at = all.find(text, at + 1))
      ++found;
    if (found >= times) return;
    pollfd hang_up{.fd = out_};
    if (poll(&hang_up, 1, ms_between_looks) > 0)
      throw std::runtime_error("it ended with: " + log());
  }
}

void Process::cap(std::size_t mebibytes, unsigned seconds) const {
#ifdef __SANITIZE_ADDRESS__
  // It keeps freed memory in quarantine, and is several times slower.
  mebibytes = 4 * mebibytes + 512;
  seconds *= 10;
#endif
  const std::string status = read_file("/proc/" + std::to_string(id_) + "/status");
  const std::string label = "VmData:";
  const std::size_t kibibytes = std::stoul(status.substr(status.find(label) + label.size()));
  set_limit(id_, RLIMIT_DATA, (kibibytes << 10U) + (mebibytes << 20U));
  clockid_t clock = 0;
  timespec used{};
  clock_getcpuclockid(id_, &clock);
  clock_gettime(clock, &used);
  set_limit(id_, RLIMIT_CPU, static_cast<rlim_t>(used.tv_sec) + 1 + seconds);
}

double Process::resident_megabytes() const {
  double all_pages = 0;
  double resident_pages = 0;
  std::ifstream("/proc/" + std::to_string(id_) + "/statm") >> all_pages >> resident_pages;
  return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

void Process::cap_files(rlim_t bytes) const { set_limit(id_, RLIMIT_FSIZE, bytes); }

ServerProcess::ServerProcess(const Command& command)
    : Process(command), address(read_line().substr(std::string_view("listening on ").size())) {
  if (std::ranges::count(command.arguments, "--http") > 0)
    http = read_line().substr(std::string_view("http on ").size());
  api = is_over_http() ? "http://" + http : address;
}

ServerProcess::ServerProcess(const std::string& database, std::vector<std::string> options)
    : ServerProcess(serve(database, std::move(options))) {}

TerminalProcess::TerminalProcess(const std::vector<std::string>& arguments)
    : terminal_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
  std::array<char, 64> path{};
  if (unlockpt(terminal_) != 0 || ptsname_r(terminal_, path.data(), path.size()) != 0) {
    throw std::runtime_error("cannot open a terminal");
  }
  id_ = start({arguments}, [&](posix_spawn_file_actions_t* actions) {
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
