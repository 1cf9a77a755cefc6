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
};

/// Watches one expectation through one run.
class Vigil {
 public:
  explicit Vigil(const TestExpectation& expected) : expected_(expected) {}

  void look(const Viewpoint& observer, std::uint64_t turn) {
    const Expected sort = expected_.sort;
    Evaluator evaluator(observer);
    if (showing_ || sort >= Expected::mean || !evaluator.holds(expected_.during)) return;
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
    if (sort == Expected::finally)
      return {last_ ? 1.0 : 0.0, 1,
              fmt::format("it was {} at the end, after turn {}", last_, turn)};
    if (sort == Expected::sequence)
      return {0, 1,
              fmt::format("part {} had not come by the end, after turn {}", reached_ + 1, turn)};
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
  }

  [[nodiscard]] std::optional<Complaint> complaint() const {
    constexpr double rounding = 1e-9;
    const double mean = per_ == 0 ? 0 : sum_ / per_;
    const bool is_low = mean < expected_.lowest - rounding;
    if (runs_ == 0 || (per_ != 0 && !is_low && mean <= expected_.highest + rounding))
      return std::nullopt;
    const double bound = is_low ? expected_.lowest : expected_.highest;
    const char* side = is_low ? "more" : "less";
    std::string problem = fmt::format("held in {} of {} runs, and not in {}{}", percent(mean),
                                      runs_, is_low && bound == 1 ? "all" : percent(bound) + " or ",
                                      is_low && bound == 1 ? "" : side);
    if (expected_.sort == Expected::varied)
      problem = fmt::format("was not met: {} runs had {} plots", runs_, sum_);
    if (expected_.sort == Expected::mean)
      problem = fmt::format("was {:.4g} over {} runs, and not {} or {}", mean, runs_, bound, side);
    if (runs_ == 1 && expected_.sort < Expected::mean) problem = is_low ? "did not hold" : "held";
    if (per_ == 0) problem = "cannot be worked out: what it is per came to 0";
    const auto& [seed, showing] = is_low ? lowest_ : highest_;
    return Complaint{expected_.site, expected_.text + " " + problem, seed, showing.remark};
  }

 private:
  const TestExpectation& expected_;
  std::uint64_t runs_ = 0;
  double sum_ = 0;
  double per_ = 0;
  std::pair<std::uint64_t, Showing> lowest_;
  std::pair<std::uint64_t, Showing> highest_;
  std::map<std::uint64_t, std::uint64_t> plots_;  ///< The first seed of each.
};

}  // namespace

std::vector<Complaint> run_story_test(const StoryTest& test, std::uint64_t jobs) {
  std::vector<Score> scores(test.expectations.begin(), test.expectations.end());
  std::map<const ScriptStep*, std::pair<std::uint64_t, Complaint>> mishaps;
  work_in_order(
      test.first_seed, test.first_seed + test.runs, jobs,
      [&](std::uint64_t seed) { return play_test(test, seed); },
      [&](std::uint64_t seed, const TestRun& run) {
        if (run.mishap) {
          const auto& [step, problem] = *run.mishap;
          ++mishaps.try_emplace(step, 0, Complaint{step->site, step->text, seed, problem})
                .first->second.first;
          return;
        }
        for (std::size_t index = 0; index < scores.size(); ++index)
          scores[index].add(seed, run.showings[index], run.plot);
      });
  std::vector<Complaint> complaints;
  for (auto& [step, tally] : mishaps) {
    auto& [count, complaint] = tally;
    complaint.problem +=
        test.runs == 1 ? " failed" : fmt::format(" failed in {} of {} runs", count, test.runs);
    complaints.push_back(complaint);
  }
  for (const Score& score : scores) {
    if (const std::optional<Complaint> complaint = score.complaint())
      complaints.push_back(*complaint);
  }
  return complaints;
}

}  // namespace troupe
