// Reads the player's lines from standard input, for as long as the story can wait.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace troupe {

class Keyboard {
 public:
  /// From now on, Ctrl-C and other signals to stop ask to quit, so that the role is handed back.
  Keyboard();

  /// The next line without the spaces round it. Empty if time runs out, the input has ended or the
  /// player has asked to quit.
  std::optional<std::string> read_line(std::chrono::milliseconds patience);

  /// By typing `q` or pressing Ctrl-C.
  [[nodiscard]] bool wants_to_quit() const;

  /// Whether a person is typing, and not a script.
  [[nodiscard]] bool is_terminal() const { return is_terminal_; }

 private:
  std::string buffer_;
  bool ended_ = false;
  bool quit_ = false;
  bool is_terminal_;
};

}  // namespace troupe
