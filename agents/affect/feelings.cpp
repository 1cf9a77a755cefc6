#include "agents/affect/feelings.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "agents/logic/portable_math.h"

namespace troupe {
namespace {

/// An edited save can date a feeling in the future, and decay must not run backwards.
double seconds_since(Time then, Time now) { return in_seconds(std::max(now, then) - then); }

double share_left(double seconds, Duration half_life) {
  return exponential(-std::numbers::ln2 * (seconds / in_seconds(half_life)));
}

/// Takes the same emotion out of her feelings, along with any that have faded. Returns its
/// intensity, or 0 if she did not have it.
double take_out(Feelings& feelings, const Affect& affect, const Emotion& emotion) {
  double held = 0;
  std::erase_if(feelings.emotions, [&](const Emotion& other) {
    const double intensity = affect.intensity(other);
    if (other.same_as(emotion)) held = intensity;
    return other.same_as(emotion) || intensity == 0;
  });
  return held;
}

void put_in(Feelings& feelings, const Affect& affect, const Emotion& emotion) {
  feelings.emotions.push_back(emotion);
  if (feelings.emotions.size() <= affect.settings.held) return;
  feelings.emotions.erase(std::ranges::min_element(
      feelings.emotions, {}, [&](const Emotion& each) { return affect.intensity(each); }));
}

void move_mood_and_arousal(Feelings& feelings, const Affect& affect, const Emotion& emotion,
                           double rise) {
  const AffectSettings& settings = affect.settings;
  const bool is_prospect = emotion.type == EmotionType::hope || emotion.type == EmotionType::fear;
  const double gain = is_prospect && !settings.prospects_move_mood ? 0 : settings.mood_gain;
  const double mood = affect.mood() + gain * rise * nature_of(emotion.type).valence;
  const double excitement =
      emotion.intensity > settings.arousing ? settings.arousal_gain * rise : 0;
  feelings.arousal = std::min(affect.arousal() + excitement, 1.0);
  feelings.mood = std::clamp(mood, -full_scale, full_scale);
  feelings.time = affect.now;
}

}  // namespace

void Feelings::spend(const Emotion& emotion) {
  for (Emotion& held : emotions) held.spent = held.spent || held.same_as(emotion);
}

double Affect::mood() const {
  constexpr double rounding = 1e-9;  // A mood that has halved to just the faintest still counts.
  const Duration half_life = settings.mood_half_life;
  const double seconds = seconds_since(feelings.time, now);
  const double recovered = settings.mood_recovery * seconds;
  const double left = half_life > Duration::zero()
                          ? feelings.mood * share_left(seconds, half_life)
                          : feelings.mood - std::clamp(feelings.mood, -recovered, recovered);
  return std::abs(left) + rounding < settings.mood_faintest ? 0 : left;
}

double Affect::arousal() const {
  if (feelings.arousal == resting_arousal) return resting_arousal;
  return std::lerp(resting_arousal, feelings.arousal,
                   share_left(seconds_since(feelings.time, now), settings.arousal_half_life));
}

double Affect::intensity(const Emotion& emotion) const {
  if (now <= emotion.time) return emotion.intensity;
  const double decay = temperament.toward(emotion.type).decay;
  const double left = emotion.intensity * exponential(-decay * in_seconds(now - emotion.time));
  return left > settings.faintest ? left : 0;
}

double Affect::intensity(EmotionType type, Symbol target) const {
  double most = 0;
  for (const Emotion& emotion : feelings.emotions) {
    if (emotion.type == type && (!target || emotion.target == target)) {
      most = std::max(most, intensity(emotion));
    }
  }
  return most;
}

const Emotion* Affect::strongest() const {
  const auto found = std::ranges::max_element(
      feelings.emotions, {}, [this](const Emotion& emotion) { return intensity(emotion); });
  return found != feelings.emotions.end() && intensity(*found) > 0 ? &*found : nullptr;
}

double Affect::would_feel(EmotionType type, double potential) const {
  if (potential <= 0) return 0;  // A mood colours what is there, and makes nothing of nothing.
  const double coloured = potential + settings.mood_bias * mood() * nature_of(type).valence;
  const double heightened = coloured * (1 + settings.arousal_boost * arousal());
  const double felt = std::min(heightened - temperament.toward(type).threshold, full_scale);
  return felt > settings.faintest ? felt : 0;
}

/// The direction is the mean of her emotions', weighed by intensity, and the strongest of them
/// says how far to go. Mood and arousal take up what is left of their axes.
Pad Affect::pad() const {
  Pad sum;
  double total = 0;
  double peak = 0;
  for (const Emotion& emotion : feelings.emotions) {
    const double weight = intensity(emotion);
    const Pad& pad = nature_of(emotion.type).pad;
    sum = {sum.pleasure + weight * pad.pleasure, sum.arousal + weight * pad.arousal,
           sum.dominance + weight * pad.dominance};
    total += weight;
    peak = std::max(peak, weight / full_scale);
  }
  const double scale = total > 0 ? peak / total : 0;
  return {scale * sum.pleasure + (1 - peak) * mood() / full_scale,
          scale * sum.arousal + (1 - peak) * arousal(), scale * sum.dominance};
}

void feel(Feelings& feelings, const Affect& affect, Emotion emotion) {
  move_mood_and_arousal(feelings, affect, emotion, emotion.intensity);
  if (const double held = take_out(feelings, affect, emotion); held > 0) {
    // The threshold is in both potentials and in their combination, so it cancels out.
    emotion.intensity =
        affect.settings.piles_up
            ? std::min(logarithm(exponential(held) + exponential(emotion.intensity)), full_scale)
            : std::max(held, emotion.intensity);
  }
  put_in(feelings, affect, emotion);
}

double feel_anew(Feelings& feelings, const Affect& affect, const Emotion& emotion) {
  const bool was_spent = std::ranges::any_of(
      feelings.emotions, [&](const Emotion& held) { return held.spent && held.same_as(emotion); });
  const double rise = emotion.intensity - take_out(feelings, affect, emotion);
  if (emotion.intensity == 0) return rise;
  if (rise > 0) move_mood_and_arousal(feelings, affect, emotion, rise);
  put_in(feelings, affect, emotion);
  if (was_spent) feelings.spend(emotion);
  return rise;
}

}  // namespace troupe
