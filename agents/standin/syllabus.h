// What one stand-in's network is to learn: the story's rules and her player's answers, reconciled.
#pragma once

#include "agents/logic/random.h"
#include "agents/standin/nature.h"
#include "agents/standin/network.h"

namespace troupe {

struct Example {
  Layer stimulus{};
  Layer response{};
  std::uint32_t vital = 0;  ///< A bit for each output that a survival rule has set.
};

/// Every situation has exactly one right response, so answers that contradict each other or the
/// story cannot keep a network from converging.
class Syllabus {
 public:
  Syllabus(const StandInNature& nature, const AnswerSheet& answers);

  /// For each output, only the rules of the highest rank count: survival, then answers, and then
  /// the habits with the most conditions. Where several are left, it is their mean.
  [[nodiscard]] Example example_for(std::uint32_t high_inputs) const;

  /// A random situation. The even ones fit each rule in turn, so that none is too rare to learn.
  [[nodiscard]] Example example(std::size_t number, Dice dice) const;

  /// The different sets of conditions among the rules, without their targets.
  [[nodiscard]] std::vector<Precept> situations() const;

 private:
  struct Ranked {
    const Precept* precept = nullptr;
    int rank = 0;
  };

  const StandInNature& nature_;
  std::vector<Ranked> precepts_;
};

}  // namespace troupe
