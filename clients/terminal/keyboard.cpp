#include "clients/terminal/keyboard.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <iostream>

#include <poll.h>
#include <unistd.h>

namespace troupe {
namespace {

/// The rest of a longer line is dropped. The server refuses far shorter ones.
constexpr std::size_t longest_line = 4096;

std::atomic<bool> interrupted = false;

}  // namespace

Keyboard::Keyboard(Screen screen) : screen_(screen), is_terminal_(isatty(STDIN_FILENO) == 1) {
  struct sigaction on_interrupt {};
  on_interrupt.sa_handler = [](int /*signal*/) { interrupted = true; };
  for (const int stop : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) sigaction(stop, &on_interrupt, nullptr);
  if (is_terminal_ && isatty(STDOUT_FILENO) == 1) editor_.emplace();
}

bool Keyboard::wants_to_quit() const { return quit_ || interrupted; }

bool Keyboard::is_touched_within(std::chrono::milliseconds patience) const {
  const auto timeout = std::min<std::chrono::milliseconds>(patience, std::chrono::hours(24));
  pollfd input{STDIN_FILENO, POLLIN};
  return !wants_to_quit() && poll(&input, 1, static_cast<int>(timeout.count())) > 0;
}

std::optional<std::string> Keyboard::read_line(const std::string& prompt,
                                               std::chrono::milliseconds patience) {
  std::optional<std::string> line = editor_ ? read_edited(prompt, patience) : read_plain(patience);
  if (ended_ && is_terminal_) quit_ = true;  // Ctrl-D.
  if (!line) return line;
  line->erase(line->find_last_not_of(" \t\r") + 1);
  line->erase(0, line->find_first_not_of(" \t"));
  if (line == "q" || line == "Q" || line == "quit") quit_ = true;
  if (quit_) return std::nullopt;
  if (!editor_ && !line->empty())
    std::cout << prompt << screen_.flow(*line, columns_of(prompt)) << '\n';
  return line;
}

std::optional<std::string> Keyboard::read_edited(const std::string& prompt,
                                                 std::chrono::milliseconds patience) {
  constexpr std::string_view clear_line = "\r\x1b[K";
  std::cout << prompt << std::flush;
  const bool touched = is_touched_within(patience);
  std::cout << clear_line << std::flush;
  if (!touched) return std::nullopt;
  std::optional<std::string> line = editor_->read(prompt);
  ended_ = !line;
  if (!line) std::cout << clear_line;
  if (line && line->empty()) std::cout << "\x1b[A" << clear_line;
  return line;
}

std::optional<std::string> Keyboard::read_plain(std::chrono::milliseconds patience) {
  std::cout.flush();
  while (!ended_ && buffer_.find('\n') == std::string::npos) {
    buffer_.resize(std::min(buffer_.size(), longest_line));
    if (!is_touched_within(patience)) return std::nullopt;
    std::array<char, longest_line> chunk{};
    const ssize_t count = read(STDIN_FILENO, chunk.data(), chunk.size());
    ended_ = count <= 0;
    if (!ended_) buffer_.append(chunk.data(), static_cast<std::size_t>(count));
  }
  if (buffer_.empty()) return std::nullopt;
  std::string line = buffer_.substr(0, buffer_.find('\n'));
  buffer_.erase(0, line.size() + 1);
  return line;
}

}  // namespace troupe
