#include "clients/terminal/keyboard.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>

#include <poll.h>
#include <unistd.h>

namespace troupe {
namespace {

constexpr std::size_t longest_line = 4096;

std::atomic<bool> interrupted = false;

}  // namespace

Keyboard::Keyboard() : is_terminal_(isatty(STDIN_FILENO) == 1) {
  struct sigaction on_interrupt {};
  on_interrupt.sa_handler = [](int /*signal*/) { interrupted = true; };
  for (const int stop : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) sigaction(stop, &on_interrupt, nullptr);
}

bool Keyboard::wants_to_quit() const { return quit_ || interrupted; }

std::optional<std::string> Keyboard::read_line(std::chrono::milliseconds patience) {
  const auto timeout = std::min<std::chrono::milliseconds>(patience, std::chrono::hours(24));
  while (!ended_ && buffer_.find('\n') == std::string::npos && buffer_.size() < longest_line) {
    pollfd input{STDIN_FILENO, POLLIN};
    if (wants_to_quit() || poll(&input, 1, static_cast<int>(timeout.count())) <= 0) {
      return std::nullopt;
    }
    std::array<char, longest_line> chunk{};
    const ssize_t count = read(STDIN_FILENO, chunk.data(), chunk.size());
    ended_ = count <= 0;
    if (!ended_) buffer_.append(chunk.data(), static_cast<std::size_t>(count));
  }
  if (ended_ && is_terminal_) quit_ = true;  // Ctrl-D.
  if (buffer_.empty()) return std::nullopt;

  std::string line = buffer_.substr(0, buffer_.find('\n'));
  buffer_.erase(0, line.size() + 1);
  line.erase(line.find_last_not_of(" \t\r") + 1);
  line.erase(0, line.find_first_not_of(" \t"));
  if (line == "q" || line == "Q" || line == "quit") quit_ = true;
  return quit_ ? std::nullopt : std::optional(line);
}

}  // namespace troupe
