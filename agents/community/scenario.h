// A compiled scenario: everything about a story that never changes. Communities share one.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "agents/community/chapter.h"
#include "agents/community/drama_model.h"
#include "agents/language/script.h"
#include "agents/mind/agent.h"
#include "agents/mind/rules.h"

namespace troupe {

struct FloorSettings {
  Duration window = std::chrono::milliseconds(500);  ///< From an auction's first bid to its close.
  Duration turn = std::chrono::seconds(4);           ///< How long an action lasts unless it says.
  Duration patience = std::chrono::seconds(30);      ///< How long the floor waits for a player.
};

struct ManagerSettings {
  bool enabled = true;
  double tolerance = 0;           ///< Harm up to this is let pass.
  double stalling_harm = 0.01;    ///< Of a turn that makes no progress once patience has run out.
  double undesirable_harm = 100;  ///< Of entering an undesirable state.
};

struct Scenario {
  std::string title;
  std::shared_ptr<const Directory> directory;
  std::vector<Symbol> names;  ///< Those that the author has declared, which a game may use.
  Rules rules;
  Script script;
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
};

}  // namespace troupe
