#include "server/batch/batch.h"

#include <fmt/core.h>

#include "memory/store/digest.h"
#include "server/batch/coverage.h"
#include "server/batch/curves.h"
#include "server/batch/in_order.h"
#include "server/batch/lone_run.h"
#include "server/host/scenario_cache.h"

namespace troupe {
namespace {

/// Compiles the story for each combination of swept values, and keeps the few that are in use.
class Editions {
 public:
  explicit Editions(const ShardJob& job) : job_(job) {}

  /// It may have errors. Safe to call from any thread.
  std::shared_future<Loaded> for_cell(std::uint64_t cell) {
    const BatchLayout& layout = job_.layout;
    const std::scoped_lock lock(mutex_);
    const auto [entry, is_new] = compiled_.try_emplace(cell / layout.bots.size());
    if (is_new) {
      entry->second = std::async(std::launch::deferred, [this, &layout, cell] {
        if (layout.sweeps.empty()) return job_.story;
        Sources sources = job_.story.sources;
        const std::vector<std::string> values = layout.cell(cell).values;
        for (std::size_t sweep = 0; sweep < values.size(); ++sweep)
          sources.overrides[layout.sweeps[sweep].key] = values[sweep];
        return load_scenario(sources);
      });
    }
    std::shared_future<Loaded> found = entry->second;
    if (compiled_.size() > job_.jobs + 1) compiled_.erase(compiled_.begin());
    return found;
  }

 private:
  const ShardJob& job_;
  std::mutex mutex_;
  std::map<std::uint64_t, std::shared_future<Loaded>> compiled_;
};

std::optional<Seat> seat_in(const Scenario& scenario, const std::string& bot,
                            const std::string& role) {
  for (const Bot& each : bots_for(scenario)) {
    if (each.name == bot)
      return Seat{role.empty() ? usual_role(scenario) : scenario.directory->find(role).value(),
                  each};
  }
  return std::nullopt;
}

struct PlayedRun {
  RunSummary summary;
  std::optional<Recording> recording;
};

PlayedRun play_run(const BatchLayout& layout, Editions& editions, std::uint64_t number) {
  const std::uint64_t cell = number / layout.runs_per_cell;
  const std::uint64_t seed = layout.first_seed + number % layout.runs_per_cell;
  try {
    const std::shared_future<Loaded> edition = editions.for_cell(cell);
    const Loaded& story = edition.get();
    if (!story.scenario) {
      const Diagnostic& first = story.errors.front();
      throw std::runtime_error(
          first.file.empty() ? first.message
                             : fmt::format("{}:{}: {}", first.file, first.line, first.message));
    }
    PlayedRun run;
    if (layout.keeps_memories)
      run.recording = {.community = community_of_run(number),
                       .editions = {encode_sources(story.sources)}};
    run.summary = play_alone(story.scenario, seed, layout.most_turns,
                             seat_in(*story.scenario, layout.cell(cell).bot, layout.role),
                             run.recording ? &*run.recording : nullptr);
    return run;
  } catch (const std::bad_alloc&) {
    throw;  // That is the machine's failure, and another attempt may not meet it.
  } catch (const std::exception& failure) {
    return {{.seed = seed, .error = failure.what()}};
  }
}

}  // namespace

void describe_story(const Loaded& story, const std::string& folder, BatchLayout& layout) {
  const Scenario& scenario = *story.scenario;
  const Directory& names = *scenario.directory;
  layout.digest = digest_of(fmt::format("{} {} {}", TROUPE_VERSION, model_version,
                                        encode_sources(story.sources).SerializeAsString()));
  layout.settings = story.sources.overrides;
  layout.title = scenario.title;
  for (const Arc& arc : scenario.arcs) {
    layout.arcs.push_back({names.text(arc.name)});
    for (const DramaState& state : arc.states)
      layout.arcs.back().states.push_back(names.text(state.name));
  }
  for (const Measure& measure : scenario.measures) {
    const bool is_one_reading =
        measure.over != Measure::Over::mean && measure.over != Measure::Over::first;
    layout.measures.push_back({measure.name, is_one_reading && measure.value.type == Type::truth});
  }
  layout.series = series_of(scenario);
  const std::string prefix = (std::filesystem::path(folder) / "").generic_string();
  for (const Declaration& declaration : scenario.provenance.declarations) {
    if (!is_coverable(declaration)) continue;
    const auto& [file, line, in_pack] = declaration.site;
    layout.rules.push_back(
        {std::string(declaration_sorts[static_cast<std::size_t>(declaration.sort)]),
         declaration.name, !in_pack && file.starts_with(prefix) ? file.substr(prefix.size()) : file,
         line, in_pack, declaration.text});
  }
}

void play_shard(const ShardJob& job, const std::function<void(std::uint64_t)>& progress) {
  ShardWriter runs(job.runs, job.layout, job.shard);
  std::optional<Store> memories;
  if (job.layout.keeps_memories) memories.emplace(job.memories);
  Editions editions(job);
  progress(runs.size());
  const auto play = [&](std::uint64_t position) {
    return play_run(job.layout, editions, job.shard.run_at(position));
  };
  work_in_order(runs.size(), job.shard.size_in(job.layout), job.jobs, play,
                [&](std::uint64_t /*position*/, const PlayedRun& run) {
                  // An earlier attempt may have been stopped between the two.
                  if (run.recording && !memories->has(run.recording->community))
                    memories->commit(*run.recording);
                  runs.add(run.summary);
                  progress(runs.size());
                });
}

std::string community_of_run(std::uint64_t number) { return fmt::format("run-{}", number + 1); }

}  // namespace troupe
