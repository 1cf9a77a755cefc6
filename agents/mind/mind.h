// One agent while something is going on in her. Her faculties change her through this.
#pragma once

#include "agents/mind/outlook.h"
#include "agents/mind/stir.h"

namespace troupe {

class Mind {
 public:
  Mind(Agent& whose, const Surroundings& surroundings, Stir& log)
      : agent(whose), outlook(whose, surroundings), rules(surroundings.rules), stir_(log) {}

  /// Sets a belief of her own making or, with no certainty, forgets it.
  void conclude(const FactKey& key, Value value, double certainty = 1);

  /// The emotion that a potential would give her now. Its intensity is 0 if she would not feel it.
  [[nodiscard]] Emotion emotion_from(const Potential& potential, Symbol reason) const;

  /// Feels it on top of what she has, and thinks better or worse of whom it is about.
  void feel(const Emotion& emotion);

  /// Moves her liking for whom the emotion is about, or her estimate of somebody else's.
  void shift_liking(Symbol whose, const Emotion& emotion);

  /// Feels it in place of what she had.
  void feel_anew(const Emotion& emotion);

  /// Lets the effects reach her drives by her weights, or her estimate of another's.
  void affect_drives(const Share& share);

  /// Adds it to her autobiography.
  void remember(const Episode& episode);

  /// She has told these people of the episode.
  void note_telling(std::uint64_t number, std::span<const Symbol> listeners);

  /// Adds the face to what she has just witnessed, unless that has one.
  void note_face(Face face);

  /// Notes a turn that a goal has taken. The caller may fill in the details.
  Thought& think(Thought::Sort sort, const Aim& aim, const Plan* plan = nullptr);

  Workings& workings() { return stir_.workings; }

  Agent& agent;
  const Outlook outlook;
  const Rules& rules;

 private:
  void note_change(const FactKey& key, double after);

  Stir& stir_;
};

}  // namespace troupe
