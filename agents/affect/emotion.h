// The 22 emotions of Ortony, Clore and Collins, and one of them as somebody feels it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "agents/logic/act.h"
#include "agents/logic/simulated_time.h"

namespace troupe {

/// Appraisals, importances and mood lie within this of 0, and no intensity is above it.
inline constexpr double full_scale = 10;

enum class EmotionType : std::uint8_t {
  joy,
  distress,
  happy_for,
  pity,
  gloating,
  resentment,
  pride,
  shame,
  admiration,
  reproach,
  gratification,
  remorse,
  gratitude,
  anger,
  love,
  hate,
  hope,
  fear,
  satisfaction,
  disappointment,
  relief,
  fears_confirmed,
};

/// Pleasure, arousal and dominance, each from -1 to 1.
struct Pad {
  double pleasure = 0;
  double arousal = 0;
  double dominance = 0;
};

struct EmotionNature {
  std::string_view name;
  int valence = 0;  ///< 1 if it feels good, and -1 if it feels bad.
  int regard = 0;   ///< Which way it moves liking for its target. Pity hurts, but draws nearer.
  Pad pad;          ///< At full intensity.
};

/// In the order of `EmotionType`.
inline constexpr std::array<EmotionNature, 22> emotion_natures{{
    {"joy", 1, 0, {0.8, 0.5, 0.3}},           {"distress", -1, 0, {-0.8, 0.1, -0.6}},
    {"happy_for", 1, 1, {0.6, 0.3, 0.2}},     {"pity", -1, 1, {-0.4, -0.2, -0.1}},
    {"gloating", 1, -1, {0.5, 0.4, 0.7}},     {"resentment", -1, -1, {-0.5, 0.1, -0.3}},
    {"pride", 1, 0, {0.6, 0.3, 0.7}},         {"shame", -1, 0, {-0.6, 0.2, -0.8}},
    {"admiration", 1, 1, {0.6, 0.3, -0.3}},   {"reproach", -1, -1, {-0.4, 0.2, 0.5}},
    {"gratification", 1, 0, {0.8, 0.5, 0.6}}, {"remorse", -1, 0, {-0.6, -0.1, -0.5}},
    {"gratitude", 1, 1, {0.7, 0.2, -0.2}},    {"anger", -1, -1, {-0.7, 0.8, 0.6}},
    {"love", 1, 1, {0.8, 0.3, 0.1}},          {"hate", -1, -1, {-0.8, 0.5, 0.4}},
    {"hope", 1, 0, {0.4, 0.4, 0.1}},          {"fear", -1, 0, {-0.7, 0.8, -0.8}},
    {"satisfaction", 1, 0, {0.7, -0.2, 0.5}}, {"disappointment", -1, 0, {-0.5, -0.4, -0.4}},
    {"relief", 1, 0, {0.5, -0.6, 0.2}},       {"fears_confirmed", -1, 0, {-0.8, 0.2, -0.8}},
}};

constexpr std::size_t index_of(EmotionType type) { return static_cast<std::size_t>(type); }
constexpr const EmotionNature& nature_of(EmotionType type) {
  return emotion_natures[index_of(type)];
}

struct Emotion {
  EmotionType type{};
  Symbol target;             ///< Whom or what it is about, if anything.
  Symbol reason;             ///< The reaction, action, goal, interest or person that it comes from.
  std::optional<Act> cause;  ///< Empty if it comes from a goal or an interest.
  double intensity = 0;      ///< As it was at `time`.
  Time time;
  bool spent = false;  ///< She has acted on it since it was last stirred.

  /// Anger at one person is one emotion, whatever she has done. Each goal has its own hope.
  [[nodiscard]] bool same_as(const Emotion& other) const {
    return type == other.type && target == other.target &&
           cause.has_value() == other.cause.has_value() && (cause || reason == other.reason);
  }

  bool operator==(const Emotion&) const = default;
};

}  // namespace troupe
