// What a community tells the outside: numbered events, each with an audience.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "agents/community/bid.h"
#include "agents/community/hearing.h"
#include "agents/language/line.h"
#include "agents/mind/stir.h"
#include "agents/mind/tact.h"
#include "agents/recall/episode.h"

namespace troupe {
namespace event {

struct Narration {
  Line line;
};

/// What an act did as it took effect.
struct Aftermath {
  bool failed = false;
  Line result;  ///< The narrator's words for how it turned out.
  std::vector<Fact> facts;
  std::vector<RelationChange> relations;
  std::vector<Felt> emotions;
  std::vector<DriveChange> drives;
  Workings workings;
};

struct Turn : Aftermath {
  std::vector<Bid> bids;  ///< Highest first.
  std::size_t granted = 0;
  Line line;
  bool typed = false;  ///< The line is a player's own, and is empty for a line's later moves.
  double tension = 0;
  std::uint32_t rehearsals = 0;

  [[nodiscard]] const Bid& granted_bid() const { return bids[granted]; }
};

/// A player has typed a line.
struct Utterance {
  Symbol role;
  std::string text;
  Hearing hearing;
};

/// The execution manager has used an effector.
struct Intervention {
  Symbol arc;
  Symbol effector;
  Effector::Sort sort{};
  Symbol who;
  std::optional<Aim> aim;
  std::vector<Act> acts;
  std::vector<Fact> facts;
  Verdict averted;
  double harm_left = 0;
};

struct MilestoneStep {
  Symbol arc;
  Symbol name;
  bool missed = false;
};

/// An act that took time has ended.
struct Resolution : Aftermath {
  Act act;
};

/// An act that waited for no turn.
struct Outburst : Aftermath {
  Act act;
  Symbol motive;
  Line line;
  EmotionType emotion{};  ///< That drove it.
};

/// An act that the game has told of, or that the execution manager has staged.
struct Report : Aftermath {
  Act act;
};

/// A ritual has begun or, as an act of whoever took the last step or spoiled it, has ended.
struct Ritual : Aftermath {
  Act act;
  Symbol culture;
  bool begins = false;
  std::optional<Act> missed;  ///< The step that was due, if it was botched.
};

struct FactsSet {
  std::vector<Fact> facts;
};

/// Something inside a character shows. Nobody reacts to it, and it changes nothing.
struct Display {
  Symbol agent;
  std::optional<Emotion> emotion;  ///< Empty for a thought, or an answer to a typed line.
  Line line;
};

struct ChapterStart {
  Symbol name;
  std::vector<Symbol> cast;
  std::vector<Fact> facts;
};

struct ChapterEnd {
  Symbol name;
};

/// Something that the author should mend. The story goes on.
struct Warning {
  Symbol rule;  ///< A goal, or the motive at which a chain of outbursts was cut.
  Symbol agent;
  std::optional<Thought::Sort> ending;  ///< How the goal went wrong, if it is a goal.
};

/// An auction in which every bid broke a `never` rule.
struct Impasse {
  std::vector<Bid> bids;
};

/// A program may bid in the next auction.
struct Auction {
  Symbol role;
  Time until;
  std::vector<Act> owed;
};

/// The floor is waiting for a player or a program.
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
  Controller to{};
  bool to_stand_in = false;
};

/// Episodes that were out of mind have come back.
struct Recollection {
  Cue cue;
  std::vector<Episode> episodes;
  std::vector<Generality> knowledge;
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
  using Body =
      std::variant<event::Narration, event::Turn, event::Resolution, event::Impasse, event::Waiting,
                   event::RequestDropped, event::Arrival, event::Handover, event::Recollection,
                   event::ArcStep, event::Ending, event::Outburst, event::Report, event::FactsSet,
                   event::Display, Thought, event::ChapterStart, event::ChapterEnd, event::Warning,
                   event::Ritual, event::Utterance, event::Intervention, event::MilestoneStep,
                   Restraint, event::Auction>;

  std::uint64_t sequence = 0;  ///< Counts from 1, with no gaps.
  std::uint64_t turn = 0;
  Time time;
  Symbol place;  ///< None for what concerns the whole story.
  Audience audience;
  Body body;
};

}  // namespace troupe
