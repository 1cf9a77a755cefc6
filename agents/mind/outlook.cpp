#include "agents/mind/outlook.h"

#include "agents/mind/introspection.h"

namespace troupe {
namespace {

// A memory's value is its position counted from 1: positive in `recent`, negative in `in_mind`.
Value recent_memory(std::size_t position) { return Value(static_cast<double>(position)); }
Value memory_in_mind(std::size_t position) { return Value(-static_cast<double>(position)); }

const Episode& episode_of(const WorkingMemory& memory, Value value) {
  return value.number() > 0 ? memory.recent[static_cast<std::size_t>(value.number()) - 1]
                            : memory.in_mind[static_cast<std::size_t>(-value.number()) - 1];
}

}  // namespace

const Fact* Outlook::find(const FactKey& key) const {
  if (const Fact* own = agent.beliefs.find(key)) return own;
  FactKey common = key;
  common.holder = {};
  return surroundings.rules.common_knowledge.find(common);
}

Value Outlook::ask(std::uint32_t question, Value key, std::span<const Value> arguments) const {
  const auto asked = static_cast<Question>(question);
  switch (asked) {
    case Question::frustration:
      return Value(frustration());
    case Question::outbid_by:
      return Value(agent.last_auction.losses > 0 ? agent.last_auction.winner : Symbol{});
    case Question::last:
      return recent_memory(agent.memory.recent.size());
    default:
      if (asked >= Question::actor && asked <= Question::argument) {
        return field_of(arguments[0], asked, key.name());
      }
      if (is_about_a_mind(asked)) return about_a_mind(asked, arguments);
      return surroundings.answer(self, asked, key, arguments);
  }
}

Value Outlook::about_a_mind(Question question, std::span<const Value> arguments) const {
  const Symbol who = arguments[0].name();
  if (who && who == self) return introspect(*this, false, question, arguments);
  for (const CopyOnWrite<Agent>& other : surroundings.company) {
    if (other->name == who) return introspect({*other, surroundings}, true, question, arguments);
  }
  return {};
}

Value Outlook::field_of(Value memory, Question field, Symbol parameter) const {
  if (!memory.truth()) return {};
  const Episode& episode = episode_of(agent.memory, memory);
  const Action& action = surroundings.rules.actions[episode.act.action];
  switch (field) {
    case Question::actor:
      return Value(episode.act.actor);
    case Question::action:
      return Value(action.name);
    case Question::manner:
      return Value(episode.act.manner);
    case Question::place:
      return Value(episode.place);
    case Question::feeling:
      return Value(episode.impression.feeling);
    case Question::weight:
      return Value(episode.impression.weight);
    case Question::about:
      return Value(episode.impression.about);
    case Question::failed:
      return Value(episode.failed);
    case Question::age:
      return Value(in_seconds(surroundings.now - episode.time));
    default:
      return Value(action.argument(episode.act, parameter));
  }
}

std::size_t Outlook::size_of(std::uint32_t collection) const {
  switch (static_cast<Collection>(collection)) {
    case Collection::present:
      return surroundings.present.size();
    case Collection::others:
      return surroundings.present.size() - (agent.place == surroundings.place ? 1 : 0);
    case Collection::rivals:
      return agent.last_auction.rivals.size();
    case Collection::recent:
      return agent.memory.recent.size();
    case Collection::memories:
      return agent.memory.in_mind.size();
  }
  return 0;
}

Value Outlook::item_of(std::uint32_t collection, std::size_t index) const {
  const std::span<const Symbol> present = surroundings.present;
  switch (static_cast<Collection>(collection)) {
    case Collection::present:
      return Value(present[index]);
    case Collection::others:  // The last one present stands in for herself.
      return Value(present[index] == self ? present.back() : present[index]);
    case Collection::rivals:
      return Value(agent.last_auction.rivals[index]);
    case Collection::recent:
      return recent_memory(index + 1);
    case Collection::memories:
      return memory_in_mind(index + 1);
  }
  return {};
}

}  // namespace troupe
