// `troupe run`.
#include <iostream>

#include <fmt/core.h>

#include "memory/records/events.h"
#include "memory/records/views.h"
#include "memory/session/stored_session.h"
#include "server/cli/commands.h"
#include "server/cli/event_printer.h"
#include "server/cli/lookups.h"
#include "server/cli/play_out.h"
#include "server/host/requests.h"
#include "server/host/scenario_cache.h"

namespace troupe {
namespace {

/// A file may hold many runs, and none replaces another.
std::string unused_id(const Store& store, std::uint64_t seed) {
  std::string id = fmt::format("run-{}", seed);
  for (int again = 2; store.summary(id); ++again) id = fmt::format("run-{}-{}", seed, again);
  return id;
}

}  // namespace

void run_command(const RunOptions& options) {
  const StoryTest staging = staging_for(options.staging);
  Community community = found_community(staging.scenario, staging.first_seed);
  EventPrinter printer(options.format, options.show_bids);
  const Onlooker onlooker{
      options.follow.empty()
          ? ""
          : community.directory->text(role_called(options.follow, *staging.scenario, "--follow"))};
  const auto print = [&](const records::Event& record) {
    if (const std::optional<v1::Event> seen = view_event(record, onlooker)) printer.print(*seen);
  };
  if (options.database.empty()) {
    Session session(std::move(community));
    session.submit(input::Begin{});
    return play_out(session, staging.setup, [&] {
      for (const Event& event : session.take_log().events) {
        print(encode_event(session.community(), event));
      }
    });
  }

  Store store(options.database);
  const std::string id = unused_id(store, staging.first_seed);
  StoredSession session(store, id, std::move(community), encode_sources(staging.sources),
                        stepped_resource(id));
  play_out(session, staging.setup, [&] {
    const Changes changes = session.take_changes();
    store.commit(changes);
    for (const records::Event& record : changes.events) print(record);
  });
  std::cerr << fmt::format("kept in {} as community {}\n", options.database, id);
}

}  // namespace troupe
