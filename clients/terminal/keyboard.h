// Reads the player's lines from standard input, for as long as the story can wait.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "clients/terminal/line_editor.h"
#include "clients/terminal/screen.h"

namespace troupe {

class Keyboard {
 public:
  /// From now on, Ctrl-C and other signals to stop ask to quit, so that the role is handed back.
  explicit Keyboard(Screen screen);

  /// The next line without the spaces round it, which is left on the screen after the prompt.
  /// Empty if the input has ended, the player has asked to quit, or time runs out. Once a person
  /// has begun to type, it never does.
  std::optional<std::string> read_line(const std::string& prompt,
                                       std::chrono::milliseconds patience);

  /// Whether there is something to read within that time.
  [[nodiscard]] bool is_touched_within(std::chrono::milliseconds patience) const;

  /// By typing `q` or pressing Ctrl-C.
  [[nodiscard]] bool wants_to_quit() const;

  /// Whether a person is typing, and not a script.
  [[nodiscard]] bool is_terminal() const { return is_terminal_; }

 private:
  std::optional<std::string> read_edited(const std::string& prompt,
                                         std::chrono::milliseconds patience);
  std::optional<std::string> read_plain(std::chrono::milliseconds patience);

  Screen screen_;
  bool is_terminal_;
  std::optional<LineEditor> editor_;  ///< If the output goes to the terminal too.
  std::string buffer_;
  bool ended_ = false;
  bool quit_ = false;
};

}  // namespace troupe
