#include "agents/mind/strangers.h"

#include <algorithm>

#include "agents/logic/evaluator.h"

namespace troupe {
namespace {

constexpr std::size_t most_strangers = 16;

bool is_identified(const Mind& mind, Symbol who) {
  return Evaluator(mind.outlook, {Value(who)}).holds(mind.rules.identified.value());
}

void swap_records(Agent& agent, Stranger& stranger) {
  std::vector<Fact> put_aside;
  FactTable kept;
  for (const Fact& belief : agent.beliefs.all()) {
    const bool is_about_him = belief.key.holder == stranger.who ||
                              std::ranges::count(belief.key.arguments, stranger.who) > 0;
    is_about_him ? put_aside.push_back(belief) : kept.set(belief);
  }
  for (const Fact& belief : stranger.aside) kept.set(belief);
  agent.beliefs = std::move(kept);
  stranger.aside = std::move(put_aside);
  stranger.in_sight = !stranger.in_sight;
}

/// Her feelings toward the name and toward the face add up. Otherwise she keeps the surer belief,
/// and of equals what she has seen.
void merge(Mind& mind, std::span<const Fact> by_name) {
  for (const Fact& heard : by_name) {
    const Fact* seen = mind.agent.beliefs.find(heard.key);
    if (seen != nullptr && mind.outlook.is_own_relation(heard.key)) {
      const double sum =
          seen->value.number() + heard.value.number() - mind.outlook.assume(heard.key).number();
      mind.conclude(
          heard.key,
          Evaluator::in_range(mind.rules.vocabulary.predicates[heard.key.predicate], Value(sum)));
    } else if (seen == nullptr || heard.certainty > seen->certainty) {
      mind.agent.beliefs.set(heard);
    }
  }
}

void open_record(Agent& agent, Symbol who) {
  std::vector<Stranger>& strangers = agent.strangers;
  if (strangers.size() == most_strangers) {
    const auto oldest = std::ranges::find(strangers, false, &Stranger::in_sight);
    if (oldest == strangers.end()) return;
    strangers.erase(oldest);
  }
  swap_records(agent, strangers.emplace_back(Stranger{who}));
}

}  // namespace

void look_at_faces(Mind& mind) {
  if (!mind.rules.identified) return;
  Agent& agent = mind.agent;
  const Surroundings& around = mind.outlook.surroundings;
  for (auto each = agent.strangers.begin(); each != agent.strangers.end();) {
    const bool in_sight = agent.place == around.place && around.is_present(each->who);
    if (each->in_sight != in_sight) swap_records(agent, *each);
    if (!in_sight || !is_identified(mind, each->who)) {
      ++each;
      continue;
    }
    merge(mind, each->aside);
    each = agent.strangers.erase(each);
  }
  for (const Symbol who : around.present) {
    const bool has_record = std::ranges::count(agent.strangers, who, &Stranger::who) > 0;
    if (who != agent.name && agent.place == around.place && !has_record &&
        !is_identified(mind, who))
      open_record(agent, who);
  }
}

}  // namespace troupe
