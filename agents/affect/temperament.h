// The numbers that govern feeling: those of a whole story, and those of one character.
#pragma once

#include <array>
#include <cstdint>

#include "agents/affect/emotion.h"

namespace troupe {

struct AffectSettings {
  double decay = 0.02;      ///< A second, for each unit of a temperament's rate.
  double faintest = 0.1;    ///< An emotion that has decayed to this is gone.
  double attraction = 0.7;  ///< The potential of love or hate for each unit of liking.
  double regard = 0.2;      ///< What an emotion moves liking by, for each unit of intensity.
  double visible = 3;       ///< From this intensity, an emotion shows.
  double memorable = 3;     ///< From this intensity, it makes its cause worth recalling.
  std::uint32_t held = 24;  ///< With more emotions than this, the weakest goes.
  bool with_parts = true;   ///< Whether a compound emotion comes along with its parts.
  bool piles_up =
      true;  ///< Whether one that is felt again grows, or is only the stronger of the two.

  double mood_bias = 0.3;           ///< What mood adds to a potential of its own sign.
  double mood_gain = 0.3;           ///< What an emotion adds to mood.
  double mood_recovery = 0.02;      ///< How far mood returns toward 0 in a second.
  Duration mood_half_life{};        ///< If set, mood returns by this instead.
  double mood_faintest = 0;         ///< A mood that is slighter than this is none.
  bool prospects_move_mood = true;  ///< Whether hope and fear do.

  double arousing = 5;         ///< An emotion above this intensity adds to arousal,
  double arousal_gain = 0.05;  ///< this much for each unit.
  double arousal_boost = 0.2;  ///< Full arousal makes potentials larger by this share.
  Duration arousal_half_life = std::chrono::seconds(30);
};

struct Temperament {
  struct Leaning {
    double threshold = 0;  ///< Taken off every potential.
    double decay = 0;      ///< Intensity falls as exp(-decay * seconds).
  };

  std::array<Leaning, emotion_natures.size()> leanings{};
  double susceptibility = 0;  ///< 0..1: how much of an emotion she catches by seeing it.
  double kindness = 1;  ///< 0..2: what the needs of others are multiplied by when she chooses.
  double tact = 0;      ///< 0..1: how little hurt she can bear to cause by what she says.
  double optimism = 0;  ///< She thinks wishfully while this and her mood add up to more than 0.

  [[nodiscard]] const Leaning& toward(EmotionType type) const { return leanings[index_of(type)]; }
};

}  // namespace troupe
