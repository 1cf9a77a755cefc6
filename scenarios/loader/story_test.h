// A story test: a set-up, a script for its players, and what to expect of its runs.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "agents/community/bots.h"
#include "scenarios/loader/sources.h"

namespace troupe {

/// A story that does not end by itself is stopped here, unless another limit is given.
inline constexpr std::uint64_t default_turn_limit = 10'000;

/// Its expressions are an observer's.
struct TestExpectation {
  enum class Sort : std::uint8_t { eventually, never, always, finally, sequence, mean, varied };

  static constexpr double some_runs = 1e-7;  ///< Less than one of as many as a test can have.

  Sort sort{};
  std::vector<Expression>
      subjects;  ///< The parts of a sequence, or else the one condition or number.
  Expression deadline = Expression::of(false);
  Expression during = Expression::of(true);
  Expression per = Expression::of(1.0);
  double lowest = 1;  ///< The bounds of the share of runs in which it holds, or of the mean.
  double highest = 1;
  std::vector<std::string> parts;  ///< Of a sequence, as they are written.
  std::string text;
  Site site;
};

/// Its expressions are an observer's.
struct ScriptStep {
  enum class Sort : std::uint8_t { move, say, order, until, wait, pass, report, set, expect };

  Sort sort{};
  Symbol who;
  std::optional<ActPattern> move;  ///< To make, or that the words must mean.
  std::string words;
  Expression condition;
  std::uint64_t turns = 0;
  Duration duration{};
  ActClause event;
  std::vector<Effect> effects;
  std::string text;
  Site site;
};

/// How the runs of a test or a batch are played.
struct Setup {
  std::uint64_t most_turns = default_turn_limit;
  std::optional<Seat> seat;
  std::vector<Symbol> players;
  std::vector<ScriptStep> script;
  bool stops_after_script = false;
};

struct StoryTest {
  std::string name;
  Site site;
  std::shared_ptr<const Scenario> scenario;  ///< With the test's settings.
  Sources sources;
  std::uint64_t first_seed = 1;
  std::uint64_t runs = 1;
  Setup setup;
  std::vector<TestExpectation> expectations;
};

}  // namespace troupe
