// What a community tells the outside: numbered events, each with an audience.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "agents/community/bid.h"
#include "agents/language/writer.h"
#include "agents/recall/episode.h"
#include "agents/social/relation_change.h"

namespace troupe {
namespace event {

struct Narration {
  std::string text;
};

struct Turn {
  std::vector<Bid> bids;  ///< Highest first.
  std::size_t granted = 0;
  Line line;
  std::vector<Fact> facts;
  std::vector<RelationChange> relations;
};

/// An act that took time has had its effects.
struct Resolution {
  Act act;
  bool failed = false;  ///< By now it would have broken a `never` rule, so it had no effect.
  std::vector<Fact> facts;
  std::vector<RelationChange> relations;
};

/// An auction in which every bid broke a `never` rule.
struct Impasse {
  std::vector<Bid> bids;
};

/// The floor is waiting for a player.
struct Waiting {
  Symbol role;
  Time until;
};

/// A player's request can no longer be played.
struct RequestDropped {
  Act act;
};

struct Arrival {
  Symbol agent;
};

struct Handover {
  Symbol role;
  bool to_player = false;
};

/// Episodes that were out of mind have come back.
struct Recollection {
  Cue cue;
  std::vector<Episode> episodes;
};

struct ArcStep {
  std::size_t arc = 0;
  std::size_t from = 0;
  std::size_t to = 0;
};

struct Ending {};

}  // namespace event

/// The characters who may know of an event. The game itself sees all of them.
struct Audience {
  bool everyone = false;
  std::vector<Symbol> roles;
};

struct Event {
  using Body = std::variant<event::Narration, event::Turn, event::Resolution, event::Impasse,
                            event::Waiting, event::RequestDropped, event::Arrival, event::Handover,
                            event::Recollection, event::ArcStep, event::Ending>;

  std::uint64_t sequence = 0;  ///< Counts from 1, with no gaps.
  std::uint64_t turn = 0;
  Time time;
  Symbol place;  ///< None for what concerns the whole story.
  Audience audience;
  Body body;
};

}  // namespace troupe
