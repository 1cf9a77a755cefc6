#include "agents/mind/customs.h"

#include <algorithm>
#include <cmath>

#include "agents/mind/appetite.h"

namespace troupe {
namespace {

/// Tries everybody and everything in each of a ritual's roles.
class Casting {
 public:
  Casting(const Outlook& outlook, const Culture& culture, const Custom& custom,
          std::vector<Opening>& found)
      : outlook_(outlook),
        around_(outlook.surroundings),
        ritual_(around_.rules.actions[custom.ritual]),
        culture_(culture),
        custom_(custom),
        found_(found) {}

  void fill(Act event, std::size_t role) {
    if (role == max_act_arguments || role == ritual_.parameters.size()) return consider(event);
    const KindId kind = ritual_.parameters[role].kind;
    for (const Symbol name :
         kind == KindId::cast ? around_.present : around_.directory.members(kind)) {
      if (name != outlook_.self && begins_every_form(role)) continue;
      const bool is_absent =
          is_person(name) && (!around_.is_present(name) || around_.is_busy(name));
      if (is_absent || std::ranges::count(std::span(event.arguments).first(role), name) > 0)
        continue;
      event.arguments[role] = name;
      fill(event, role + 1);
    }
  }

 private:
  [[nodiscard]] bool begins_every_form(std::size_t role) const {
    return std::ranges::all_of(
        custom_.forms, [&](const Custom::Form& form) { return form.steps[0].role == role; });
  }

  [[nodiscard]] bool is_person(Symbol name) const {
    return around_.directory.is(KindId::cast, name);
  }

  /// Between the highest and the lowest who have a role.
  [[nodiscard]] double gap_in_rank(const Act& event) const {
    double lowest = 1;
    double highest = 0;
    for (const Symbol name : event.arguments) {
      if (!is_person(name)) continue;
      lowest = std::min(lowest, outlook_.rank_of(name));
      highest = std::max(highest, outlook_.rank_of(name));
    }
    return highest - lowest;
  }

  void consider(const Act& event) {
    const auto is_native = [&](Symbol name) {
      return is_person(name) && &around_.culture_of(name) == &culture_;
    };
    if (std::ranges::count(event.arguments, outlook_.self) == 0) return;
    Evaluator evaluator(outlook_, frame_of(event));
    if (!evaluator.holds(ritual_.condition) || !evaluator.holds(custom_.condition) ||
        std::ranges::none_of(event.arguments, is_native))
      return;
    const Custom::Form& form = culture_.form_of(custom_, gap_in_rank(event));
    if (event.arguments[form.steps[0].role] != outlook_.self) return;

    const auto plainly = [&](const ActClause& clause, Symbol actor) {
      Act act = evaluator.act(clause, actor);
      act.manner = event.manner;
      return act;
    };
    Rite rite{event, culture_.name};
    for (const Custom::Step& step : form.steps) {
      if (!is_person(event.arguments[step.role])) return;
      rite.steps.push_back(plainly(step.act, event.arguments[step.role]));
    }
    if (custom_.chorus) rite.chorus = plainly(custom_.chorus->act, {});
    found_.push_back({&culture_, &custom_, std::move(rite)});
  }

  const Outlook& outlook_;
  const Surroundings& around_;
  const Action& ritual_;
  const Culture& culture_;
  const Custom& custom_;
  std::vector<Opening>& found_;
};

}  // namespace

bool knows_custom(const Outlook& outlook, const Culture& culture, const Custom& custom,
                  const Act& event) {
  return culture.name == outlook.culture().name ||
         std::ranges::count(outlook.agent.lessons, Lesson{culture.name, custom.ritual}) > 0 ||
         Evaluator(outlook, frame_of(event)).holds(custom.known);
}

bool knows_rite(const Outlook& outlook, const Rite& rite) {
  const Culture& culture = outlook.surroundings.culture_of(rite.culture);
  const Custom* custom = culture.custom_for(rite.event.action);
  return custom != nullptr && knows_custom(outlook, culture, *custom, rite.event);
}

void learn_custom(Mind& witness, const Act& act) {
  const std::optional<Rite>& rite = witness.outlook.surroundings.conversation.rite;
  if (!rite || rite->event.action != act.action || rite->culture == witness.outlook.culture().name)
    return;
  const Lesson lesson{rite->culture, act.action};
  if (std::ranges::count(witness.agent.lessons, lesson) == 0)
    witness.agent.lessons.push_back(lesson);
}

std::vector<Opening> openings(const Outlook& outlook) {
  const Surroundings& around = outlook.surroundings;
  std::vector<Opening> found;
  if (around.conversation.rite) return found;
  for (const Culture& culture : around.rules.cultures) {
    const auto belongs = [&](Symbol who) { return around.culture_of(who).name == culture.name; };
    if (std::ranges::none_of(around.present, belongs)) continue;
    for (const Custom& custom : culture.customs) {
      const Act event{custom.ritual, outlook.self, around.rules.actions[custom.ritual].manners[0]};
      Casting(outlook, culture, custom, found).fill(event, 0);
    }
  }
  std::ranges::stable_partition(
      found, [&](const Opening& each) { return each.culture == &outlook.culture(); });
  return found;
}

double urge_to_begin(const Outlook& outlook, const Opening& opening) {
  const Rules& rules = outlook.surroundings.rules;
  Evaluator evaluator(outlook, frame_of(opening.rite.event));
  if (opening.custom->urge) return std::min(evaluator.number(*opening.custom->urge), 1.0);
  if (!outlook.agent.needs) return 0;
  const MotivationSettings& settings = rules.settings.motivation;
  const double utility =
      utility_of(outlook, shares_of(rules.stakes[opening.custom->ritual].on_success, evaluator));
  return utility < settings.worthwhile
             ? 0
             : std::min(settings.desirability * utility / full_scale, 1.0);
}

}  // namespace troupe
