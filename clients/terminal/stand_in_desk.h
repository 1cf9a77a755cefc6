// A player's dealings with her stand-in: the questionnaire, orders, absences and recaps.
#pragma once

#include "clients/terminal/connection.h"
#include "clients/terminal/keyboard.h"
#include "clients/terminal/transcript.h"

namespace troupe {

class StandInDesk {
 public:
  StandInDesk(Server& server, Keyboard& keyboard, Transcript& transcript, std::string community,
              std::string role);

  [[nodiscard]] bool is_open() const { return !questionnaire_.questions().empty(); }

  /// If the role has a stand-in, she is asked the questions the first time, and later gets a recap.
  void welcome();

  /// What she has played herself needs no recap.
  void see_off();

  /// Does what a line that starts with a slash says. Returns whether time has gone by.
  bool obey(const std::string& line);

 private:
  v1::Agent agent();
  void ask_questions();
  /// Empty if she skips it.
  std::string ask(const v1::Questionnaire::Question& question, const std::string& earlier);
  void instruct(const std::string& text, bool afresh);
  void show(const v1::StandIn& stand_in);
  void show_calendar();
  std::int64_t time_now();  ///< In seconds.
  bool go_away(const std::string& length);
  v1::Recap recap(bool again = false);

  Server& server_;
  Keyboard& keyboard_;
  Transcript& transcript_;
  std::string community_;
  std::string role_;
  std::string agent_ = community_ + "/agents/" + role_;
  v1::Questionnaire questionnaire_;
};

}  // namespace troupe
