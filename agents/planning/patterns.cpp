#include "agents/planning/patterns.h"

#include <algorithm>
#include <limits>

namespace troupe {

const Pattern& Patterns::of(std::vector<std::uint32_t> options) {
  const auto [entry, is_new] = all_.try_emplace(options);
  Pattern& pattern = entry->second;
  if (!is_new) return pattern;
  const Option& first = problem_.options[options.front()];
  pattern = {std::move(options),  first.needs,   first.gives,
             first.risks,         first.clashes, std::numeric_limits<double>::infinity(),
             first.dangers.size()};
  for (const std::uint32_t index : pattern.options) {
    const Option& option = problem_.options[index];
    pattern.needs &= option.needs;
    pattern.may_give |= option.gives;
    pattern.risks &= option.risks;
    pattern.clashes &= option.clashes;
    pattern.dangers = std::min(pattern.dangers, option.dangers.size());
  }
  for (const std::uint32_t index : pattern.options) {
    double effort = 0;
    for_each_in(problem_.options[index].needs, [&](ConditionId need) {
      if (!pattern.needs[need]) effort += problem_.effort[need];
    });
    pattern.further_effort = std::min(pattern.further_effort, effort);
  }
  return pattern;
}

const Pattern* Patterns::goal() {
  std::vector<std::uint32_t> ways;
  for (std::uint32_t index = 0; index < problem_.options.size(); ++index) {
    if (!problem_.options[index].act.actor) ways.push_back(index);
  }
  return ways.empty() ? nullptr : &of(std::move(ways));
}

/// The groups come in the order of their first options, which is the scenario's.
template <typename Key>
Patterns::List Patterns::grouped(std::span<const std::uint32_t> options, const Key& key) {
  std::map<decltype(key(0)), std::size_t> positions;
  std::vector<std::vector<std::uint32_t>> groups;
  for (const std::uint32_t index : options) {
    const auto [position, is_new] = positions.try_emplace(key(index), groups.size());
    if (is_new) groups.emplace_back();
    groups[position->second].push_back(index);
  }
  List list;
  list.reserve(groups.size());
  for (std::vector<std::uint32_t>& group : groups) list.push_back(&of(std::move(group)));
  return list;
}

const Patterns::List& Patterns::providers(ConditionId condition) {
  const auto [entry, is_new] = providers_.try_emplace(condition);
  if (!is_new) return entry->second;
  std::vector<std::uint32_t> giving;
  for (std::uint32_t index = 0; index < problem_.options.size(); ++index) {
    const Option& option = problem_.options[index];
    if (option.gives[condition] && !option.needs[condition]) giving.push_back(index);
  }
  return entry->second = grouped(
             giving, [&](std::uint32_t index) { return problem_.options[index].act.action; });
}

const Pattern& Patterns::giving(const Pattern& pattern, ConditionId condition) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): every pattern is one of our own.
  if (pattern.is_bound()) return pattern;
  const auto [entry, is_new] = narrowed_.try_emplace({&pattern, condition});
  if (is_new) {
    std::vector<std::uint32_t> options = pattern.options;
    std::erase_if(options,
                  [&](std::uint32_t index) { return !problem_.options[index].gives[condition]; });
    entry->second = &of(std::move(options));
  }
  return *entry->second;
}

const Patterns::List& Patterns::bindings(const Pattern& pattern) {
  const auto [entry, is_new] = bindings_.try_emplace(&pattern);
  List& list = entry->second;
  if (!is_new) return list;
  const auto act = [&](std::uint32_t index) -> const Act& { return problem_.options[index].act; };
  list = grouped(pattern.options, [&](std::uint32_t index) { return act(index).actor; });
  for (std::size_t variable = 0; variable < max_act_arguments && list.size() == 1; ++variable) {
    list = grouped(pattern.options,
                   [&](std::uint32_t index) { return act(index).arguments[variable]; });
  }
  // The act is settled. What is left is which way to meet a condition that has an `or` in it.
  if (list.size() == 1) list = grouped(pattern.options, [](std::uint32_t index) { return index; });
  return list;
}

}  // namespace troupe
