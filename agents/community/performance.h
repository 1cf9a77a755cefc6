// Plays an act on a scene. Rehearsals and real turns both come through here.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "agents/community/beat.h"
#include "agents/community/bid.h"
#include "agents/mind/pursuit.h"

namespace troupe {

/// What followed from an act, besides the changes to the scene itself.
struct Consequences {
  struct Outburst {
    Symbol motive;
    EmotionType emotion{};
    CopyOnWrite<Agent> speaker;  ///< As she was just before it.
    Beat beat;

    bool operator==(const Outburst&) const = default;
  };
  struct Ritual {
    Act event;
    Symbol culture;
    std::optional<Beat> end;    ///< Empty as it begins.
    std::optional<Act> missed;  ///< The step that was due, if it was botched.

    bool operator==(const Ritual&) const = default;
  };
  struct ArcStep {
    std::size_t arc = 0;  ///< Into the scene's arcs.
    std::size_t from = 0;

    bool operator==(const ArcStep&) const = default;
  };
  struct MilestoneStep {
    std::size_t arc = 0;  ///< Into the scene's arcs.
    std::size_t milestone = 0;

    bool operator==(const MilestoneStep&) const = default;
  };

  Beat beat;
  Occasion occasion = Occasion::news;
  std::vector<Ritual> rituals;
  std::vector<Outburst> outbursts;
  Symbol runaway;  ///< The motive at which a chain of outbursts had to be cut, if one had.
  std::vector<ArcStep> arc_steps;
  std::vector<MilestoneStep> milestone_steps;

  bool operator==(const Consequences&) const = default;
};

/// A turn as it was played on a private scene, ready to be committed or thrown away.
struct Performance {
  Scene scene;
  Consequences consequences;

  bool operator==(const Performance&) const = default;
};

/// Gives the turn to the act's actor and starts the act. One that takes no time also resolves.
Performance perform(Scene scene, std::span<const Bid> bids, const Act& act);

/// Resolves the timed act that `actor` is in the middle of. Luck decides unless `failed` is given.
Performance finish_undertaking(Scene scene, Symbol actor, std::optional<bool> failed = {});

/// Lets the scene respond to a beat: a rite goes on, debts lapse, minds reflect and burst out, and
/// arcs move.
Performance follow_through(Scene scene, Beat beat, Occasion occasion = Occasion::news);

/// Drops the debts that no longer stand, and those of players who are away.
void review_debts(Scene& scene);

}  // namespace troupe
