// An episode: one character's own view of one thing that happened.
#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "agents/logic/act.h"
#include "agents/logic/simulated_time.h"

namespace troupe {

/// What an act meant to a witness. Most acts leave no impression.
struct Impression {
  Symbol feeling;
  double weight = 0;  ///< 0..1: how much it mattered.
  Symbol about;       ///< What it was about, in the author's terms.
  Symbol reason;  ///< The name of the reaction that felt it, or of the action if her drives did.

  bool operator==(const Impression&) const = default;
};

/// An emotion that she has seen in somebody else.
struct Face {
  Symbol who;
  Symbol emotion;

  bool operator==(const Face&) const = default;
};

/// The latest few whom she knows to know of something.
struct Company {
  static constexpr std::size_t most = 8;

  std::array<Symbol, most> slots{};  ///< Any that are free come last.

  [[nodiscard]] std::span<const Symbol> names() const;
  [[nodiscard]] bool has(Symbol who) const;
  void add(Symbol who);

  bool operator==(const Company&) const = default;
};

struct Episode {
  Symbol owner;
  std::uint64_t number = 0;  ///< Counts from 1 in the owner's autobiography.
  std::uint64_t turn = 0;    ///< 0 in a backstory.
  Time time;
  Symbol place;
  Act act;
  Impression impression;
  bool failed = false;  ///< The act was tried, and did not work.

  // Only a lifelike memory has the rest.
  Symbol source;              ///< Who told her, if she was not there,
  double certainty = 1;       ///< and how far she believes it.
  std::uint64_t stretch = 0;  ///< The number of the first episode of the same stretch of her life.
  Face face;                  ///< The strongest feeling that it brought out in another.
  Company company;
  std::optional<Time> minded;  ///< When it last came to mind, while it is there.

  static constexpr std::size_t most_inner_states = 8;
  static constexpr double steps_in_a_level = 100;

  Symbol purpose;  ///< For an act of her own in a story with recaps: her motive or her goal.
  std::array<std::int8_t, most_inner_states> inner{};  ///< A stand-in's states as it happened.

  [[nodiscard]] double inner_level(std::size_t state) const {
    return inner[state] / steps_in_a_level;
  }
  void note_inner_level(std::size_t state, double level) {
    inner[state] = static_cast<std::int8_t>(std::lround(level * steps_in_a_level));
  }

  /// Whether the two are of one event, whoever's they are.
  [[nodiscard]] bool same_event(const Episode& other) const {
    return time == other.time && turn == other.turn && act == other.act;
  }

  /// Whether the name did it, had a part in it, or is its place, topic, feeling or source.
  [[nodiscard]] bool involves(Symbol name) const;

  bool operator==(const Episode&) const = default;
};

/// What she has drawn from seeing the same thing again and again.
struct Generality {
  Symbol owner;
  std::uint64_t number = 0;  ///< Of the first episode of it.
  Act act;
  bool failed = false;
  std::uint32_t times = 0;
  Symbol feeling;     ///< The last that it gave her.
  double weight = 0;  ///< 0..1: how much it matters on average.

  bool operator==(const Generality&) const = default;
};

/// Something that has come up, and about which an agent wants to know what she remembers.
struct Cue {
  Symbol agent;
  Symbol name;              ///< None for a time,
  std::int64_t period = 0;  ///< which is given as the number of its period.

  auto operator<=>(const Cue&) const = default;
};

/// She has gone over an episode again, and so it will last longer.
struct Reminder {
  Symbol agent;
  std::uint64_t number = 0;
  Time time;
  bool highlight = false;  ///< It is one of those that sum up a stretch.
  Company told;            ///< Those whom she has told of it.

  bool operator==(const Reminder&) const = default;
};

}  // namespace troupe
