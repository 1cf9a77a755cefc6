// The dating story at any size, with random answers, and what can be told of how its people live.
#pragma once

#include <map>

#include "agents/logic/random.h"
#include "memory/session/session.h"

namespace troupe::test {

/// Each district has eight residents with their homes, and a bar, a restaurant and a park.
std::shared_ptr<const Scenario> town_of(std::size_t districts);

/// A third of the optional questions are left out.
AnswerSheet random_answers(const StandInNature& nature, Dice dice);

/// Every role has a stand-in, trained on random answers.
Community peopled(const std::shared_ptr<const Scenario>& town, std::uint64_t seed);

struct Life {
  std::map<std::string, int> acts;  ///< How often she has done each action.
  Time last_meal;
  Time last_drink;
  Duration longest_without_food{};
  Duration longest_without_drink{};
};

/// Lets the time pass, and adds what each role does to her life.
void live(Session& session, Duration duration, std::map<Symbol, Life>& lives);

/// The lives of one role over many seeds, with one question answered this way and all others fixed.
Life lives_with(const std::string& question, const std::string& choice, std::uint64_t seeds,
                Duration each);

}  // namespace troupe::test
