// `troupe batch`.
#include <fstream>
#include <iostream>
#include <map>

#include <fmt/core.h>
#include <unistd.h>

#include "server/batch/batch.h"
#include "server/batch/runs_table.h"
#include "server/cli/commands.h"

namespace troupe {
namespace {

namespace fs = std::filesystem;

/// Redraws one line on a terminal. In a log, it prints a line for each tenth of the way.
class ProgressBar {
 public:
  explicit ProgressBar(std::uint64_t total) : total_(total) {}

  void advance() {
    constexpr std::uint64_t width = 40;
    const std::uint64_t steps = on_terminal_ ? 200 : 10;
    ++done_;
    if (done_ * steps / total_ == (done_ - 1) * steps / total_) return;
    std::cerr << fmt::format("[{:.<{}}] {}/{} runs{}", std::string(done_ * width / total_, '#'),
                             width, done_, total_, on_terminal_ && done_ < total_ ? '\r' : '\n');
  }

 private:
  std::uint64_t total_;
  std::uint64_t done_ = 0;
  bool on_terminal_ = isatty(STDERR_FILENO) == 1;
};

class Totals {
 public:
  void add(const RunSummary& run) {
    ++runs_;
    turns_ += run.turns;
    overrides_ += run.overrides;
    interventions_ += run.interventions;
    rehearsals_ += run.rehearsals;
    ended_ += run.ended ? 1 : 0;
    completed_ += run.arc_completed ? 1 : 0;
    for (const std::string& warning : run.warnings) {
      ++warnings_.try_emplace(warning, Sightings{run.seed}).first->second.runs;
    }
    for (std::size_t arc = 0; arc < run.arc_states.size(); ++arc) {
      ++last_states_[{arc, run.arc_states[arc]}];
    }
  }

  void print(const Scenario& scenario) const {
    for (const auto& [warning, seen] : warnings_) {
      std::cerr << fmt::format("warning: {} (in {} of the runs, first with seed {})\n", warning,
                               seen.runs, seen.first_seed);
    }
    std::cout << fmt::format("{} runs, {} turns\n", runs_, turns_);
    print_share(ended_, runs_, "of the runs ended");
    if (scenario.arcs.empty()) return;
    print_share(completed_, runs_, "completed the arc");
    for (const auto& [last, count] : last_states_) {
      const std::string& arc = scenario.directory->text(scenario.arcs[last.first].name);
      print_share(count, runs_, fmt::format("left {} in the state {}", arc, last.second));
    }
    print_share(overrides_, turns_, "of the turns were overridden");
    print_share(interventions_, turns_, "of the turns took an effector");
    std::cout << fmt::format("{:6.1f}  turns were rehearsed for each one played\n",
                             share(rehearsals_, turns_));
  }

 private:
  struct Sightings {
    std::uint64_t first_seed = 0;
    std::uint64_t runs = 0;
  };

  static double share(std::uint64_t part, std::uint64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
  }

  static void print_share(std::uint64_t part, std::uint64_t whole, std::string_view what) {
    std::cout << fmt::format("{:6.1f}% {}\n", 100 * share(part, whole), what);
  }

  std::uint64_t runs_ = 0;
  std::uint64_t turns_ = 0;
  std::uint64_t overrides_ = 0;
  std::uint64_t interventions_ = 0;
  std::uint64_t rehearsals_ = 0;
  std::uint64_t ended_ = 0;
  std::uint64_t completed_ = 0;
  std::map<std::pair<std::size_t, std::string>, std::uint64_t> last_states_;
  std::map<std::string, Sightings> warnings_;
};

}  // namespace

void batch_command(const BatchOptions& options) {
  const Loaded loaded = open_scenario(options.scenario);
  const std::optional<Seat> seat = seat_for(options.bot, *loaded.scenario);
  // An earlier table stays until the new one is whole.
  const fs::path table = fs::path(options.out) / "runs.csv";
  const fs::path partial = fs::path(options.out) / "runs.csv.partial";
  fs::create_directories(options.out);
  std::ofstream rows(partial);
  const auto check_written = [&] {
    if (!rows) throw std::runtime_error("cannot write " + partial.string());
  };
  rows << runs_header(*loaded.scenario);
  check_written();

  ProgressBar progress(options.runs);
  Totals totals;
  const BatchPlan plan{options.first_seed, options.runs, options.turns,
                       static_cast<unsigned>(options.jobs), seat};
  run_batch(loaded.scenario, plan, [&](const RunSummary& run) {
    rows << runs_row(run);
    check_written();
    totals.add(run);
    progress.advance();
  });
  rows.close();
  check_written();
  fs::rename(partial, table);
  totals.print(*loaded.scenario);
}

}  // namespace troupe
