// Writes a puzzle as a story, and carries its plans out on sets of strings.
#include <algorithm>
#include <iterator>
#include <sstream>

#include <fmt/format.h>

#include "agents/mind/outlook.h"
#include "tests/support/puzzles.h"

namespace troupe::test {
namespace {

using State = std::set<std::string>;

Names words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), std::istream_iterator<std::string>()};
}

bool is_negated(const std::string& literal) { return literal.starts_with("not "); }
std::string atom_of(const std::string& literal) {
  return is_negated(literal) ? literal.substr(4) : literal;
}

std::string expression_of(const std::string& literal) {
  const Names words = words_of(atom_of(literal));
  const std::string arguments =
      fmt::format("({})", fmt::join(words.begin() + 1, words.end(), ", "));
  return (is_negated(literal) ? "not " : "") + words[0] + (words.size() > 1 ? arguments : "");
}

template <typename Literals>
std::string list_of(const Literals& literals, Names items = {}) {
  for (const std::string& literal : literals) items.push_back('"' + expression_of(literal) + '"');
  return fmt::format("[{}]", fmt::join(items, ", "));
}

std::string yaml_of(const Puzzle::Operator& action) {
  Names parameters;
  Names distinct{"true"};
  for (const std::string& parameter : action.parameters) {
    const Names own = words_of(parameter);
    for (const std::string& earlier : std::span(action.parameters).first(parameters.size())) {
      if (words_of(earlier)[1] == own[1])
        distinct.push_back(words_of(earlier)[0] + " != " + own[0]);
    }
    parameters.push_back(own[0] + ": " + own[1]);
  }
  return fmt::format("  {}: {{with: {{{}}}, when: {}, effects: {}}}\n", action.name,
                     fmt::join(parameters, ", "), list_of(action.needs, distinct),
                     list_of(action.effects));
}

bool holds(const State& state, const std::string& literal) {
  return state.contains(atom_of(literal)) != is_negated(literal);
}

bool all_hold(const State& state, const Names& literals) {
  return std::ranges::all_of(literals, [&](const std::string& each) { return holds(state, each); });
}

/// Empty if the operator cannot be applied.
std::optional<State> after(State state, const Puzzle::Operator& action, const Names& arguments) {
  const auto bound = [&](const std::string& literal) {
    Names words = words_of(literal);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      std::ranges::replace(words, words_of(action.parameters[index])[0], arguments[index]);
    }
    return fmt::format("{}", fmt::join(words, " "));
  };
  const auto is_met = [&](const std::string& need) { return holds(state, bound(need)); };
  const bool distinct = State(arguments.begin(), arguments.end()).size() == arguments.size();
  if (!distinct || !std::ranges::all_of(action.needs, is_met)) return std::nullopt;
  for (const std::string& effect : action.effects) {
    if (is_negated(effect)) {
      state.erase(atom_of(bound(effect)));
    } else {
      state.insert(bound(effect));
    }
  }
  return state;
}

std::optional<State> after(const State& state, const Act& act, const Puzzle& puzzle,
                           const Scenario& scenario) {
  const Directory& names = *scenario.directory;
  const Puzzle::Operator& action =
      *std::ranges::find(puzzle.operators, names.text(scenario.rules.actions[act.action].name),
                         &Puzzle::Operator::name);
  Names arguments(action.parameters.size());
  for (std::size_t index = 0; index < arguments.size(); ++index)
    arguments[index] = names.text(act.arguments[index]);
  return after(state, action, arguments);
}

std::vector<Names> arguments_for(const Puzzle::Operator& action, const Puzzle& puzzle) {
  std::vector<Names> all(1);
  for (const std::string& parameter : action.parameters) {
    for (const Names& begun : std::exchange(all, {})) {
      for (const std::string& name : puzzle.kinds.at(words_of(parameter)[1]))
        all.emplace_back(begun).push_back(name);
    }
  }
  return all;
}

}  // namespace

std::string Puzzle::yaml() const {
  std::map<std::string, std::size_t> arities;
  const auto declare = [&](const std::string& literal) {
    const Names words = words_of(atom_of(literal));
    arities[words[0]] = words.size() - 1;
  };
  std::ranges::for_each(start, declare);
  std::ranges::for_each(goal, declare);
  std::string text = "cast: {Rob: }\nactions:\n";
  for (const Operator& action : operators) {
    text += yaml_of(action);
    std::ranges::for_each(action.needs, declare);
    std::ranges::for_each(action.effects, declare);
  }
  text += "facts:\n";
  for (const auto& [name, arity] : arities) {
    text += fmt::format("  {}{}: boolean\n", name, Names{"", "(a)", "(a, b)"}.at(arity));
  }
  text += "kinds:\n";
  for (const auto& [kind, members] : kinds)
    text += fmt::format("  {}: [{}]\n", kind, fmt::join(members, ", "));
  return text + fmt::format("known: {}\ngoals: {{solve: {{succeeds: {}, importance: 5}}}}\n",
                            list_of(start), list_of(goal));
}

bool Puzzle::is_solved_by(const Plan& plan, const Scenario& scenario) const {
  // Each round has every state that so many steps can lead to, with the steps that did.
  std::set<std::pair<StepSet, State>> round{{0, start}};
  for (std::size_t taken = 0; taken < plan.steps.size(); ++taken) {
    for (const auto& [done, state] : std::exchange(round, {})) {
      for (std::size_t index = 0; index < plan.steps.size(); ++index) {
        if ((done & only(index)) != 0 || (plan.steps[index].after & ~done) != 0) continue;
        const std::optional<State> next = after(state, plan.steps[index].act, *this, scenario);
        if (!next) return false;
        round.emplace(done | only(index), *next);
      }
    }
  }
  return !round.empty() &&
         std::ranges::all_of(round, [&](const auto& end) { return all_hold(end.second, goal); });
}

bool Puzzle::is_solvable() const {
  std::set<State> seen{start};
  for (std::vector<State> waiting{start}; !waiting.empty();) {
    const State state = std::move(waiting.back());
    waiting.pop_back();
    if (all_hold(state, goal)) return true;
    for (const Operator& action : operators) {
      for (const Names& arguments : arguments_for(action, *this)) {
        const std::optional<State> next = after(state, action, arguments);
        if (next && seen.insert(*next).second) waiting.push_back(*next);
      }
    }
  }
  return false;
}

Search plan_for(const std::shared_ptr<const Scenario>& scenario) {
  const Community community = found_community(scenario, 1);
  const Scene scene(community, 0);
  const Outlook outlook(*scene.agents[0], scene.surroundings());
  const Situation situation = outlook.situation();
  const Goal& goal = scenario->rules.goals.at(0);
  const PlanningSettings& settings = scenario->rules.settings.planning;
  std::uint32_t budget = settings.nodes;
  return find_plan({situation, outlook.agent.agenda.experience, settings, goal.repertoire,
                    ways_to(true, goal.succeeds, {}, situation, goal.repertoire)},
                   nullptr, budget);
}

}  // namespace troupe::test
