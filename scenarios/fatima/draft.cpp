#include "scenarios/fatima/draft.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace troupe::fatima {

Draft::Draft(const Source& scenario, Survey& findings, const Refusals& refusals)
    : source(scenario), survey(findings), notes(scenario.notes), refusals_(refusals) {
  for (const Source::Character& character : source.characters)
    survey.add(survey.cast(), character.name);
  declared_ = survey.cast().members;
  // Names keep their spelling, and whatever else wants the same word gives way.
  for (const Name::Form form : {Name::Form::symbol, Name::Form::compound, Name::Form::nil}) {
    for (LiteralId id = 0; id < survey.literals().size(); ++id) {
      if (survey.literals()[id].form == form) reserve(id);
    }
  }
}

void Draft::attempt(const std::string& place, const std::function<void()>& convert) {
  const std::string outer = std::exchange(place_, place);
  try {
    if (refusals_.contains(place)) throw Unconvertible(refusals_.at(place));
    convert();
  } catch (const Unconvertible& fault) {
    if (is_first(place + fault.what())) notes.push_back({place, fault.what()});
  }
  place_ = outer;
}

void Draft::remark(const std::string& reason) {
  if (is_first(place_ + reason)) notes.push_back({place_, reason, false});
}

const std::string& Draft::reserve(LiteralId id) {
  const Name& ground = survey.literals()[id];
  if (ground.form == Name::Form::nil) return speller.name("-", "Nothing");
  const bool is_compound = ground.form == Name::Form::compound;
  return speller.name(ground.key(), is_compound ? word_from(ground.written()) : ground.text);
}

const std::string& Draft::spelling(const Name& ground) {
  const LiteralId id = survey.literal(ground);
  const std::string& text = reserve(id);
  const std::string& original = survey.literals()[id].text;
  if (spelt_.insert(id).second && ground.form == Name::Form::symbol && text != original)
    remark(fmt::format("the name {} becomes {}", original, text));
  return text;
}

std::string Draft::kind(const Range& range) {
  if (survey.is_of_the_cast(range)) return "cast";
  std::string& word = kinds_[range.members];
  if (!word.empty()) return word;
  word = speller.word(fmt::format("kind {}", kinds_.size()),
                      range.label.empty() ? "value" : range.label);
  const std::set<LiteralId>& cast = survey.cast().members;
  const bool has_cast = std::ranges::includes(range.members, cast);
  std::vector<std::string> members(has_cast ? 1 : 0, "cast");
  for (const LiteralId id : range.members) {
    if (!has_cast || !cast.contains(id)) members.push_back(spelling(survey.literals()[id]));
    declared_.insert(id);
  }
  (*this)[Leaf::vocabulary].add("kinds", row(word, members));
  return word;
}

std::string Draft::title(const std::string& wanted) {
  const int number = ++titles_[wanted];
  return number == 1 ? wanted : fmt::format("{} {}", wanted, number);
}

void Draft::declare_other_names() {
  std::vector<std::string> names;
  for (const LiteralId id : spelt_) {
    if (!declared_.contains(id)) names.push_back(reserve(id));
  }
  if (!names.empty())
    (*this)[Leaf::vocabulary].add("kinds", row(speller.word("others", "other_name"), names));
}

}  // namespace troupe::fatima
