// What one act means to one witness, gathered from her reactions and then felt.
#pragma once

#include <vector>

#include <boost/container/small_vector.hpp>

#include "agents/logic/evaluator.h"
#include "agents/mind/mind.h"

namespace troupe {

class Appraiser {
 public:
  Appraiser(Mind& witness, const Act& act) : witness_(witness), act_(act) {}

  /// Takes in a reaction that fits the act, and has a judgement.
  void consider(const Reaction& reaction, Evaluator& evaluator);

  /// She feels the most specific judgement together with what her drives make of the act, and then
  /// each joint one, as far as she believes in the act. Returns the strongest impression left.
  Impression feel(const Appraisal& instinct, double certainty);

 private:
  struct Judged {
    const Reaction* judge = nullptr;  ///< Of several, the last.
    Appraisal appraisal;
  };

  void fill_in(Judged& judged, const Reaction& reaction, Evaluator& evaluator) const;
  Impression be_moved(const Appraisal& appraisal, Symbol reason);

  Mind& witness_;
  const Act& act_;
  Judged most_specific_;
  boost::container::small_vector<Judged, 2> joint_;
};

}  // namespace troupe
