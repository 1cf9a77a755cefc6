// Finds the acts that bear on a goal, by matching the actions' effects against what is needed.
#include <algorithm>
#include <map>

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
    add_drafts({}, task_.goal, {});
    for (std::size_t next = 0; next < problem_.conditions.size() && !exhausted(); ++next) {
      const Condition wanted = problem_.conditions[next];
      find_providers(wanted, task_.repertoire.own, situation_.beliefs.self);
      for (const Symbol other : helpers()) {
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
    std::span<const Consequence> consequences;
  };
  struct Known {
    Forecast forecast;
    std::vector<bool> drafted;  ///< For each of its cases.
  };

  /// Working out this many of an act's effects counts as considering one more act.
  static constexpr std::size_t effects_for_an_act = 8;

  [[nodiscard]] bool exhausted() const { return considered_ > task_.acts; }

  /// If she can travel, she may find any of the cast somewhere.
  [[nodiscard]] std::span<const Symbol> helpers() const {
    if (task_.repertoire.others.empty()) return {};
    return task_.repertoire.travels ? situation_.beliefs.directory.members(KindId::cast)
                                    : situation_.present;
  }

  void find_providers(const Condition& wanted, std::span<const ActionId> ids, Symbol actor) {
    for (const ActionId id : ids) {
      const Action& action = situation_.actions[id];
      const bool in_manner =
          actor == situation_.beliefs.self && std::ranges::count(action.manners, task_.manner) > 0;
      const Act blank{id, actor, in_manner ? task_.manner : action.manners[0]};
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
      if (++considered_ > task_.acts) return;
      act.arguments[index] = candidate;
      complete(act, index + 1, wanted);
    }
  }

  void consider(const Act& act, const Condition& wanted) {
    const auto is_it = [&](const Act& barred) { return barred.same_deed(act); };
    if (exhausted() || std::ranges::any_of(task_.barred, is_it)) return;
    const auto [entry, is_new] = known_.try_emplace(act);
    auto& [foreseen, drafted] = entry->second;
    if (is_new) {
      foreseen = forecast(act, situation_, task_.experience, task_.repertoire);
      drafted.resize(foreseen.cases.size());
      considered_ += 1 + foreseen.work / effects_for_an_act;
      problem_.cut_short = problem_.cut_short || foreseen.cut_short;
    }
    const auto provides = [&](const Consequence& consequence) {
      return consequence.key == wanted.key && consequence.what.part != Part::failure &&
             consequence.serves(wanted, situation_);
    };
    for (std::size_t index = 0; index < drafted.size(); ++index) {
      const auto& [ways, consequences] = foreseen.cases[index];
      if (drafted[index] || std::ranges::none_of(consequences, provides)) continue;
      drafted[index] = true;
      add_drafts(act, ways, consequences);
    }
  }

  void add_drafts(const Act& act, const Ways& ways, std::span<const Consequence> consequences) {
    problem_.cut_short = problem_.cut_short || ways.cut_short;
    for (const Requirement& way : ways.any_of) {
      considered_ += 1 + consequences.size() / effects_for_an_act;
      if (exhausted() || problem_.conditions.size() + way.size() > Problem::max_conditions) {
        problem_.cut_short = true;
        return;
      }
      Draft& draft = drafts_.emplace_back(Draft{act, {}, consequences});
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
    for (const Consequence& consequence : draft.consequences) {
      if (consequence.chance == 0) continue;
      note_dangers(consequence, option);
      // A plan takes its steps to work. When one does not, she plans again.
      if (consequence.what.part != Part::failure) note_effect(consequence, option);
    }
    if (draft.act.actor && draft.act.actor != situation_.beliefs.self) {
      option.cooperation = task_.experience.chance_of(
          {draft.act.action, Part::cooperation, 0, draft.act.actor}, task_.settings.cooperation);
    }
    if (!is_shunned(option)) problem_.options.push_back(std::move(option));
  }

  void note_effect(const Consequence& consequence, Option& option) const {
    for (std::size_t id = 0; id < problem_.conditions.size(); ++id) {
      const Condition& condition = problem_.conditions[id];
      if (condition.key != consequence.key) continue;
      const bool serves = consequence.serves(condition, situation_);
      if (serves || consequence.certain) option.gives[id] = serves;
      if (consequence.certain) option.spoils[id] = !serves;
      if (option.gives[id] && !serves) continue;
      option.risks[id] = !serves && !consequence.certain;
      if (consequence.chance < 1) {
        option.odds.insert(option.odds.begin(), {static_cast<ConditionId>(id), consequence.chance});
      }
    }
  }

  void note_dangers(const Consequence& consequence, Option& option) const {
    const auto is_undone = [&](const Condition& condition) {
      return condition.key == consequence.key && !condition.met_by(consequence.value);
    };
    for (const Protection& protection : task_.protections) {
      if (std::ranges::any_of(protection.conditions, is_undone)) {
        option.dangers.push_back({protection.interest, consequence.chance});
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
  std::map<Act, Known> known_;
  std::vector<Draft> drafts_;
  std::size_t considered_ = 0;
};

}  // namespace

Problem formulate(const Task& task) { return Formulation(task).run(); }

}  // namespace troupe
