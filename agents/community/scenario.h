// A compiled scenario: everything about a story that never changes. Communities share one.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "agents/community/chapter.h"
#include "agents/community/drama_model.h"
#include "agents/community/production.h"
#include "agents/community/provenance.h"
#include "agents/language/script.h"
#include "agents/mind/agent.h"
#include "agents/mind/rules.h"
#include "agents/understanding/reading.h"

namespace troupe {

struct FloorSettings {
  Duration window = std::chrono::milliseconds(500);  ///< From an auction's first bid to its close.
  Duration turn = std::chrono::seconds(4);           ///< How long an action lasts unless it says.
  Duration patience = std::chrono::seconds(30);      ///< How long the floor waits for a player.
  Duration patience_for_programs = std::chrono::seconds(5);  ///< Past the close of an auction.
};

struct ManagerSettings {
  bool enabled = true;
  std::uint32_t depth = 1;     ///< How many turns it looks ahead, the one on offer included.
  std::uint32_t budget = 100;  ///< How many turns it may rehearse for one, beyond the bids.
  bool effectors = true;
  double tolerance = 0;           ///< Harm up to this is let pass.
  double stalling_harm = 0.01;    ///< Of a turn that makes no progress once patience has run out.
  double undesirable_harm = 100;  ///< Of entering an undesirable state, or missing a milestone.
};

/// A way to play a role with nobody at the keyboard, for trying a story out.
struct Bot {
  struct Liking {
    ActPattern act;
    double weight = 0;
  };

  std::string name;
  std::vector<Liking> likings;
  bool likes_anything = false;
  double cuts_in = 0;  ///< The chance that it asks for a turn when nobody is waiting for it.
};

/// A number that an author wants to know of each run of a batch.
struct Measure {
  enum class Over : std::uint8_t { end, min, max, mean, first };

  std::string name;
  Over over = Over::end;
  Expression value;
};

struct Scenario {
  std::string title;
  std::shared_ptr<const Directory> directory;
  std::vector<Symbol> names;  ///< Those that the author has declared, which a game may use.
  Rules rules;
  Script script;
  Grammar grammar;
  Grammar orders;  ///< What a player can tell her stand-in.
  Passage opening;
  Passage closing;

  std::vector<Agent> cast;  ///< As they start, in the order of the kind `cast`.
  Symbol player_role;       ///< The role that a player takes unless she names another.
  std::vector<Episode> backstory;
  FactTable secrets;  ///< True in the world at the start, and not common knowledge.

  std::vector<Chapter> chapters;
  std::vector<Arc> arcs;
  Expression end_condition = Expression::of(false);

  FloorSettings floor;
  ManagerSettings manager;
  std::vector<Bot> bots;
  Production production;
  std::vector<Measure> measures;
  Provenance provenance;

  [[nodiscard]] bool has_never_rules() const {
    return std::ranges::any_of(arcs, [](const Arc& arc) { return !arc.never.empty(); });
  }

  [[nodiscard]] Idiom idiom() const { return {grammar, *directory, rules.actions}; }
  [[nodiscard]] Idiom idiom_of_orders() const { return {orders, *directory, rules.actions, true}; }
};

}  // namespace troupe
