#include "agents/standin/syllabus.h"

#include <algorithm>
#include <bit>

namespace troupe {
namespace {

constexpr int rank_of_an_answer = max_layer_units + 1;
constexpr int rank_of_survival = rank_of_an_answer + 1;
constexpr float no_push = 0.5F;      ///< On a dimension.
constexpr float unprompted = 0;      ///< The chance of a behaviour that no rule calls for.
constexpr double widest_blur = 0.3;  ///< How far from 0 or 1 an input may be, and still count so.

}  // namespace

Syllabus::Syllabus(const StandInNature& nature, const AnswerSheet& answers) : nature_(nature) {
  for (const Precept& habit : nature.habits)
    precepts_.push_back({&habit, std::popcount(habit.high | habit.low)});
  for (std::size_t question = 0; question < answers.size(); ++question) {
    const std::optional<std::uint32_t> answer = answers[question];
    if (!answer) continue;
    for (const Precept& precept : nature.questions[question].answers[*answer].precepts)
      precepts_.push_back({&precept, rank_of_an_answer});
  }
  for (const Precept& precept : nature.survival) precepts_.push_back({&precept, rank_of_survival});
}

Example Syllabus::example_for(std::uint32_t high_inputs) const {
  struct Vote {
    int rank = -1;
    double sum = 0;
    int count = 0;
  };
  std::array<Vote, max_layer_units> votes;
  for (const auto& [precept, rank] : precepts_) {
    if ((precept->high & ~high_inputs) != 0 || (precept->low & high_inputs) != 0) continue;
    for (const auto& [output, activation] : precept->targets) {
      Vote& vote = votes[output];
      if (rank > vote.rank) vote = {rank};
      if (rank == vote.rank) vote = {rank, vote.sum + activation, vote.count + 1};
    }
  }

  Example example;
  for (std::size_t input = 0; input < nature_.inputs(); ++input)
    example.stimulus[input] = static_cast<float>(high_inputs >> input & 1U);
  for (std::size_t output = 0; output < nature_.outputs(); ++output) {
    const Vote& vote = votes[output];
    const float otherwise = output < dimensions ? no_push : unprompted;
    example.response[output] =
        vote.count > 0 ? static_cast<float>(vote.sum / vote.count) : otherwise;
    if (vote.rank == rank_of_survival) example.vital |= 1U << output;
  }
  return example;
}

Example Syllabus::example(std::size_t number, Dice dice) const {
  auto high = static_cast<std::uint32_t>(dice.below(std::size_t{1} << nature_.inputs()));
  if (number % 2 == 0 && !precepts_.empty()) {
    const Precept& precept = *precepts_[number / 2 % precepts_.size()].precept;
    high = (high | precept.high) & ~precept.low;
  }
  Example example = example_for(high);
  for (std::size_t input = 0; input < nature_.inputs(); ++input) {
    const double draw = dice.keyed(input).fraction();
    const auto blur = static_cast<float>(widest_blur * draw * draw * draw);
    example.stimulus[input] += example.stimulus[input] > 0 ? -blur : blur;
  }
  return example;
}

std::vector<Precept> Syllabus::situations() const {
  std::vector<Precept> found;
  for (const Ranked& each : precepts_) {
    const Precept situation{each.precept->high, each.precept->low};
    const auto is_it = [&](const Precept& other) {
      return other.high == situation.high && other.low == situation.low;
    };
    if ((situation.high | situation.low) != 0 && std::ranges::none_of(found, is_it))
      found.push_back(situation);
  }
  return found;
}

}  // namespace troupe
