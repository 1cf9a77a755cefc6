#include "agents/mind/instinct.h"

#include <algorithm>
#include <cmath>

namespace troupe {
namespace {

double scaled(double variable) { return std::clamp(variable, -full_scale, full_scale); }

std::vector<Share> shares_in(const Outlook& outlook, const Act& act, bool failed) {
  if (!outlook.agent.needs) return {};
  const ActionStakes& stakes = outlook.surroundings.rules.stakes[act.action];
  Evaluator evaluator(outlook, frame_of(act));
  return shares_of(failed ? stakes.on_failure : stakes.on_success, evaluator);
}

/// The desirability of the share for whoever has it, as far as she can tell.
double fortune_of(const Outlook& outlook, const Share& share) {
  const PerDrive before = outlook.levels_of(share.who);
  const PerDrive after =
      after_effects(before, share.effects, outlook.personality().constitution.weights);
  return scaled(outlook.surroundings.rules.settings.motivation.desirability *
                easing(before, after));
}

Appraisal appraise(const Outlook& outlook, const Act& act, bool failed,
                   std::span<const Share> shares) {
  const Culture& culture = outlook.culture();
  Appraisal appraisal;
  double for_doer = 0;
  double for_others = 0;
  for (const Share& share : shares) {
    const double fortune = fortune_of(outlook, share);
    if (share.who == act.actor) {
      for_doer = fortune;
    } else {
      for_others +=
          fortune * culture.deference(outlook.rank_of(share.who) - outlook.rank_of(act.actor));
    }
    if (share.who == outlook.self) {
      appraisal.desirability = fortune;
    } else if (std::abs(fortune) > std::abs(appraisal.for_other)) {
      appraisal.for_other = fortune;
      appraisal.other = share.who;
    }
  }

  // What touches nobody else is the doer's own affair, and a mishap earns no praise.
  if (for_others != 0 && outlook.directory.is(KindId::cast, act.actor)) {
    const double praise = scaled(culture.praiseworthiness(for_doer, for_others));
    appraisal.praiseworthiness = failed ? std::min(praise, 0.0) : praise;
  }

  if (appraisal.desirability != 0) {
    appraisal.for_other = 0;  // She has her own fortune to think of.
  } else if (appraisal.other) {
    const double goodwill = 2 * culture.care(outlook.liking_for(appraisal.other)) - 1;
    appraisal.desirability =
        appraisal.for_other * goodwill * outlook.surroundings.rules.settings.motivation.sympathy;
  }
  return appraisal;
}

/// Whether the act is the end of a ritual that was being done in her own culture's way.
bool ends_own_rite(const Outlook& outlook, const Act& act) {
  const std::optional<Rite>& rite = outlook.surroundings.conversation.rite;
  return rite && rite->event.action == act.action && rite->culture == outlook.culture().name;
}

double propriety(const Outlook& outlook, const Act& act, bool failed) {
  if (!ends_own_rite(outlook, act)) return 0;
  const CultureSettings& settings = outlook.surroundings.rules.settings.culture;
  return (failed ? -settings.blame : settings.praise) * outlook.culture().strictness();
}

/// Somebody of another culture is strange at first, and so is all that she is unfamiliar with.
double meet(Mind& witness, const Act& act) {
  const Outlook& outlook = witness.outlook;
  const Surroundings& around = outlook.surroundings;
  const bool is_foreigner =
      around.is_present(act.actor) && around.culture_of(act.actor).name != outlook.culture().name &&
      std::ranges::count(witness.agent.acquaintances, act.actor, &Acquaintance::who) == 0;
  const auto comes_up = [&](Symbol name) {
    return name == act.actor || name == around.place ||
           name == around.rules.actions[act.action].name ||
           std::ranges::count(act.arguments, name) > 0;
  };
  return static_cast<double>(std::erase_if(witness.agent.unfamiliar, comes_up)) +
         (is_foreigner ? 1 : 0);
}

/// What the act costs her certainty.
double disquiet(Mind& witness, const Act& act, bool failed) {
  const Outlook& outlook = witness.outlook;
  const MotivationSettings& settings = witness.rules.settings.motivation;
  double surprise = 0;
  if (failed && ends_own_rite(outlook, act)) {
    surprise = 1;
  } else if (failed && act.actor == outlook.self) {
    const std::optional<Expression>& success = witness.rules.actions[act.action].success;
    surprise =
        success ? std::clamp(Evaluator(outlook, frame_of(act)).number(*success), 0.0, 1.0) : 1;
  }
  return surprise * settings.surprise + meet(witness, act) * settings.novelty;
}

}  // namespace

Appraisal imagine(const Outlook& outlook, const Act& act, bool failed) {
  return appraise(outlook, act, failed, shares_in(outlook, act, failed));
}

Appraisal undergo(Mind& witness, const Act& act, bool failed) {
  const Outlook& outlook = witness.outlook;
  const Surroundings& around = outlook.surroundings;
  if (!witness.agent.needs && !around.conversation.rite) return {};
  std::vector<Share> shares = shares_in(outlook, act, failed);
  std::erase_if(shares, [&](const Share& share) {
    return share.who != outlook.self && !around.is_present(share.who);
  });
  Appraisal appraisal = appraise(outlook, act, failed, shares);
  appraisal.praiseworthiness = scaled(appraisal.praiseworthiness + propriety(outlook, act, failed));
  if (!witness.agent.needs) return appraisal;

  const Share shock{
      outlook.self,
      PerDrive::only(Drive::certainty, -std::min(disquiet(witness, act, failed), satiety))};
  appraisal.desirability = scaled(appraisal.desirability + fortune_of(outlook, shock));
  witness.affect_drives(shock);
  if (around.is_present(act.actor)) witness.affect_drives({act.actor});  // Now an acquaintance.
  for (const Share& share : shares) witness.affect_drives(share);
  return appraisal;
}

void be_surprised(Mind& mind, double surprise) {
  if (surprise == 0) return;
  const double cost = surprise * mind.rules.settings.motivation.surprise;
  mind.affect_drives({mind.agent.name, PerDrive::only(Drive::certainty, -cost)});
}

Appraisal combine(Appraisal authored, const Appraisal& derived) {
  authored.desirability = scaled(authored.desirability + derived.desirability);
  authored.praiseworthiness = scaled(authored.praiseworthiness + derived.praiseworthiness);
  if (authored.for_other == 0) {
    authored.for_other = derived.for_other;
    authored.other = derived.other;
  }
  return authored;
}

}  // namespace troupe
