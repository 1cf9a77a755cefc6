#include "agents/planning/supposition.h"

#include <algorithm>

namespace troupe {

const Fact* Supposition::settled(const FactKey& key) const {
  const auto latest = std::ranges::find(settled_.rbegin(), settled_.rend(), key, &Fact::key);
  return latest != settled_.rend() ? &*latest : nullptr;
}

bool Supposition::is_open(const FactKey& key) const {
  const bool can_change =
      key == whereabouts ? repertoire_.travels : repertoire_.changeable[key.predicate];
  return can_change && !key.holder && settled(key) == nullptr;
}

void Supposition::suppose(const Condition& condition) const {
  supposed_.push_back(condition);
  if (condition.comparison == Comparison::equal)
    settled_.push_back({condition.key, {}, condition.value});
}

const Fact* Supposition::find(const FactKey& key) const {
  if (nudged_ && nudged_->key == key) return &*nudged_;
  if (is_open(key)) {
    const Type type = vocabulary.predicates[key.predicate].type;
    if (type == Type::truth) {
      suppose(
          {key, Comparison::equal, Value(situation_.value_of(key).truth() == (choose(2) == 0))});
    } else if (type == Type::number && std::ranges::count(numbers_read_, key) == 0) {
      numbers_read_.push_back(key);
    }
  }
  const Fact* fact = settled(key);
  return fact != nullptr ? fact : situation_.beliefs.find(key);
}

Value Supposition::ask(std::uint32_t question, Value key, std::span<const Value> arguments) const {
  if (question != situation_.here_question) return situation_.beliefs.ask(question, key, arguments);
  if (is_open(whereabouts)) {
    const std::span<const Symbol> places = directory.members(KindId::place);
    const std::size_t present = directory.position(KindId::place, situation_.place).value_or(0);
    const Symbol place = places[(present + choose(places.size())) % places.size()];
    suppose({whereabouts, Comparison::equal, Value(place)});
  }
  const Fact* place = settled(whereabouts);
  return place != nullptr ? place->value : Value(situation_.place);
}

/// To somebody else, she herself is one of the others.
Value Supposition::item_of(std::uint32_t collection, std::size_t index) const {
  const Value item = situation_.beliefs.item_of(collection, index);
  const bool is_them = collection == situation_.others_collection && item == Value(self);
  return is_them ? Value(situation_.beliefs.self) : item;
}

std::size_t Supposition::choose(std::size_t alternatives) const {
  if (choices_made_ == choices_.size()) choices_.push_back({0, alternatives});
  return choices_[choices_made_++].taken;
}

bool Supposition::next_case() {
  while (!choices_.empty() && ++choices_.back().taken == choices_.back().alternatives)
    choices_.pop_back();
  choices_made_ = 0;
  supposed_.clear();
  settled_.clear();
  return !choices_.empty() && cases_++ < most_cases;
}

}  // namespace troupe
