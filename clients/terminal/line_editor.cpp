#include "clients/terminal/line_editor.h"

#include <cstdio>

namespace troupe {

LineEditor::LineEditor()
    : utf8_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)),
      locale_before_(uselocale(utf8_)),
      editor_(el_init("troupe", stdin, stdout, stderr)),
      history_(history_init()) {
  constexpr int lines_kept = 500;
  HistEvent ignored{};
  history(history_, &ignored, H_SETSIZE, lines_kept);
  history(history_, &ignored, H_SETUNIQUE, 1);
  el_set(editor_, EL_CLIENTDATA, this);
  el_set(editor_, EL_PROMPT, prompt_of);
  el_set(editor_, EL_EDITOR, "emacs");
  el_set(editor_, EL_HIST, history, history_);
  el_set(editor_, EL_BIND, "\x1b[3~", "ed-delete-next-char", nullptr);
  el_set(editor_, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  el_set(editor_, EL_PREP_TERM, 1);
}

LineEditor::~LineEditor() {
  el_end(editor_);
  history_end(history_);
  uselocale(locale_before_);
  if (utf8_ != nullptr) freelocale(utf8_);
}

char* LineEditor::prompt_of(EditLine* editor) {
  LineEditor* self = nullptr;
  el_get(editor, EL_CLIENTDATA, &self);
  return self->prompt_.data();
}

std::optional<std::string> LineEditor::read(const std::string& prompt) {
  prompt_ = prompt;
  int length = 0;
  const char* typed = el_gets(editor_, &length);
  std::optional<std::string> line;
  if (typed != nullptr && length > 0) line = typed;
  el_set(editor_, EL_PREP_TERM, 1);
  if (!line) return line;
  if (line->ends_with('\n')) line->pop_back();
  HistEvent ignored{};
  if (line->size() > 1) history(history_, &ignored, H_ENTER, line->c_str());
  return line;
}

}  // namespace troupe
