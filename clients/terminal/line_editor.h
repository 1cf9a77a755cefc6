// Line editing and history at a terminal, by libedit.
#pragma once

#include <clocale>
#include <optional>
#include <string>

#include <histedit.h>

namespace troupe {

/// While it exists, keys reach standard input as they are pressed, and are not echoed.
class LineEditor {
 public:
  LineEditor();
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  /// Waits for as long as it takes. Empty at Ctrl-D or a signal.
  std::optional<std::string> read(const std::string& prompt);

 private:
  static char* prompt_of(EditLine* editor);

  locale_t utf8_;
  locale_t locale_before_;
  EditLine* editor_;
  History* history_;
  std::string prompt_;
};

}  // namespace troupe
