#include "server/cli/event_printer.h"

#include <iostream>

#include "memory/records/json.h"

namespace troupe {

EventPrinter::EventPrinter(const std::string& format, bool show_bids)
    : as_json_(format == "jsonl"),
      transcript_(std::cout, Screen::of_standard_output(), show_bids) {}

void EventPrinter::print(const v1::Event& event) {
  if (event.has_warning() && warned_.insert(event.warning().message()).second) {
    std::cout.flush();
    std::cerr << "warning: " << event.warning().message() << '\n';
  }
  if (!as_json_) return transcript_.show(event);
  std::cout << json_of(event) << '\n';
}

}  // namespace troupe
