#include "server/cli/event_printer.h"

#include <iostream>

#include <fmt/core.h>

#include "memory/records/json.h"
#include "memory/records/snapshot.h"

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

void play_out(Session& session, const Setup& setup, const std::function<void()>& flush) {
  const Community& community = session.community();
  Rendition rendition(session, setup, flush);
  rendition.play();
  const char* short_end = community.wake_ups.empty() ? "went quiet" : "stopped";
  const char* arc = arcs_completed(community) ? ", arc completed" : ", arc not completed";
  std::cout.flush();
  if (const std::optional<Mishap>& mishap = rendition.mishap) {
    std::cerr << fmt::format("{}:{}: {} failed: {}\n", mishap->step->site.file,
                             mishap->step->site.line, mishap->step->text, mishap->problem);
  }
  std::cerr << fmt::format("seed {}: {} after {} turns{}, state hash {}\n", community.seed,
                           community.ended ? "ended" : short_end, community.turn,
                           community.arcs.empty() ? "" : arc, state_hash(community));
}

}  // namespace troupe
