// How somebody feels: her emotions, mood and arousal, and how they rise and fade.
#pragma once

#include <vector>

#include "agents/affect/temperament.h"

namespace troupe {

/// Everything here is as it was when last stirred. Decay is worked out on reading.
struct Feelings {
  std::vector<Emotion> emotions;
  double mood = 0;     ///< -10..10
  double arousal = 0;  ///< 0..1
  Time time;           ///< Of the mood and the arousal.

  /// Notes that she has acted on the emotion.
  void spend(const Emotion& emotion);

  bool operator==(const Feelings&) const = default;
};

/// Somebody's feelings, read at one moment.
struct Affect {
  const Feelings& feelings;
  const Temperament& temperament;
  const AffectSettings& settings;
  Time now;
  double resting_arousal = 0;  ///< 0..1: what her arousal tends to.

  [[nodiscard]] double mood() const;
  [[nodiscard]] double arousal() const;

  /// 0 once it has faded.
  [[nodiscard]] double intensity(const Emotion& emotion) const;

  /// Of her strongest emotion of this type, or of that toward `target` if one is given.
  [[nodiscard]] double intensity(EmotionType type, Symbol target = {}) const;

  /// Null if she feels nothing.
  [[nodiscard]] const Emotion* strongest() const;

  /// The intensity that a potential would reach in her now, or 0 if she would not feel it.
  [[nodiscard]] double would_feel(EmotionType type, double potential) const;

  [[nodiscard]] Pad pad() const;
};

/// Adds an emotion whose intensity `would_feel` gave. If she has it already, the two combine.
/// `affect` reads the same feelings.
void feel(Feelings& feelings, const Affect& affect, Emotion emotion);

/// As `feel`, but it replaces what she had: a hope is weighed anew, and does not pile up. Only a
/// rise moves her mood. An intensity of 0 ends the emotion. Returns how far it rose.
double feel_anew(Feelings& feelings, const Affect& affect, const Emotion& emotion);

}  // namespace troupe
