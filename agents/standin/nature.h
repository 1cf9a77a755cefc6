// What a story's stand-ins can sense, feel and do, and the questions that set one apart.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "agents/logic/action.h"

namespace troupe {

inline constexpr std::array<std::string_view, 4> dimension_names{"pleasure", "arousal", "dominance",
                                                                 "openness"};
inline constexpr std::size_t dimensions = dimension_names.size();
inline constexpr std::size_t max_body_states = 4;
inline constexpr std::size_t max_inner_states = dimensions + max_body_states;
inline constexpr std::size_t max_percepts = 24;
inline constexpr std::size_t max_behaviours = 28;
inline constexpr std::size_t max_questions = 12;

/// A number from -1 to 1 for each dimension.
using Leanings = std::array<double, dimensions>;

/// Such as hunger. It grows from 0 to 1, and stays there until she does something about it.
struct BodyState {
  struct Relief {
    ActionId action{};
    double amount = 0;
  };

  Duration grows_in{};
  std::vector<Relief> reliefs;
};

/// What the network should give where some of its inputs are high and others low.
struct Precept {
  struct Target {
    std::uint32_t output = 0;
    double activation = 0;  ///< 0..1
  };

  std::uint32_t high = 0;  ///< A bit for each input.
  std::uint32_t low = 0;
  std::vector<Target> targets;
};

struct SurveyQuestion {
  struct Answer {
    Symbol name;
    std::array<std::optional<double>, dimensions> leanings;
    std::vector<Precept> precepts;
  };

  Symbol name;
  bool optional = false;
  std::vector<Answer> answers;
};

/// For each question, the position of its answer if it has one.
using AnswerSheet = std::vector<std::optional<std::uint32_t>>;

/// The network's inputs are the inner states and then the percepts. Its outputs are the dimensions
/// and then the behaviours.
struct StandInNature {
  std::vector<Symbol>
      inner_states;  ///< The dimensions, and then the body's. Empty with no stand-ins.
  std::vector<BodyState> body;
  std::vector<Expression> percepts;  ///< Each counts from 0 to 1.
  std::vector<Symbol> behaviours;
  std::vector<Precept> survival;  ///< No answer can go against these,
  std::vector<Precept> habits;    ///< and these give way to any.
  std::vector<SurveyQuestion> questions;
  Duration pace = std::chrono::minutes(10);  ///< She starts one thing in so long, at most.
  double overriding_urge =
      0.7;        ///< From this up, a plan overrides the network. Below, it biases it.
  Symbol orders;  ///< Stands for the motive of an act that she was ordered to do.

  [[nodiscard]] std::size_t inputs() const { return inner_states.size() + percepts.size(); }
  [[nodiscard]] std::size_t outputs() const { return dimensions + behaviours.size(); }
};

}  // namespace troupe
