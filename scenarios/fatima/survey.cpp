#include "scenarios/fatima/survey.h"

#include <algorithm>

#include <fmt/core.h>

namespace troupe::fatima {
namespace {

std::string label_of_part(const Name& compound, std::size_t position) {
  return compound.parts.size() == 1 ? compound.text + "_argument"
                                    : fmt::format("{}_argument_{}", compound.text, position + 1);
}

}  // namespace

LiteralId Survey::literal(const Name& ground) {
  const auto [known, is_new] = ids_.try_emplace(ground.key(), literals_.size());
  if (!is_new) return known->second;
  literals_.push_back(ground);
  for (std::size_t position = 0; position < ground.parts.size(); ++position)
    add(parts_of(ground, position), ground.parts[position]);
  return known->second;
}

Range& Survey::range(const std::string& key, const std::string& label) {
  return ranges_.try_emplace(key, Range{label}).first->second;
}

Sort Survey::sort_of(const Range& range) const {
  const auto all_are = [&](Name::Form form) {
    return std::ranges::all_of(range.members,
                               [&](LiteralId id) { return literals_[id].form == form; });
  };
  if (range.members.empty())
    return range.is_computed || range.is_counted ? Sort::number : Sort::name;
  if (all_are(Name::Form::number)) return Sort::number;
  return all_are(Name::Form::truth) && !range.is_computed ? Sort::truth : Sort::name;
}

bool Survey::is_of_the_cast(const Range& range) {
  return range.members.empty() || cast().members.contains(*range.members.rbegin());
}

Property& Survey::property(const Name& compound) {
  const std::string key = "property " + compound.shape();
  Property& found = properties_[key];
  if (found.values != nullptr) return found;
  found.values = &range(key, compound.text + "_value");
  for (std::size_t position = 0; position < compound.parts.size(); ++position) {
    found.arguments.push_back(
        &range(fmt::format("{} {}", key, position), label_of_part(compound, position)));
  }
  return found;
}

Range& Survey::values_of(const Name& compound) {
  Property& found = property(compound);
  const Name& first = compound.parts[0];
  found.is_ranged_over = found.is_ranged_over || !first.is_ground();
  if (found.is_ranged_over) return *found.values;
  Range& own = range(fmt::format("property {} of {}", compound.shape(), first.key()),
                     fmt::format("{}_{}", compound.text, first.written()));
  found.values_by_first[first.key()] = &own;
  return own;
}

bool Survey::is_split(const Property& property) const {
  const Sort together = sort_of(*property.values);
  return !property.is_ranged_over &&
         std::ranges::any_of(property.values_by_first, [&](const auto& each) {
           const Range& own = *each.second;
           return (own.is_computed || !own.members.empty()) && sort_of(own) != together;
         });
}

Deed& Survey::deed(const Name& action, bool is_change) {
  const std::string key = (is_change ? "change " : "action ") + action.shape();
  Deed& found = deeds_[key];
  if (found.targets != nullptr) return found;
  found = {.example = action,
           .parameter_names = std::vector<std::string>(action.parts.size()),
           .targets = &range(key, action.text + "_target"),
           .chosen_targets = &range(key + " chosen"),
           .is_change = is_change};
  for (std::size_t position = 0; position < action.parts.size(); ++position) {
    found.arguments.push_back(
        is_change ? property(action).arguments[position]
                  : &range(fmt::format("{} {}", key, position), label_of_part(action, position)));
  }
  deeds_in_order_.push_back(&found);
  return found;
}

Range& Survey::parts_of(const Name& compound, std::size_t position) {
  return range(fmt::format("part {} {}", compound.shape(), position),
               label_of_part(compound, position));
}

std::size_t Survey::conclude() {
  std::size_t known = literals_.size() + ranges_.size();
  for (const auto& [key, each] : properties_) {
    for (const auto& [first, own] : each.values_by_first) pour(*own, *each.values);
    for (const bool mark : {each.is_ranged_over, each.is_unsure, each.is_set})
      known += mark ? 1 : 0;
  }
  for (const auto& [key, each] : ranges_)
    known += each.members.size() + (each.is_computed ? 1 : 0) + (each.is_counted ? 1 : 0);
  return known + static_cast<std::size_t>(std::ranges::count_if(deeds_in_order_, &Deed::is_chosen));
}

void pour(const Range& from, Range& into) {
  if (&from == &into) return;
  into.members.insert(from.members.begin(), from.members.end());
  into.is_computed = into.is_computed || from.is_computed;
  into.is_counted = into.is_counted || from.is_counted;
}

}  // namespace troupe::fatima
