// What anybody in a place can tell about it without having to believe anything.
#pragma once

#include <cstdint>
#include <span>

#include "agents/logic/copy_on_write.h"
#include "agents/mind/agent.h"
#include "agents/mind/programme.h"
#include "agents/mind/questions.h"
#include "agents/mind/rules.h"
#include "agents/social/conversation.h"

namespace troupe {

struct Surroundings {
  const Rules& rules;
  const Directory& directory;
  std::uint64_t seed;
  std::uint64_t turn;  ///< How many turns the community has had.
  Time now;
  Symbol place;
  std::span<const Symbol> present;
  const Conversation& conversation;
  const Programme& programme;
  std::span<const CopyOnWrite<Agent>> company;  ///< Only for what shows on their faces.
  bool quiet = false;                           ///< Whether nothing more is due to happen.

  [[nodiscard]] Symbol name_of(EmotionType type) const {
    return directory.members(rules.emotions)[index_of(type)];
  }
  [[nodiscard]] std::optional<EmotionType> emotion_named(Symbol name) const {
    const std::optional<std::size_t> position = directory.position(rules.emotions, name);
    return position ? std::optional(static_cast<EmotionType>(*position)) : std::nullopt;
  }

  /// The culture of this name, or of this member of the cast. Anything else has a blank one.
  [[nodiscard]] const Culture& culture_of(Symbol name) const;

  [[nodiscard]] bool is_present(Symbol who) const { return std::ranges::count(present, who) > 0; }

  /// Whether she can be seen here in the middle of an act that takes time.
  [[nodiscard]] bool is_busy(Symbol who) const {
    return std::ranges::any_of(company, [&](const CopyOnWrite<Agent>& each) {
      return each->name == who && each->undertaking;
    });
  }

  /// Whether this is a player who has been silent so long that the others carry on without her.
  [[nodiscard]] bool is_away(Symbol who) const {
    return conversation.idleness(who) >= rules.settings.waits;
  }

  /// Answers the questions of the scene, for `asker` or for the narrator if that is none.
  [[nodiscard]] Value answer(Symbol asker, Question question, Value key,
                             std::span<const Value> arguments) const;
};

}  // namespace troupe
