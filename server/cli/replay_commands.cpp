// `troupe replay` and `troupe fork`.
#include <iostream>

#include <fmt/core.h>

#include "memory/records/snapshot.h"
#include "memory/session/patching.h"
#include "memory/session/replay.h"
#include "memory/session/stored_session.h"
#include "server/cli/event_printer.h"
#include "server/cli/lookups.h"
#include "server/cli/play_out.h"
#include "server/cli/played_story.h"
#include "server/cli/workbench.h"
#include "server/host/requests.h"
#include "server/host/scenario_cache.h"

namespace troupe {
namespace {

/// The text that the fork is to go on with. It has no scenario if that is the same.
Loaded changed_story(const HindsightOptions& options, const records::Sources& current) {
  if (options.story.empty() && options.changes.empty()) return {};
  Sources sources = decode_sources(current);
  for (const auto& [key, value] : overrides_in(options.changes)) sources.overrides[key] = value;
  Loaded loaded = options.story.empty()
                      ? load_scenario(sources)
                      : load_scenario(origin_of(options.story), sources.overrides);
  if (loaded.scenario) return loaded;
  throw CommandFailed(
      loaded.errors.back().file.empty() ? CommandFailed::wrong_call : CommandFailed::failed_job,
      loaded.report());
}

void patch_fork(StoredSession& session, const Loaded& story, const Archive& archive) {
  PatchPlan plan = plan_patch(session.community(), story.scenario, archive);
  for (const auto& [loss, count] : plan.losses)
    std::cerr << fmt::format("warning: the change drops {} of {} ({}): {}\n", loss.what,
                             loss.owner.empty() ? "the story" : loss.owner, count, loss.reason);
  if (session.patch(std::move(plan.patch), encode_sources(story.sources)))
    throw std::runtime_error("the story is over by then, and cannot be changed");
  for (input::Train& training : plan.trainings) session.submit(std::move(training));
}

}  // namespace

void replay_command(const HindsightOptions& options) {
  const auto [recording, compile] = open_played_story(options.source, std::nullopt);
  Replay replay(recording, compile);
  if (options.turn) {
    replay.play_to(*options.turn);
  } else {
    replay.finish();
  }
  const Community reached = replay.community();
  EventPrinter printer(options.format, options.show_bids);
  for (const records::Event& record : std::span(recording.events).first(reached.events))
    printer.print(record.event());
  std::cout.flush();
  const Community& last = replay.finish();
  if (options.turn)
    std::cerr << fmt::format("state hash {} after turn {}\n", state_hash(reached), reached.turn);
  std::cerr << fmt::format("verified {} events, and the state hash {} after turn {}\n", last.events,
                           state_hash(last), last.turn);
}

void fork_command(const HindsightOptions& options) {
  check_community_id(options.id, "--id");
  const auto [recording, compile] = open_played_story(options.source, options.turn);
  const Imported fork = fork_at(recording, options.turn.value(), options.id, compile);
  const Loaded story = changed_story(options, fork.changes.editions.back());
  Store store(options.into);
  store.commit(fork.changes);
  StoredSession session(store, options.id, fork.scenario, fork.stored());
  EventPrinter printer(options.format, options.show_bids);
  const auto save = [&] {
    const Changes changes = session.take_changes();
    store.commit(changes);
    for (const records::Event& record : changes.events) {
      if (options.plays_on) printer.print(record.event());
    }
  };
  try {
    if (story.scenario) patch_fork(session, story, store.archive(options.id));
    save();
  } catch (const std::exception&) {
    const Changes undoing{.community = options.id, .deletes = true};
    store.commit(undoing);
    throw;
  }
  std::cerr << fmt::format("community {} is in {} at turn {}\n", options.id, options.into,
                           session.community().turn);
  if (!options.plays_on) return;
  for (const Symbol role : session.community().directory->members(KindId::cast)) {
    if (session.community().agent(role).controller == Controller::mind) continue;
    session.submit(input::Leave{role});
    save();
  }
  play_out(session, {session.community().turn + default_turn_limit}, save);
}

}  // namespace troupe
