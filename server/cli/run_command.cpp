// `troupe run`.
#include <iostream>
#include <set>

#include <fmt/core.h>
#include <google/protobuf/util/json_util.h>

#include "clients/terminal/transcript.h"
#include "memory/records/events.h"
#include "memory/session/stored_session.h"
#include "server/cli/commands.h"
#include "server/host/requests.h"
#include "server/host/scenario_cache.h"

namespace troupe {
namespace {

class Printer {
 public:
  explicit Printer(const RunOptions& options)
      : as_json_(options.format == "jsonl"),
        transcript_(std::cout, Screen::of_standard_output(), options.show_bids) {}

  void print(const v1::Event& event) {
    if (event.has_warning() && warned_.insert(event.warning().message()).second) {
      std::cout.flush();
      std::cerr << "warning: " << event.warning().message() << '\n';
    }
    if (!as_json_) return transcript_.show(event);
    std::string json;
    const auto status = google::protobuf::util::MessageToJsonString(event, &json);
    if (!status.ok()) throw std::runtime_error(status.ToString());
    std::cout << json << '\n';
  }

 private:
  bool as_json_;
  Transcript transcript_;
  std::set<std::string> warned_;
};

template <typename Flush>
void play_out(Session& session, const std::optional<Seat>& seat, std::uint64_t turns,
              const Flush& flush) {
  const Community& community = session.community();
  Playthrough(session, seat, flush).play(turns);
  const char* end = community.ended              ? "ended"
                    : community.wake_ups.empty() ? "went quiet"
                                                 : "stopped";
  const char* arc = arcs_completed(community) ? ", arc completed" : ", arc not completed";
  std::cout.flush();
  std::cerr << fmt::format("seed {}: {} after {} turns{}, state hash {}\n", community.seed, end,
                           community.turn, community.arcs.empty() ? "" : arc,
                           state_hash(community));
}

/// A file may hold many runs, and none replaces another.
std::string unused_id(const Store& store, std::uint64_t seed) {
  std::string id = fmt::format("run-{}", seed);
  for (int again = 2; store.summary(id); ++again) id = fmt::format("run-{}-{}", seed, again);
  return id;
}

}  // namespace

void run_command(const RunOptions& options) {
  const Loaded loaded = open_scenario(options.scenario);
  const std::optional<Seat> seat = seat_for(options.bot, *loaded.scenario);
  Community community = found_community(loaded.scenario, options.seed);
  Printer printer(options);
  if (options.database.empty()) {
    Session session(std::move(community));
    session.submit(input::Begin{});
    return play_out(session, seat, options.turns, [&] {
      for (const Event& event : session.take_log().events) {
        printer.print(encode_event(session.community(), event).event());
      }
    });
  }

  Store store(options.database);
  const std::string id = unused_id(store, options.seed);
  v1::Community resource;
  resource.set_name(std::string(community_prefix) + id);
  resource.set_clock(v1::Community::CLOCK_STEPPED);
  resource.set_pace(1);
  StoredSession session(store, id, std::move(community), encode_sources(loaded.sources), resource);
  play_out(session, seat, options.turns, [&] {
    const Changes changes = session.take_changes();
    store.commit({&changes, 1});
    for (const records::Event& record : changes.events) printer.print(record.event());
  });
  std::cerr << fmt::format("kept in {} as community {}\n", options.database, id);
}

}  // namespace troupe
