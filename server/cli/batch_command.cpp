// `troupe batch` and `troupe merge`.
#include <charconv>
#include <iostream>

#include <boost/algorithm/string.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include "memory/store/file_claim.h"
#include "server/batch/batch.h"
#include "server/batch/batch_folder.h"
#include "server/batch/in_order.h"
#include "server/cli/lookups.h"
#include "server/cli/workbench.h"
#include "server/report/batch_digest.h"

namespace troupe {
namespace {

namespace fs = std::filesystem;

/// Redraws one line on a terminal. In a log, it prints a line for each tenth of the way.
class ProgressBar {
 public:
  explicit ProgressBar(std::uint64_t total) : total_(total) {}

  void show(std::uint64_t done) {
    constexpr std::uint64_t width = 40;
    const std::uint64_t steps = on_terminal_ ? 200 : 10;
    if (std::exchange(is_new_, false)) {
      if (done > 0) std::cerr << fmt::format("going on after {} of {} runs\n", done, total_);
    } else if (done * steps / total_ > (done - 1) * steps / total_) {
      std::cerr << fmt::format("[{:.<{}}] {}/{} runs{}", std::string(done * width / total_, '#'),
                               width, done, total_, on_terminal_ && done < total_ ? '\r' : '\n');
    }
  }

 private:
  std::uint64_t total_;
  bool is_new_ = true;
  bool on_terminal_ = isatty(STDERR_FILENO) == 1;
};

[[noreturn]] void refuse_flag(const char* flag, const std::string& value,
                              const std::string& problem) {
  throw CommandFailed(CommandFailed::wrong_call,
                      fmt::format("error: {} {}: {}\n", flag, value, problem));
}

Shard shard_in(const std::string& text) {
  constexpr std::uint64_t most_shards = 1'000'000;
  Shard shard;
  if (text.empty()) return shard;
  const char* end = text.data() + text.size();
  const auto [slash, first_error] = std::from_chars(text.data(), end, shard.number);
  const auto [rest, second_error] = std::from_chars(std::min(slash + 1, end), end, shard.count);
  if (first_error != std::errc{} || second_error != std::errc{} || *slash != '/' || rest != end ||
      shard.number == 0 || shard.number > shard.count || shard.count > most_shards)
    refuse_flag("--shard", text, "expected I/N, with I from 1 to N, and N at most 1,000,000");
  return shard;
}

void refuse_repeats(const char* flag, const std::string& text,
                    const std::vector<std::string>& values) {
  std::set<std::string> seen;
  for (const std::string& value : values) {
    if (!seen.insert(value).second)
      refuse_flag(
          flag, text.empty() ? value : text,
          fmt::format("{} is given twice{}", value,
                      text.empty() ? "" : "; commas part the values, so a decimal takes a point"));
  }
}

/// Each value is tried alone, since only the loader knows what a key can take.
void try_sweeps(const Loaded& story, const BatchOptions& options, const BatchLayout& layout) {
  for (std::size_t index = 0; index < layout.sweeps.size(); ++index) {
    const BatchLayout::Sweep& sweep = layout.sweeps[index];
    const auto mistakes_with = [&](std::uint64_t value) {
      Sources sources = story.sources;
      sources.overrides[sweep.key] = sweep.values[value];
      return load_scenario(sources).errors;
    };
    work_in_order(
        0, sweep.values.size(), options.jobs, mistakes_with,
        [&](std::uint64_t /*value*/, const std::vector<Diagnostic>& errors) {
          if (!errors.empty() && errors[0].file.empty())
            refuse_flag("--sweep", options.sweeps[index],
                        errors[0].message + (errors[0].hint.empty() ? "" : "; " + errors[0].hint));
        });
  }
}

BatchLayout layout_for(const BatchOptions& options, const Loaded& story) {
  constexpr std::uint64_t most_cells = 10'000;
  const std::string& name = options.scenario.name;
  // Only its last part, so that the results do not depend on where the story is kept.
  const fs::path path = fs::absolute(name).lexically_normal();
  BatchLayout layout{.story = (path.has_filename() ? path : path.parent_path()).filename().string(),
                     .role = options.role,
                     .runs_per_cell = options.runs,
                     .first_seed = options.first_seed,
                     .most_turns = options.turns,
                     .keeps_memories = options.memories};
  if (path.filename() == main_file_name) layout.story = path.parent_path().filename().string();
  if (!options.bots.empty()) layout.bots = options.bots;
  refuse_repeats("--bot", "", layout.bots);
  for (const std::string& bot : layout.bots) {
    if (bot != no_bot) seat_for({bot, options.role}, *story.scenario);
  }
  for (const std::string& text : options.sweeps) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) refuse_flag("--sweep", text, "expected KEY=A,B,C");
    const std::string key = text.substr(0, equals);
    if (story.sources.overrides.contains(key) ||
        std::ranges::count(layout.sweeps, key, &BatchLayout::Sweep::key) > 0)
      refuse_flag("--sweep", text, "that key is set or swept already");
    std::vector<std::string>& values = layout.sweeps.emplace_back(BatchLayout::Sweep{key}).values;
    for (std::string& value : boost::split(values, text.substr(equals + 1), boost::is_any_of(",")))
      boost::trim(value);
    refuse_repeats("--sweep", text, values);
    if (layout.cells() > most_cells) refuse_flag("--sweep", text, "that makes over 10,000 cells");
  }
  try_sweeps(story, options, layout);
  describe_story(story, origin_of(name).folder, layout);
  return layout;
}

/// Returns how many runs have failed.
std::uint64_t publish_results(const BatchResults& results, const fs::path& folder) {
  const BatchTotals totals(results);
  write_results(results, totals, folder);
  write_troubles(totals, std::cerr);
  write_digest(totals, std::cout);
  if (!results.layout.keeps_memories && fs::exists(folder / "memories.db"))
    std::cerr << fmt::format("warning: {} is from an earlier batch\n",
                             (folder / "memories.db").string());
  std::cout.flush();
  std::cerr << fmt::format("the report is {}\n", (folder / "report.html").string());
  return totals.failures();
}

void fail_if_any(std::uint64_t failures, const BatchLayout& layout) {
  if (failures > 0)
    throw std::runtime_error(fmt::format("{} of {} runs failed", failures, layout.runs()));
}

FileClaim claim_on(const fs::path& file) {
  try {
    return FileClaim(file);
  } catch (const std::runtime_error& failure) {
    throw std::runtime_error(fmt::format("cannot write {}: {}", file.string(), failure.what()));
  }
}

}  // namespace

void batch_command(const BatchOptions& options) {
  const Shard shard = shard_in(options.shard);
  const Loaded story = open_scenario(options.scenario);
  const BatchLayout layout = layout_for(options, story);
  const fs::path folder = options.out;
  const fs::path complete = shard_file_in(folder, shard);
  if (!options.shard.empty() && fs::exists(complete)) {
    if (fingerprint_of(read_shard_head(complete).layout) != fingerprint_of(layout))
      throw std::runtime_error(complete.string() +
                               " belongs to another batch; delete it, or give another folder");
    std::cerr << complete.string() << " is complete already\n";
    return;
  }
  fs::create_directories(folder);
  const std::string stem =
      fmt::format("batch-{}-{}-of-{}", fingerprint_of(layout), shard.number, shard.count);
  const fs::path runs = folder / (stem + ".partial");
  const fs::path memories = memories_beside(runs);
  const FileClaim claim = claim_on(runs);
  // An earlier attempt was stopped between giving the database its name and clearing up.
  if (layout.keeps_memories && !fs::exists(memories)) fs::resize_file(runs, 0);
  ProgressBar progress(shard.size_in(layout));
  play_shard({story, layout, shard, options.jobs, runs, memories},
             [&](std::uint64_t done) { progress.show(done); });
  if (!options.shard.empty()) {
    if (layout.keeps_memories) replace_database(memories, memories_beside(complete));
    return fs::rename(runs, complete);
  }
  const std::uint64_t failures = publish_results({layout, {runs}}, folder);
  if (layout.keeps_memories) replace_database(memories, folder / "memories.db");
  fs::remove(runs);
  fail_if_any(failures, layout);
}

void merge_command(const BatchOptions& options) {
  const BatchResults results = gather_shards(options.folders);
  fs::create_directories(options.out);
  if (results.layout.keeps_memories) merge_memories(results, options.out);
  fail_if_any(publish_results(results, options.out), results.layout);
}

}  // namespace troupe
