// A stand-in's reactive system at work in a mind: what her network makes of the moment.
#pragma once

#include "agents/mind/outlook.h"

namespace troupe {

/// Her time is cut into spells of the story's pace, in each of which she starts one thing at most.
/// They do not line up with anybody else's. The first is 1.
std::int64_t spell_of(const Outlook& outlook);
Time start_of_next_spell(const Outlook& outlook);

/// She must have a stand-in. The network is run only once something is asked of it.
class Reflexes {
 public:
  explicit Reflexes(const Outlook& outlook) : outlook_(outlook) {}

  [[nodiscard]] const Layer& response();

  /// Its output is the chance. The dice are cast once a spell, and for a reply also after each
  /// thing that she witnesses. A `bias` of 1 makes it certain.
  bool attempts(std::uint32_t behaviour, bool in_reply, double bias = 0);

 private:
  const Outlook& outlook_;
  std::optional<Layer> response_;
};

/// What she has just witnessed reaches her context units and her body, if she has them. The episode
/// gets their levels, from before any relief that it brings.
void take_to_heart(Agent& agent, const Outlook& outlook, Episode& episode);

/// A stand-in has been given the turn.
void note_turn(Agent& agent, const Outlook& outlook, const Act& act, bool in_reply);

}  // namespace troupe
