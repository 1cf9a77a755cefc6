#include "agents/mind/outlook.h"

#include "agents/mind/introspection.h"

namespace troupe {
namespace {

// A memory's value is its position counted from 1: positive in `recent`, negative in `in_mind`.
Value recent_memory(std::size_t position) { return Value(static_cast<double>(position)); }
Value memory_in_mind(std::size_t position) { return Value(-static_cast<double>(position)); }

constexpr double middling = 0.5;

}  // namespace

PerDrive Outlook::levels_of(Symbol who) const {
  // Drives stand still offstage.
  const Time now = agent.place ? surroundings.now : Time::min();
  if (who == self) {
    if (!agent.needs) return PerDrive::all(satiety);
    if (now <= agent.needs->time) return agent.needs->levels;
    if (!last_reading_ || last_reading_->first != *agent.needs)
      last_reading_ = {*agent.needs, agent.needs->at(now, personality().constitution)};
    return last_reading_->second;
  }
  const auto known = std::ranges::find(agent.acquaintances, who, &Acquaintance::who);
  // She takes others to be made as she is.
  const double guess = surroundings.rules.settings.motivation.guess;
  return known != agent.acquaintances.end() ? known->at(now, personality().constitution, guess)
                                            : PerDrive::all(guess);
}

double Outlook::liking_for(Symbol who) const {
  const std::optional<Liking>& liking = surroundings.rules.liking;
  if (!liking) return middling;
  const double lowest = vocabulary.predicates[liking->predicate].lowest;
  const double span = 2 * full_scale * liking->scale;
  const double bottom = lowest == std::numeric_limits<double>::lowest() ? -full_scale : lowest;
  const double above = value_of({liking->predicate, {self, who}}).number() - bottom;
  return span > 0 ? std::clamp(above / span, 0.0, 1.0) : middling;
}

double Outlook::rank_of(Symbol who) const {
  const std::optional<std::uint32_t> rank = surroundings.rules.rank;
  if (!rank) return middling;
  const Predicate& trait = vocabulary.predicates[*rank];
  const double span = trait.highest - trait.lowest;
  return span > 0 ? (value_of({*rank, {who}}).number() - trait.lowest) / span : middling;
}

const Episode& Outlook::episode(Value memory) const {
  return memory.number() > 0 ? agent.memory.recent[static_cast<std::size_t>(memory.number()) - 1]
                             : agent.memory.in_mind[static_cast<std::size_t>(-memory.number()) - 1];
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
    case Question::often:
    case Question::showed:
    case Question::since_shown:
      return recollect(*this, asked, arguments);
    case Question::drive:
      return Value(levels_of(arguments[0].name()).of(drive_in(arguments[1])));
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
  const Episode& episode = this->episode(memory);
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
    case Question::source:
      return Value(episode.source);
    case Question::certainty:
      return Value(episode.certainty);
    case Question::shown:
      return Value(episode.face.emotion);
    case Question::shown_by:
      return Value(episode.face.who);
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
