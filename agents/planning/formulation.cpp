// Finds the acts that bear on a goal, by matching the actions' effects against what is needed.
#include <algorithm>
#include <map>
#include <set>

#include "agents/planning/forecast.h"
#include "agents/planning/problem.h"

namespace troupe {
namespace {

using Part = Eventuality::Part;

/// Binds the act's variable, if the term is one. Returns false if the term cannot be `wanted`.
bool unify(const Expression& term, Symbol wanted, Act& act) {
  if (term.operation == Operation::constant) return term.constant.name() == wanted;
  if (term.operation != Operation::variable) return true;
  if (term.index == 0) return act.actor == wanted;
  const std::size_t parameter = term.index - first_parameter_slot;
  if (parameter >= max_act_arguments) return true;
  if (!act.arguments[parameter]) act.arguments[parameter] = wanted;
  return wanted && act.arguments[parameter] == wanted;
}

class Formulation {
 public:
  explicit Formulation(const Task& task) : task_(task), situation_(task.situation) {}

  Problem run() && {
    add_drafts({}, task_.goal, nullptr);
    for (std::size_t next = 0; next < problem_.conditions.size() && !exhausted(); ++next) {
      const Condition wanted = problem_.conditions[next];
      find_providers(wanted, task_.repertoire.own, situation_.beliefs.self);
      for (const Symbol other : situation_.present) {
        if (other != situation_.beliefs.self)
          find_providers(wanted, task_.repertoire.others, other);
      }
    }
    problem_.holding.resize(problem_.conditions.size());
    for (std::size_t id = 0; id < problem_.conditions.size(); ++id) {
      problem_.holding[id] = situation_.holds(problem_.conditions[id]);
    }
    problem_.options.reserve(drafts_.size());
    for (const Draft& draft : drafts_) add_option(draft);
    problem_.cut_short = problem_.cut_short || exhausted();
    return std::move(problem_);
  }

 private:
  struct Draft {
    Act act;
    std::vector<ConditionId> needs;
    const Prospect* brought_about = nullptr;  ///< A conditional effect, whose `if` is in `needs`.
  };

  [[nodiscard]] bool exhausted() const { return considered_ > task_.settings.acts; }

  void find_providers(const Condition& wanted, std::span<const ActionId> ids, Symbol actor) {
    for (const ActionId id : ids) {
      const Action& action = situation_.actions[id];
      const Act blank{id, actor, action.manners[0]};
      if (wanted.key == whereabouts && action.destination) complete(blank, 0, wanted);
      for (const std::vector<Effect>* effects : {&action.effects, &action.expects}) {
        for (const Effect& effect : *effects) {
          if (Act act = blank; matches(effect, wanted, act)) complete(act, 0, wanted);
        }
      }
    }
  }

  bool matches(const Effect& effect, const Condition& wanted, Act& act) const {
    const Expression& fact = effect.fact;
    if (fact.operation != Operation::fact || fact.index != wanted.key.predicate) return false;
    const std::size_t variables =
        first_parameter_slot + situation_.actions[act.action].parameters.size();
    const auto bind = [&](const Expression& term, Symbol name) {
      const bool of_a_loop = term.operation == Operation::variable && term.index >= variables;
      return of_a_loop || unify(term, name, act);
    };
    for (std::size_t index = 0; index < fact.operands.size(); ++index) {
      if (!bind(fact.operands[index], wanted.key.arguments[index])) return false;
    }
    if (fact.type == Type::name && wanted.comparison == Comparison::equal) {
      return bind(effect.value, wanted.value.name());
    }
    return effect.value.operation != Operation::constant || wanted.met_by(effect.value.constant);
  }

  /// Tries every value for the variables from `index` on that are still free.
  void complete(Act act, std::size_t index, const Condition& wanted) {
    const std::vector<Parameter>& parameters = situation_.actions[act.action].parameters;
    const Directory& directory = situation_.beliefs.directory;
    if (index == parameters.size()) return consider(act, wanted);
    if (act.arguments[index]) {
      if (directory.is(parameters[index].kind, act.arguments[index])) {
        complete(act, index + 1, wanted);
      }
      return;
    }
    for (const Symbol candidate : directory.members(parameters[index].kind)) {
      if (++considered_ > task_.settings.acts) return;
      act.arguments[index] = candidate;
      complete(act, index + 1, wanted);
    }
  }

  void consider(const Act& act, const Condition& wanted) {
    const std::vector<bool>& changeable = task_.repertoire.changeable;
    const auto [known, is_new] = prospects_.try_emplace(act);
    if (is_new) known->second = forecast(act, situation_, task_.experience, changeable);
    for (const Prospect& prospect : known->second) {
      if (prospect.key != wanted.key || prospect.what.part == Part::failure ||
          !prospect.serves(wanted, situation_)) {
        continue;
      }
      const Prospect* conditional = prospect.when.free() ? nullptr : &prospect;
      if (!drafted_.emplace(act, conditional).second) continue;
      Ways ways = ways_to_do(act, situation_, changeable);
      ways.require(prospect.when);
      add_drafts(act, ways, conditional);
    }
  }

  void add_drafts(const Act& act, const Ways& ways, const Prospect* brought_about) {
    problem_.cut_short = problem_.cut_short || ways.cut_short;
    for (const Requirement& way : ways.any_of) {
      if (++considered_ > task_.settings.acts ||
          problem_.conditions.size() + way.size() > Problem::max_conditions) {
        problem_.cut_short = true;
        return;
      }
      Draft& draft = drafts_.emplace_back(Draft{act, {}, brought_about});
      draft.needs.reserve(way.size());
      for (const Condition& condition : way) draft.needs.push_back(number(condition));
    }
  }

  ConditionId number(const Condition& condition) {
    std::vector<Condition>& all = problem_.conditions;
    const auto id = static_cast<ConditionId>(std::ranges::find(all, condition) - all.begin());
    if (id == all.size()) all.push_back(condition);
    return id;
  }

  void add_option(const Draft& draft) {
    const ConditionSet none(problem_.conditions.size());
    Option option{draft.act, none, none, none, none};
    for (const ConditionId id : draft.needs) option.needs.set(id);
    if (draft.act.actor) {
      for (const Prospect& prospect : prospects_.at(draft.act)) {
        const bool reliable = prospect.when.free() || &prospect == draft.brought_about;
        if (prospect.chance == 0 || !(reliable || prospect.applies_now)) continue;
        note_dangers(prospect, option);
        // A plan takes its steps to work. When one does not, she plans again.
        if (prospect.what.part != Part::failure) note_effect(prospect, reliable, option);
      }
      if (draft.act.actor != situation_.beliefs.self) {
        option.cooperation = task_.experience.chance_of(
            {draft.act.action, Part::cooperation, 0, draft.act.actor}, task_.settings.cooperation);
      }
    }
    if (!is_shunned(option)) problem_.options.push_back(std::move(option));
  }

  void note_effect(const Prospect& prospect, bool reliable, Option& option) const {
    for (std::size_t id = 0; id < problem_.conditions.size(); ++id) {
      const Condition& condition = problem_.conditions[id];
      if (condition.key != prospect.key) continue;
      const bool serves = prospect.serves(condition, situation_);
      if (serves && !reliable) continue;
      option.gives[id] = serves;
      if (prospect.certain) option.spoils[id] = !serves;
      option.risks[id] = !serves && !prospect.certain;
      if (prospect.chance < 1) {
        option.odds.insert(option.odds.begin(), {static_cast<ConditionId>(id), prospect.chance});
      }
    }
  }

  void note_dangers(const Prospect& prospect, Option& option) const {
    const auto is_undone = [&](const Condition& condition) {
      return condition.key == prospect.key && !condition.met_by(prospect.value);
    };
    for (const Protection& protection : task_.protections) {
      if (std::ranges::any_of(protection.conditions, is_undone)) {
        option.dangers.push_back({protection.interest, prospect.chance});
      }
    }
  }

  [[nodiscard]] bool is_shunned(const Option& option) const {
    const auto reaches = [](const Danger& danger, const Danger& limit) {
      return danger.interest == limit.interest && danger.chance >= limit.chance;
    };
    return std::ranges::find_first_of(option.dangers, task_.shunned, reaches) !=
           option.dangers.end();
  }

  const Task& task_;
  const Situation& situation_;
  Problem problem_;
  std::map<Act, std::vector<Prospect>> prospects_;
  std::set<std::pair<Act, const Prospect*>> drafted_;
  std::vector<Draft> drafts_;
  std::size_t considered_ = 0;
};

}  // namespace

Problem formulate(const Task& task) { return Formulation(task).run(); }

}  // namespace troupe
