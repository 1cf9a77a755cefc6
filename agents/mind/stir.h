// What has just gone on inside some minds, for events to tell of.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "agents/affect/appraisal.h"
#include "agents/affect/emotion.h"
#include "agents/logic/facts.h"
#include "agents/motivation/drives.h"
#include "agents/planning/agenda.h"
#include "agents/recall/episode.h"
#include "agents/social/relation_change.h"

namespace troupe {

struct Felt {
  Symbol agent;
  Emotion emotion;  ///< With the intensity that this occasion alone gave it.

  bool operator==(const Felt&) const = default;
};

struct DriveChange {
  Symbol agent;
  Drive drive{};
  double before = 0;
  double after = 0;

  bool operator==(const DriveChange&) const = default;
};

/// A turn that one of her goals has taken.
struct Thought {
  enum class Sort : std::uint8_t {
    heeded,    ///< She has taken advice, so the goal matters more.
    adopted,   ///< It has become an intention.
    planned,   ///< She has a plan for it,
    repaired,  ///< or has had to find new steps.
    braved,    ///< She accepts that the plan may cost her an interest.
    wished,    ///< She tells herself that a threat is less likely than it is.
    balked,    ///< She drops one plan from fear, and looks for another.
    // Each of these ends the intention.
    achieved,
    failed,    ///< Its `fails` condition has come true.
    daunted,   ///< Every plan frightens her more than the goal draws her.
    hopeless,  ///< No plan is likely enough, or others have kept her waiting too often.
    no_plan,
    budget_spent,
    going_in_circles,  ///< Plan after plan has brought her no nearer.
    dropped,           ///< The need or the occasion has passed.
    // These are in place of a plan.
    habitual,       ///< She does what has worked before.
    experimenting,  ///< She tries something, to see what it does.
  };

  Symbol agent;
  Sort sort{};
  Aim aim;
  std::vector<Act> steps;  ///< Of the plan concerned, if there is one,
  double probability = 0;  ///< and its chance of success.
  Symbol interest;         ///< The one that is threatened, if any.
  double dread = 0;        ///< The intensity of her fear for it,
  double pull = 0;  ///< and of her hope or fear for the goal, which she weighed that against.
  bool is_warning = false;  ///< It is the first sign of a fault in the goal's rules.

  bool operator==(const Thought&) const = default;
};

/// As authors spell them, in the order of `Thought::Sort`.
inline constexpr std::array<std::string_view, 17> thought_names{
    "heeded",       "adopted",          "planned", "repaired", "braved",       "wished",
    "balked",       "achieved",         "failed",  "daunted",  "hopeless",     "no_plan",
    "budget_spent", "going_in_circles", "dropped", "habitual", "experimenting"};

/// Which rules have made what of an act. Only explanations and coverage read it.
struct Workings {
  struct Appraised {
    Symbol agent;
    Act act;        ///< The one that she has witnessed, or one that it has told her of.
    Symbol reason;  ///< The reaction that judged it or, if only her drives did, the action.
    Appraisal appraisal;

    bool operator==(const Appraised&) const = default;
  };

  /// A belief that she has come to.
  struct Inference {
    Symbol agent;
    Symbol reaction;  ///< None if she was told.
    FactKey key;

    bool operator==(const Inference&) const = default;
  };

  std::vector<Symbol> reactions;  ///< Each time that one has fitted.
  std::vector<Appraised> appraisals;
  std::vector<Inference> inferences;

  bool operator==(const Workings&) const = default;
};

struct Stir {
  std::vector<RelationChange> relations;
  std::vector<Felt> emotions;
  std::vector<Thought> thoughts;
  std::vector<DriveChange> drives;
  std::vector<Episode> episodes;
  std::vector<Reminder> reminders;
  Workings workings;

  /// The strongest emotion that it has given her, if that is strong enough to show.
  [[nodiscard]] const Felt* showing(Symbol agent, double visible) const {
    const Felt* strongest = nullptr;
    for (const Felt& felt : emotions) {
      if (felt.agent != agent || felt.emotion.intensity < visible) continue;
      if (strongest == nullptr || felt.emotion.intensity > strongest->emotion.intensity)
        strongest = &felt;
    }
    return strongest;
  }

  bool operator==(const Stir&) const = default;
};

}  // namespace troupe
