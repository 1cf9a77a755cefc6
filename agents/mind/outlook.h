// The story as one character sees it.
#pragma once

#include "agents/logic/viewpoint.h"
#include "agents/mind/agent.h"
#include "agents/mind/surroundings.h"

namespace troupe {

/// She sees her own beliefs over common knowledge, and never the world or another mind.
class Outlook final : public Viewpoint {
 public:
  Outlook(const Agent& whose, const Surroundings& where)
      : Viewpoint(where.rules.vocabulary, where.directory, whose.name,
                  {&whose.beliefs, &where.rules.common_knowledge}),
        agent(whose),
        surroundings(where) {}

  [[nodiscard]] const Fact* find(const FactKey& key) const override { return beliefs_.find(key); }
  [[nodiscard]] Value ask(std::uint32_t question, Value key,
                          std::span<const Value> arguments) const override;
  [[nodiscard]] std::size_t size_of(std::uint32_t collection) const override;
  [[nodiscard]] Value item_of(std::uint32_t collection, std::size_t index) const override;

  [[nodiscard]] double frustration() const {
    return surroundings.rules.settings.frustration * agent.last_auction.losses;
  }

  [[nodiscard]] const Personality& personality() const {
    return surroundings.rules.personalities[directory.position(KindId::cast, self).value()];
  }
  [[nodiscard]] Affect affect() const {
    return {agent.feelings, personality().temperament, surroundings.rules.settings.affect,
            surroundings.now, agent.needs ? pressure_of(levels_of(self)) : 0};
  }

  /// Her own drives as they are now, or anybody else's as she takes them to be.
  [[nodiscard]] PerDrive levels_of(Symbol who) const;

  [[nodiscard]] const Culture& culture() const { return surroundings.culture_of(self); }

  /// Each from 0 to 1, and a half in a story that has no such thing.
  [[nodiscard]] double liking_for(Symbol who) const;
  [[nodiscard]] double rank_of(Symbol who) const;

  /// `memory` is a value of that type, other than the one for no memory.
  [[nodiscard]] const Episode& episode(Value memory) const;
  [[nodiscard]] Situation situation() const {
    return {*this,
            surroundings.rules.actions,
            surroundings.place,
            surroundings.present,
            static_cast<std::uint32_t>(Question::here),
            static_cast<std::uint32_t>(Collection::others)};
  }
  [[nodiscard]] bool is_own_relation(const FactKey& key) const {
    return vocabulary.predicates[key.predicate].is_relation && !key.holder &&
           key.arguments[0] == self;
  }

  const Agent& agent;
  const Surroundings surroundings;

 private:
  [[nodiscard]] Value field_of(Value memory, Question field, Symbol parameter) const;
  [[nodiscard]] Value about_a_mind(Question question, std::span<const Value> arguments) const;

  /// Her needs as they were when last read, and the levels that they had sunk to.
  mutable std::optional<std::pair<Needs, PerDrive>> last_reading_;
};

}  // namespace troupe
