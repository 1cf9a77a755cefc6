// Turns a player's answers into a stand-in's profile, by backpropagation.
#pragma once

#include "agents/logic/random.h"
#include "agents/standin/stand_in.h"

namespace troupe {

/// The first question that needs an answer and has none.
std::optional<std::size_t> first_unanswered(const StandInNature& nature,
                                            const AnswerSheet& answers);

/// It cannot fail. A network that has not converged is tried again with more hidden units, and in
/// the end the best is kept. The same dice give the same weights.
Profile train(const StandInNature& nature, const AnswerSheet& answers, Dice dice);

}  // namespace troupe
