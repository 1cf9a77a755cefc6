// Shows events as a script that people can read.
#pragma once

#include <ostream>
#include <set>
#include <string>
#include <vector>

#include "clients/terminal/screen.h"
#include "troupe/v1/event.pb.h"

namespace troupe {

class Transcript {
 public:
  /// With `backstage`, it also shows what goes on behind the story.
  Transcript(std::ostream& out, Screen screen, bool backstage = false)
      : out_(out), screen_(screen), backstage_(backstage) {}

  void show(const v1::Event& event);

  /// A line that is no part of the story.
  void note(const std::string& text);

  void narrate(const std::string& text);

  /// A speech that stands apart.
  void tell(const std::string& speaker, const std::string& words);

  /// Names the place, if it is another than that of the last line.
  void move_to(const std::string& place);

  /// A speaker's name, and the spaces up to where her words start.
  [[nodiscard]] std::string margin_of(const std::string& speaker) const;

  /// For a player whose lines are on the screen already.
  void leave_out_typing_of(const std::string& role) { typist_ = role; }

 private:
  void show_turn(const v1::Event& event);
  template <typename Message>
  void show_act(const std::string& place, const Message& message);
  template <typename Message>
  void show_result(const Message& message);

  /// With no speaker, the words describe what happens.
  void show_line(const std::string& speaker, const std::string& words);
  void show_notes(const std::vector<std::string>& notes);

  std::ostream& out_;
  Screen screen_;
  bool backstage_;
  std::string typist_;
  std::set<std::string> erased_;  ///< The roles whose last typed line has been.
  bool after_blank_line_ = true;
  std::string place_;  ///< Of the last line.
};

}  // namespace troupe
