// Shows events as a script that people can read.
#pragma once

#include <ostream>
#include <string>

#include "clients/terminal/screen.h"
#include "troupe/v1/event.pb.h"

namespace troupe {

class Transcript {
 public:
  /// With `backstage`, it also shows bids, verdicts, recollections and the arcs' steps.
  Transcript(std::ostream& out, Screen screen, bool backstage = false)
      : out_(out), screen_(screen), backstage_(backstage) {}

  void show(const v1::Event& event);

  /// A line that is no part of the story.
  void note(const std::string& text);

 private:
  void show_turn(const v1::Turn& turn);
  void show_backstage(const v1::Event& event);
  void show_bids(const google::protobuf::RepeatedPtrField<v1::Bid>& bids);
  void narrate(const std::string& text);

  std::ostream& out_;
  Screen screen_;
  bool backstage_;
  bool after_blank_line_ = true;
  std::string place_;  ///< Of the last turn.
};

}  // namespace troupe
