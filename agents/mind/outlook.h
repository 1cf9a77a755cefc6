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
      : Viewpoint(where.rules.vocabulary, where.directory, whose.name),
        agent(whose),
        surroundings(where) {}

  [[nodiscard]] const Fact* find(const FactKey& key) const override;
  [[nodiscard]] Value ask(std::uint32_t question, Value key,
                          std::span<const Value> arguments) const override;
  [[nodiscard]] std::size_t size_of(std::uint32_t collection) const override;
  [[nodiscard]] Value item_of(std::uint32_t collection, std::size_t index) const override;

  [[nodiscard]] double frustration() const {
    return surroundings.rules.settings.frustration * agent.last_auction.losses;
  }

  const Agent& agent;
  const Surroundings surroundings;

 private:
  [[nodiscard]] Value field_of(Value memory, Question field, Symbol parameter) const;
};

}  // namespace troupe
