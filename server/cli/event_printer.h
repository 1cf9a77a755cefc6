// Prints a story's events as a transcript or as JSON.
#pragma once

#include <set>

#include "clients/terminal/transcript.h"

namespace troupe {

class EventPrinter {
 public:
  EventPrinter(const std::string& format, bool show_bids);

  /// Each warning also goes to standard error, once.
  void print(const v1::Event& event);

 private:
  bool as_json_;
  Transcript transcript_;
  std::set<std::string> warned_;
};

}  // namespace troupe
