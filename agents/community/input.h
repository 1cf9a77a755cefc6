// Everything that can reach a community from outside.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "agents/community/hearing.h"
#include "agents/logic/facts.h"
#include "agents/recall/episode.h"
#include "agents/standin/stand_in.h"
#include "agents/understanding/senses.h"

namespace troupe {
namespace input {

/// Starts the story.
struct Begin {};

/// Lets time run to the next wake-up, and handles it.
struct Wake {};

/// Lets time run to `until`, but never past the next wake-up. This is how wall time gets in.
struct Wait {
  Time until;
};

/// A player or a program takes a role over from its mind.
struct Join {
  Symbol role;
  Controller holder = Controller::player;
};

/// She hands the role back to its mind.
struct Leave {
  Symbol role;
};

/// A player asks for the turn, in place of whatever she asked for before.
struct Request {
  Act act;
};

/// A program answers a call for bids.
struct Offer {
  Symbol role;
  std::uint64_t call = 0;  ///< 0 for whichever auction closes next.
  Tender tender;
};

/// A player types a line. If it is understood, it is a request.
struct Say {
  Symbol role;
  std::string text;
  std::optional<Hearing> heard;  ///< What was made of it, where the text has since been erased.
};

/// What the long-term store found for a cue, best first.
struct Recall {
  Cue cue;
  std::vector<Episode> episodes;
  std::vector<Generality> knowledge;
};

/// The game says that something has happened.
struct Report {
  Act act;  ///< Its actor can be any name, or none.
  bool failed = false;
  Symbol place;                                  ///< If none, where the actor or a witness is.
  std::optional<std::vector<Symbol>> witnesses;  ///< Each once. If unset, all who are there.
};

/// The game says how the timed act that a role is in the middle of has turned out.
struct Finish {
  Symbol role;
  bool failed = false;
};

/// The game says how things are.
struct SetFacts {
  std::vector<Fact> facts;
  std::optional<std::vector<Symbol>> witnesses;  ///< Who learns of it. If unset, everybody.
};

/// A role gets a stand-in, or its stand-in a new profile. The training has been done outside.
struct Train {
  Symbol role;
  std::shared_ptr<const Profile> profile;
};

/// A player types orders or limits for her stand-in.
struct Instruct {
  Symbol role;
  std::string text;
  bool afresh = false;  ///< All earlier ones are dropped first, and the text may then be empty.
  std::vector<Instruction> heard;  ///< As for `Say`.
};

/// A character is asked for a recap.
struct Debrief {
  Symbol role;
  bool again = false;  ///< Of the same span as the last.
};

/// The community goes on under a changed scenario. Its state has been carried over outside.
struct Patch {
  std::shared_ptr<const Community> carried_over;
  std::vector<Symbol> newcomers;  ///< In the order of the new cast.
};

}  // namespace input

using Input =
    std::variant<input::Begin, input::Wake, input::Wait, input::Join, input::Leave, input::Request,
                 input::Recall, input::Report, input::Finish, input::SetFacts, input::Say,
                 input::Train, input::Instruct, input::Debrief, input::Patch, input::Offer>;

}  // namespace troupe
