#include "server/batch/story_tests.h"

#include <cmath>

#include <fmt/core.h>

#include "server/batch/in_order.h"
#include "server/batch/rendition.h"

namespace troupe {
namespace {

using Expected = TestExpectation::Sort;

/// What one run has made of one expectation.
struct Showing {
  double value = 0;  ///< 1 if it held, or the number whose mean is wanted.
  double per = 1;
  std::string remark;
  bool was_looked_at = true;
};

/// Watches one expectation through one run.
class Vigil {
 public:
  explicit Vigil(const TestExpectation& expected) : expected_(expected) {}

  void look(const Viewpoint& observer, std::uint64_t turn) {
    const Expected sort = expected_.sort;
    Evaluator evaluator(observer);
    if (showing_ || sort >= Expected::mean || !evaluator.holds(expected_.during)) return;
    has_looked_ = true;
    const bool holds = evaluator.holds(expected_.subjects[reached_]);
    if (sort == Expected::finally) {
      last_ = holds;
    } else if (sort == Expected::always) {
      if (!holds) settle(false, "it was false after turn {}", turn);
    } else if (holds && ++reached_ == expected_.subjects.size()) {
      settle(sort != Expected::never, "it was true after turn {}", turn);
    } else if (evaluator.holds(expected_.deadline)) {
      settle(false, "it had not happened by turn {}", turn);
    }
  }

  Showing finish(const Viewpoint& observer, std::uint64_t turn) {
    const Expected sort = expected_.sort;
    if (showing_ || sort == Expected::varied) return showing_.value_or(Showing{});
    if (sort == Expected::mean) {
      Evaluator evaluator(observer);
      const double value = evaluator.number(expected_.subjects[0]);
      return {value, evaluator.number(expected_.per), fmt::format("it was {:.4g}", value)};
    }
    if (!has_looked_) {
      const bool holds = sort == Expected::never || sort == Expected::always;
      return {holds ? 1.0 : 0.0, 1, "its \"during\" was never true", false};
    }
    if (sort == Expected::finally)
      return {last_ ? 1.0 : 0.0, 1,
              fmt::format("it was {} at the end, after turn {}", last_, turn)};
    if (sort == Expected::sequence)
      return {0, 1,
              fmt::format("part {}, `{}`, had not come by the end, after turn {}", reached_ + 1,
                          expected_.parts[reached_], turn)};
    if (sort == Expected::eventually)
      return {0, 1, fmt::format("it had not happened by the end, after turn {}", turn)};
    return {1, 1, "it held to the end"};
  }

 private:
  void settle(bool held, fmt::format_string<std::uint64_t&> remark, std::uint64_t turn) {
    showing_ = {held ? 1.0 : 0.0, 1, fmt::format(remark, turn)};
  }

  const TestExpectation& expected_;
  std::size_t reached_ = 0;
  bool has_looked_ = false;
  bool last_ = false;
  std::optional<Showing> showing_;
};

struct TestRun {
  std::optional<Mishap> mishap;
  std::vector<Showing> showings;
  std::uint64_t plot = 0;
};

TestRun play_test(const StoryTest& test, std::uint64_t seed) {
  Session session(found_community(test.scenario, seed));
  const Community& community = session.community();
  std::vector<Vigil> vigils(test.expectations.begin(), test.expectations.end());
  session.submit(input::Begin{});
  Rendition rendition(
      session, test.setup, [&] { session.take_log(); },
      [&](const Viewpoint& observer) {
        for (Vigil& vigil : vigils) vigil.look(observer, community.turn);
      });
  rendition.play();
  TestRun run{rendition.mishap, {}, rendition.ledger.plot};
  rendition.ledger.show([&](const Viewpoint& observer) {
    for (Vigil& vigil : vigils) run.showings.push_back(vigil.finish(observer, community.turn));
  });
  return run;
}

std::string percent(double share) { return fmt::format("{:.4g}%", 100 * share); }

/// Adds up the runs for one expectation.
class Score {
 public:
  explicit Score(const TestExpectation& expected) : expected_(expected) {}

  void add(std::uint64_t seed, Showing showing, std::uint64_t plot) {
    if (expected_.sort == Expected::varied) {
      const auto [first, is_new] = plots_.try_emplace(plot, seed);
      showing = {
          is_new ? 1.0 : 0.0, 1,
          is_new ? "its plot was new" : fmt::format("it has the plot of seed {}", first->second)};
    }
    if (runs_ == 0 || showing.value < lowest_.second.value) lowest_ = {seed, showing};
    if (runs_ == 0 || showing.value > highest_.second.value) highest_ = {seed, showing};
    ++runs_;
    sum_ += showing.value;
    per_ += showing.per;
    was_looked_at_ = was_looked_at_ || showing.was_looked_at;
  }

  [[nodiscard]] bool empty() const { return runs_ == 0; }

  [[nodiscard]] TestFinding finding() const {
    constexpr double rounding = 1e-9;
    const auto found = [&](bool is_met, const std::string& result,
                           const std::pair<std::uint64_t, Showing>& run) {
      return TestFinding{is_met, expected_.site, fmt::format("`{}` {}", expected_.text, result),
                         run.first, run.second.remark};
    };
    if (!was_looked_at_)
      return found(false, "was never looked at, since its \"during\" was never true", lowest_);
    if (per_ == 0)
      return found(false, "cannot be worked out, since its \"per\" came to 0", lowest_);
    const double mean = sum_ / per_;
    if (mean < expected_.lowest - rounding)
      return found(false, result(mean) + wanted(expected_.lowest, "more"), lowest_);
    if (mean > expected_.highest + rounding)
      return found(false, result(mean) + wanted(expected_.highest, "less"), highest_);
    return found(true, result(mean), lowest_);
  }

 private:
  [[nodiscard]] std::string result(double mean) const {
    if (expected_.sort == Expected::varied)
      return fmt::format("had {} plots in {} runs", sum_, runs_);
    if (expected_.sort == Expected::mean)
      return fmt::format("was {:.4g} over {} run{}", mean, runs_, runs_ == 1 ? "" : "s");
    if (runs_ == 1) return mean > 0 ? "was met" : "was not met";
    return fmt::format("was met in {} of {} runs", percent(mean), runs_);
  }

  [[nodiscard]] std::string wanted(double bound, const char* side) const {
    if (expected_.sort == Expected::mean) return fmt::format(", and not {} or {}", bound, side);
    const bool goes_without_saying =
        bound == 1 || bound == TestExpectation::some_runs || runs_ == 1;
    return goes_without_saying ? "" : fmt::format(", and not {} or {}", percent(bound), side);
  }

  const TestExpectation& expected_;
  std::uint64_t runs_ = 0;
  double sum_ = 0;
  double per_ = 0;
  bool was_looked_at_ = false;
  std::pair<std::uint64_t, Showing> lowest_;
  std::pair<std::uint64_t, Showing> highest_;
  std::map<std::uint64_t, std::uint64_t> plots_;  ///< The first seed of each.
};

}  // namespace

std::vector<TestFinding> run_story_test(const StoryTest& test, std::uint64_t jobs) {
  std::vector<Score> scores(test.expectations.begin(), test.expectations.end());
  std::map<const ScriptStep*, std::pair<std::uint64_t, TestFinding>> mishaps;
  work_in_order(
      test.first_seed, test.first_seed + test.runs, jobs,
      [&](std::uint64_t seed) { return play_test(test, seed); },
      [&](std::uint64_t seed, const TestRun& run) {
        if (run.mishap) {
          const auto& [step, problem] = *run.mishap;
          ++mishaps.try_emplace(step, 0, TestFinding{false, step->site, "", seed, problem})
                .first->second.first;
          return;
        }
        for (std::size_t index = 0; index < scores.size(); ++index)
          scores[index].add(seed, run.showings[index], run.plot);
      });
  std::vector<TestFinding> findings;
  for (auto& [step, tally] : mishaps) {
    auto& [count, finding] = tally;
    finding.statement = fmt::format("`{}` failed", step->text);
    if (test.runs > 1) finding.statement += fmt::format(" in {} of {} runs", count, test.runs);
    findings.push_back(finding);
  }
  for (const Score& score : scores) {
    if (!score.empty()) findings.push_back(score.finding());
  }
  return findings;
}

}  // namespace troupe
