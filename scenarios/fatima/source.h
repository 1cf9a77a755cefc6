// A FAtiMA Toolkit scenario as its two files have it. Each part knows its place in them.
#pragma once

#include <string>
#include <vector>

#include "scenarios/fatima/name.h"

namespace troupe::fatima {

/// Something that the story lacks, or has in another way.
struct Note {
  std::string place;
  std::string reason;
  bool is_left_out = true;

  bool operator==(const Note&) const = default;
};

struct Conditions {
  std::vector<Comparison> set;
  bool is_universal = false;
};

/// `Event(type, subject, action, target)`, or `Event(type, subject, property, value)`.
struct EventPattern {
  Name type;
  Name subject;
  Name action;
  Name target;

  [[nodiscard]] Name whole() const {
    return {Name::Form::compound, "Event", 0, {type, subject, action, target}};
  }
};

inline bool overlap(const EventPattern& one, const EventPattern& other) {
  return overlap(one.action, other.action) && overlap(one.type, other.type) &&
         overlap(one.subject, other.subject) && overlap(one.target, other.target);
}

struct Source {
  struct Utterance {
    std::string place;
    std::vector<Name> fields;  ///< The current state, the next, the meaning and the style.
    std::string text;
    std::string id;
  };

  struct Belief {
    std::string place;
    Name viewpoint;
    Name property;
    Name value;
    double certainty = 1;
  };

  struct Goal {
    std::string place;
    Name name;
    double significance = 0;
    double likelihood = 0;
  };

  /// The times are in ticks.
  struct Constants {
    double decay_constant = 0.5;  ///< What is left after either decay time.
    double emotion_decay_time = 15;
    double mood_decay_time = 60;
    double emotion_on_mood = 0.3;
    double mood_on_emotion = 0.3;
    double faintest_mood = 0.5;
  };

  struct Character {
    std::string place;
    Name name;
    std::string body;
    std::string voice;
    double mood = 0;
    Constants constants;
    std::vector<Belief> beliefs;
    std::vector<Goal> goals;
  };

  struct Change {
    std::string place;
    Name property;
    Name value;
    Name observer;
  };

  struct WorldRule {
    std::string place;
    EventPattern event;
    double priority = 0;
    std::vector<Change> changes;
  };

  struct AppraisalVariable {
    std::string place;
    std::string name;
    Name value;
    Name target;
  };

  struct AppraisalRule {
    std::string place;
    EventPattern event;
    Conditions conditions;
    std::vector<AppraisalVariable> variables;
  };

  struct DecisionRule {
    std::string place;
    Name action;
    Name target;
    Name layer;
    Name priority;
    Conditions conditions;
  };

  struct Attribution {
    std::string place;
    std::string name;
    Name target;
    double value = 0;
    Conditions conditions;
  };

  struct Influence {
    std::string place;
    Conditions conditions;
    double value = 0;
    Name mode;
  };

  struct Exchange {
    std::string place;
    Name name;
    std::string description;
    std::vector<Name> steps;
    Name target;
    Conditions opening;
    std::vector<Influence> influences;
  };

  std::string title;
  std::string description;
  std::vector<Utterance> dialogue;
  std::vector<Character> characters;
  std::vector<WorldRule> world;
  std::vector<AppraisalRule> appraisals;
  std::vector<DecisionRule> decisions;
  std::vector<Attribution> attributions;
  std::vector<Exchange> exchanges;
  std::vector<Note> notes;  ///< What the files hold besides.
};

}  // namespace troupe::fatima
