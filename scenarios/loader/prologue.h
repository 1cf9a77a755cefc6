// Works expressions out while a scenario is compiled, before there is a seed or a scene.
#pragma once

#include <initializer_list>

#include "agents/mind/outlook.h"
#include "scenarios/loader/lexicon.h"

namespace troupe {

/// The limits on how fast something may be said to fade: as a rate, and as a half-life in seconds.
inline constexpr double fastest_decay = 1000;
inline constexpr double shortest_half_life = 0.001;
inline constexpr double longest_half_life = 1e10;

class Prologue {
 public:
  explicit Prologue(Lexicon& lexicon) : lexicon_(lexicon) {}

  /// Whether the parts of what `source` says can be worked out now. Reports it if they ask about
  /// the run. Nothing can be worked out in a scenario that has errors.
  bool can_work_out(const Node& source, std::initializer_list<const Expression*> parts);

  /// A number about one character. It is reported if it is out of range, and is then the nearest in
  /// it.
  double number_for(const Agent& agent, const Node& source, const Expression& value, double lowest,
                    double highest);

  [[nodiscard]] Outlook outlook_of(const Agent& agent) const {
    return {agent,
            {lexicon_.scenario.rules, lexicon_.directory, 0, 0, {}, {}, {}, silence_, programme_}};
  }

 private:
  Lexicon& lexicon_;
  Conversation silence_;
  Programme programme_;
};

}  // namespace troupe
