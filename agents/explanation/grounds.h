// What the value of an expression rested on, in the mind that worked it out.
#pragma once

#include <vector>

#include "agents/mind/outlook.h"

namespace troupe {

/// Only what decided: of `a or b` where `a` is true, `b` is no ground.
struct Grounds {
  struct Belief {
    FactKey key;
    const Expression* through = nullptr;  ///< The outermost definition that read it, if one did.
  };

  std::vector<Belief> beliefs;
  std::vector<const Emotion*> emotions;
  std::vector<Drive> drives;
  std::vector<const Episode*> episodes;
  bool mood = false;

  /// `evaluator` reads from `outlook`.
  void add(const Expression& expression, const Evaluator& evaluator, const Outlook& outlook);
};

/// A part of an expression, with the variables that it sees.
struct Term {
  const Expression* expression;
  Evaluator evaluator;
};

/// The facts, definitions, questions and constants that decided it, as its author wrote them.
std::vector<Term> terms_of(const Expression& expression, const Evaluator& evaluator);

/// The first part of a false condition that makes it so. Where that is a definition, the first
/// such part of its body follows, and so on.
std::vector<Term> culprits_in(const Expression& condition, const Evaluator& evaluator);

}  // namespace troupe
