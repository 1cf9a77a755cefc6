// What conditions can ask of a viewpoint besides facts: the built-in words of the language.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "agents/logic/value.h"

namespace troupe {

enum class Question : std::uint8_t {
  // Of the scene.
  turn,
  time,
  here,
  owes,
  idle,
  away,
  chance,
  whim,
  episode,
  played,
  turns_in_episode,
  quiet,
  busy,
  ritual,
  // Of the culture that the first argument names, or belongs to.
  culture,
  collectivism,
  power_distance,
  meaning,
  sign,
  // Of one mind.
  frustration,
  outbid_by,
  last,
  often,
  showed,
  since_shown,
  // Of a memory, which is the argument. For `argument`, the key is the parameter's name.
  actor,
  action,
  manner,
  place,
  feeling,
  weight,
  about,
  age,
  failed,
  source,
  certainty,
  shown,
  shown_by,
  argument,
  // Of an arc. For `change`, the key is the measure's position and the argument is its value.
  turns_in_state,
  change,
  // Of all that has happened in a run. For `thought`, the second argument is its sort's position.
  did,
  times,
  just,
  acted_on,
  felt,
  thought,
  in_state,
  reached,
  awaited,
  episodes,
  tension,
  ended,
  completed,
  overrides,
  interventions,
  warnings,
  // Of the mind that the first argument names.
  feels,
  intensity,
  strongest_emotion,
  mood,
  arousal,
  goal,
  plan,
  successes,
  failures,
  given_up,
  drive,
  familiar,
  remembers,
  inner,
  next_appointment,
  due_in,
  meeting_place,
};

enum class Collection : std::uint8_t { present, others, rivals, recent, memories };

/// Who can answer. The loader refuses a word in a place where nobody could.
enum class Asker : std::uint8_t { anyone, character, arc, chapter, observer };

/// What the last of a word's required arguments must name.
enum class Topic : std::uint8_t {
  anything,
  emotion,
  goal,
  action,
  episode,
  drive,
  culture,
  inner,
  thought,
  state,
  landmark
};

struct QuestionWord {
  static constexpr int any_number = -1;

  std::string_view word;
  Question question;
  Type result;
  int arguments = 0;  ///< All of them names.
  Asker asker = Asker::anyone;
  bool only_waits = false;
  int optional_arguments = 0;
  Topic topic = Topic::anything;
};

inline constexpr std::array<QuestionWord, 12> question_words{{
    {"turn", Question::turn, Type::number, 0, Asker::anyone, true},
    {"time", Question::time, Type::number, 0, Asker::anyone, true},
    {"here", Question::here, Type::name},
    {"owes", Question::owes, Type::truth, 1},
    {"idle", Question::idle, Type::number, 1},
    {"away", Question::away, Type::truth, 1},
    {"chance", Question::chance, Type::number, QuestionWord::any_number},
    {"whim", Question::whim, Type::number, QuestionWord::any_number},
    {"frustration", Question::frustration, Type::number, 0, Asker::character},
    {"outbid_by", Question::outbid_by, Type::name, 0, Asker::character},
    {"last", Question::last, Type::memory, 0, Asker::character},
    {"turns_in_state", Question::turns_in_state, Type::number, 0, Asker::arc, true},
}};

/// A story's own word of the same name comes before any of these, so that adding one here cannot
/// break a story that exists.
inline constexpr std::array<QuestionWord, 31> yielding_words{{
    {"episode", Question::episode, Type::name},
    {"played", Question::played, Type::number, 1, Asker::anyone, false, 0, Topic::episode},
    {"turns_in_episode", Question::turns_in_episode, Type::number, 0, Asker::anyone, true},
    {"quiet", Question::quiet, Type::truth, 0, Asker::chapter},
    {"feels", Question::feels, Type::truth, 2, Asker::anyone, false, 1, Topic::emotion},
    {"intensity", Question::intensity, Type::number, 2, Asker::anyone, false, 1, Topic::emotion},
    {"strongest_emotion", Question::strongest_emotion, Type::name, 1},
    {"mood", Question::mood, Type::number, 1},
    {"arousal", Question::arousal, Type::number, 1},
    {"goal", Question::goal, Type::truth, 2, Asker::anyone, false, 3, Topic::goal},
    {"plan", Question::plan, Type::truth, 2, Asker::anyone, false, 5, Topic::action},
    {"successes", Question::successes, Type::number, 2, Asker::anyone, false, 0, Topic::goal},
    {"failures", Question::failures, Type::number, 2, Asker::anyone, false, 0, Topic::goal},
    {"given_up", Question::given_up, Type::number, 2, Asker::anyone, false, 0, Topic::goal},
    {"drive", Question::drive, Type::number, 2, Asker::anyone, false, 0, Topic::drive},
    {"familiar", Question::familiar, Type::truth, 2},
    {"remembers", Question::remembers, Type::truth, 2, Asker::anyone, false, 5},
    {"often", Question::often, Type::number, 2, Asker::character, false, 5, Topic::action},
    {"showed", Question::showed, Type::number, 2, Asker::character, false, 1, Topic::emotion},
    {"since_shown", Question::since_shown, Type::number, 2, Asker::character, false, 1,
     Topic::emotion},
    {"busy", Question::busy, Type::truth, 1},
    {"ritual", Question::ritual, Type::name},
    {"culture", Question::culture, Type::name, 1},
    {"collectivism", Question::collectivism, Type::number, 1},
    {"power_distance", Question::power_distance, Type::number, 1},
    {"meaning", Question::meaning, Type::name, 2},
    {"sign", Question::sign, Type::name, 2},
    {"inner", Question::inner, Type::number, 2, Asker::anyone, false, 0, Topic::inner},
    {"next_appointment", Question::next_appointment, Type::name, 1},
    {"due_in", Question::due_in, Type::number, 2},
    {"meeting_place", Question::meeting_place, Type::name, 2},
}};

/// Only tests and measures have these. A story's own word comes before them too.
inline constexpr std::array<QuestionWord, 16> observer_words{{
    {"did", Question::did, Type::truth, 2, Asker::observer, false, 6, Topic::action},
    {"times", Question::times, Type::number, 2, Asker::observer, false, 6, Topic::action},
    {"just", Question::just, Type::truth, 2, Asker::observer, false, 6, Topic::action},
    {"acted_on", Question::acted_on, Type::truth, 2, Asker::observer, false, 1},
    {"felt", Question::felt, Type::truth, 2, Asker::observer, false, 1, Topic::emotion},
    {"thought", Question::thought, Type::truth, 2, Asker::observer, false, 1, Topic::thought},
    {"in_state", Question::in_state, Type::truth, 1, Asker::observer, false, 0, Topic::state},
    {"reached", Question::reached, Type::truth, 1, Asker::observer, false, 0, Topic::landmark},
    {"awaited", Question::awaited, Type::truth, 1, Asker::observer},
    {"episodes", Question::episodes, Type::number, 0, Asker::observer},
    {"tension", Question::tension, Type::number, 0, Asker::observer},
    {"ended", Question::ended, Type::truth, 0, Asker::observer},
    {"completed", Question::completed, Type::truth, 0, Asker::observer},
    {"overrides", Question::overrides, Type::number, 0, Asker::observer},
    {"interventions", Question::interventions, Type::number, 0, Asker::observer},
    {"warnings", Question::warnings, Type::number, 0, Asker::observer},
}};

/// To an observer, the name that fits everybody.
inline constexpr std::string_view anybody_word = "anybody";

/// What may follow a memory and a dot. So may the name of any action's parameter.
inline constexpr std::array<QuestionWord, 8> memory_fields{{
    {"actor", Question::actor, Type::name},
    {"action", Question::action, Type::name},
    {"manner", Question::manner, Type::name},
    {"place", Question::place, Type::name},
    {"feeling", Question::feeling, Type::name},
    {"weight", Question::weight, Type::number},
    {"about", Question::about, Type::name},
    {"age", Question::age, Type::number},
}};

/// An action's parameter of the same name comes before any of these.
inline constexpr std::array<QuestionWord, 5> yielding_fields{{
    {"failed", Question::failed, Type::truth},
    {"source", Question::source, Type::name},
    {"certainty", Question::certainty, Type::number},
    {"shown", Question::shown, Type::name},
    {"shown_by", Question::shown_by, Type::name},
}};

struct CollectionWord {
  std::string_view word;
  Collection collection;
  Type item;
  Asker asker = Asker::character;
};

inline constexpr std::array<CollectionWord, 5> collection_words{{
    {"present", Collection::present, Type::name, Asker::anyone},
    {"others", Collection::others, Type::name},
    {"rivals", Collection::rivals, Type::name},
    {"recent", Collection::recent, Type::memory},
    {"memories", Collection::memories, Type::memory},
}};

}  // namespace troupe
