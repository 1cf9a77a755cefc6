#include "agents/community/intervention.h"

#include <algorithm>

#include "agents/community/narrator.h"
#include "agents/community/players_marks.h"
#include "agents/mind/attention.h"
#include "agents/mind/methods.h"
#include "agents/mind/prospects.h"

namespace troupe {
namespace {

using EffectorSort = Effector::Sort;

bool is_ready(const Effector& effector, const EffectorUse& use, const ArcProgress& progress,
              std::uint64_t turn) {
  return (!effector.times || use.times < *effector.times) &&
         (use.times == 0 || turn >= use.last_turn + effector.rest) &&
         (effector.states.empty() || std::ranges::count(effector.states, progress.state) > 0);
}

bool is_within_reach(const Scene& scene, const Effector& effector, Symbol who) {
  const Agent* agent = scene.find_agent(who);
  if (agent == nullptr) return !effector.who || effector.sort == EffectorSort::stage;
  return agent->controller == Controller::mind && agent->place == scene.place().name;
}

/// Does what a lever says to a scene.
class Surgery {
 public:
  Surgery(const Scene& original, const Lever& lever)
      : effector_(effector_of(original, lever)),
        narrator_(original, &original.arcs[lever.arc]),
        evaluator_(narrator_, lever.frame),
        result_{.lever = lever, .performance = {original}} {
    for (const ActClause& clause : effector_.acts) {
      Act& act = result_.acts.emplace_back(evaluator_.act(clause, lever.who));
      act.manner = original.scenario().rules.actions[act.action].manners[0];
    }
  }

  /// Returns whether it has changed anything.
  bool operate() {
    const Symbol who = result_.lever.who;
    if (effector_.sort == EffectorSort::second_choice) return true;
    if (effector_.sort == EffectorSort::stage) return stage_event();
    if (!who) return set_world();
    Mind mind(scene().edit_agent(who), scene().surroundings(), beat().stir);
    if (effector_.sort == EffectorSort::set) return set_beliefs(mind);
    if (effector_.sort == EffectorSort::add_goal || effector_.sort == EffectorSort::add_plan) {
      return implant(mind);
    }
    return uproot(mind);
  }

  Intervention& result() { return result_; }
  Scene& scene() { return result_.performance.scene; }
  Beat& beat() { return result_.performance.consequences.beat; }

 private:
  bool stage_event() {
    const Act& event = result_.acts[0];
    const std::vector<Parameter>& parameters =
        scene().scenario().rules.actions[event.action].parameters;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      if (!narrator_.directory.is(parameters[index].kind, event.arguments[index])) return false;
    }
    beat() = enact(scene(), event, false, scene().place().present);
    return true;
  }

  bool set_world() {
    result_.facts = beat().facts = affect_world(scene(), effector_.effects, result_.lever.frame);
    for (CopyOnWrite<Agent>& agent : scene().agents) {
      for (const Fact& fact : result_.facts)
        agent.edit().beliefs.set({fact.key, agent->name, fact.value});
    }
    return !result_.facts.empty();
  }

  bool set_beliefs(Mind& mind) {
    Evaluator in_her_mind(mind.outlook, result_.lever.frame);
    for (const Effect& effect : effector_.effects) {
      in_her_mind.apply(effect, [&](const FactKey& key, Value value) {
        const Fact* held = mind.outlook.find(key);
        const double certainty = in_her_mind.certainty(effect);
        const bool is_as_sure =
            !effect.certainty || certainty == (held != nullptr ? held->certainty : 0);
        if (is_as_sure && (certainty == 0 || mind.outlook.value_of(key) == value)) return;
        mind.conclude(key, value, certainty);
        result_.facts.push_back({key, {}, mind.outlook.value_of(key)});
      });
    }
    return !result_.facts.empty();
  }

  Aim aim() {
    Aim aim{effector_.goal};
    std::ranges::transform(effector_.goal_arguments, aim.arguments.begin(),
                           [&](const Expression& argument) { return evaluator_.name(argument); });
    return aim;
  }

  bool implant(Mind& mind) {
    const Aim wanted = result_.aim.emplace(aim());
    Agenda& agenda = mind.agent.agenda;
    const bool has_it = std::ranges::count(agenda.intentions, wanted, &Intention::aim) > 0;
    if (!has_it && !adopt(mind, wanted)) return false;
    std::erase_if(agenda.lapses, [&](const Agenda::Lapse& lapse) { return lapse.aim == wanted; });
    if (effector_.sort == EffectorSort::add_goal) return !has_it;
    give_steps(mind, *std::ranges::find(agenda.intentions, wanted, &Intention::aim), result_.acts);
    return true;
  }

  /// A goal that she was advised to pursue is left alone, since that is how players steer a mind.
  bool uproot(Mind& mind) {
    Agenda& agenda = mind.agent.agenda;
    const Aim named = aim();
    const auto intention = std::ranges::find_if(agenda.intentions, [&](const Intention& each) {
      return effector_.goal_arguments.empty() ? each.aim.goal == named.goal : each.aim == named;
    });
    if (intention == agenda.intentions.end() || agenda.record(named.goal).success_shift > 0)
      return false;
    result_.aim = intention->aim;
    const Time now = scene().now;
    if (effector_.sort == EffectorSort::drop_plan) {
      const Plan::Step* step = next_step(mind.outlook, *intention);
      if (step != nullptr) agenda.bar(result_.acts.emplace_back(step->act), now);
      return !result_.acts.empty();
    }
    mind.think(Thought::Sort::dropped, intention->aim);
    lose_the_prospect(mind, *intention);
    agenda.lapses.push_back({intention->aim, now + mind.rules.settings.planning.retry});
    agenda.intentions.erase(intention);
    return true;
  }

  const Effector& effector_;
  Narrator narrator_;
  Evaluator evaluator_;
  Intervention result_;
};

/// Whether a step of the plan that she now has for the aim would reverse what a player decided.
bool plans_to_reverse(const Scene& scene, Symbol who, const Aim& aim) {
  const std::vector<Intention>& intentions = scene.find_agent(who)->agenda.intentions;
  const auto intention = std::ranges::find(intentions, aim, &Intention::aim);
  if (intention == intentions.end() || !intention->plan) return false;
  Scene later = scene;
  return std::ranges::any_of(intention->plan->steps, [&](const Plan::Step& step) {
    affect_world(later, scene.scenario().rules.actions[step.act.action].effects,
                 frame_of(step.act));
    return !decisions_reversed(scene, later).empty();
  });
}

std::vector<Lever> ready_effectors_gentlest_first(const Scene& scene) {
  std::vector<Lever> ready;
  for (std::size_t arc = 0; arc < scene.arcs.size(); ++arc) {
    const ArcProgress& progress = scene.arcs[arc].progress;
    for (std::size_t index = 0; index < progress.uses.size(); ++index) {
      if (is_ready(effector_of(scene, {arc, index}), progress.uses[index], progress, scene.turn))
        ready.push_back({arc, index});
    }
  }
  std::ranges::stable_sort(ready, {},
                           [&](const Lever& lever) { return effector_of(scene, lever).force; });
  return ready;
}

}  // namespace

const Effector& effector_of(const Scene& scene, const Lever& lever) {
  return scene.scenario().arcs[scene.arcs[lever.arc].index].effectors[lever.effector];
}

std::vector<Lever> levers_at_hand(const Scene& scene, std::size_t most) {
  std::vector<Lever> levers;
  for (const Lever& unbound : ready_effectors_gentlest_first(scene)) {
    const Effector& effector = effector_of(scene, unbound);
    const Narrator narrator(scene, &scene.arcs[unbound.arc]);
    Evaluator evaluator(narrator);
    if (levers.size() == most || !evaluator.holds(effector.condition)) continue;
    evaluator.each(effector.loop, [&] {
      const Symbol who = effector.who ? evaluator.name(*effector.who) : Symbol{};
      if (is_within_reach(scene, effector, who))
        levers.push_back({unbound.arc, unbound.effector, evaluator.frame(), who});
      return levers.size() < most;
    });
  }
  return levers;
}

std::optional<Intervention> pull(const Scene& scene, const Lever& lever) {
  Surgery surgery(scene, lever);
  if (!surgery.operate() || undoes_marks(scene, surgery.scene())) return std::nullopt;
  Intervention& result = surgery.result();
  EffectorUse& use = surgery.scene().arcs[lever.arc].progress.uses[lever.effector];
  use = {use.times + 1, scene.turn};
  if (effector_of(scene, lever).sort != EffectorSort::second_choice)
    result.performance = follow_through(std::move(surgery.scene()), std::move(surgery.beat()));
  if (result.aim && plans_to_reverse(result.performance.scene, lever.who, *result.aim))
    return std::nullopt;
  return std::move(result);
}

}  // namespace troupe
