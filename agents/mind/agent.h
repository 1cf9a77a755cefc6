// The whole state of one agent: a plain value that is cheap to copy.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "agents/affect/feelings.h"
#include "agents/logic/facts.h"
#include "agents/motivation/stakes.h"
#include "agents/planning/agenda.h"
#include "agents/recall/working_memory.h"
#include "agents/social/calendar.h"
#include "agents/standin/stand_in.h"

namespace troupe {

/// Who decides what a role does.
enum class Controller : std::uint8_t { mind, player, program };

/// What a program offers in an auction.
struct Tender {
  std::optional<Act> act;  ///< Empty if it passes.
  double urge = 0;
  std::string line;  ///< Its own words for the act, if it has any.

  bool operator==(const Tender&) const = default;
};

/// Where a program stands in the next auction of its place.
struct Call {
  std::uint64_t id = 0;  ///< The sequence number of the event that told it, or 0 until one has.
  std::optional<Tender> answer;
  std::optional<Time> awaited_until;  ///< Set while the floor is held for it.

  bool operator==(const Call&) const = default;
};

/// What an agent was told of the last auction in which she bid.
struct AuctionNews {
  Symbol winner;
  std::vector<Symbol> rivals;  ///< The other bidders, the winner among them.
  std::uint32_t losses = 0;    ///< Auctions lost since she last had the turn.

  bool operator==(const AuctionNews&) const = default;
};

/// Another culture's way of doing a ritual, which she has seen carried through.
struct Lesson {
  Symbol culture;
  ActionId ritual{};

  bool operator==(const Lesson&) const = default;
};

/// What her player has typed that is not yet done with.
struct Typing {
  /// Set while her request comes from a typed line: its text, or nothing once that has been said.
  std::optional<std::string> words;
  std::vector<Act> sequel;   ///< The line's further moves.
  std::vector<Act> offered;  ///< What she has been asked to choose between.
  std::uint32_t misses = 0;  ///< Lines in a row that gave no move,
  std::uint64_t turn = 0;    ///< since this turn.

  bool operator==(const Typing&) const = default;
};

/// Somebody whom she has seen, and cannot put a name to.
struct Stranger {
  Symbol who;
  bool in_sight = false;
  /// While he is in sight, what she believes under his name. Otherwise, what she has seen of him.
  std::vector<Fact> aside;

  bool operator==(const Stranger&) const = default;
};

/// The part of her life that her latest recap covered.
struct Debriefing {
  std::uint64_t after = 0;  ///< Her episodes with a higher number than this,
  std::uint64_t last = 0;   ///< and up to this.
  Time since;
  Time until;
  std::uint64_t tellings = 0;  ///< Of that one.

  bool operator==(const Debriefing&) const = default;
};

struct Agent {
  Symbol name;
  Symbol place;
  Controller controller = Controller::mind;
  FactTable beliefs;  ///< Only where they differ from what everybody knew at the start.
  WorkingMemory memory;
  AuctionNews last_auction;
  std::optional<Act> request;      ///< What her player has asked to do at the next auction.
  std::optional<Act> undertaking;  ///< An act that she has started, and that takes time.
  Feelings feelings;
  Agenda agenda;
  std::optional<Needs> needs;               ///< Empty if she has no drives.
  std::vector<Acquaintance> acquaintances;  ///< The one whom she saw longest ago goes first.
  std::vector<Symbol> unfamiliar;           ///< What would be strange to her, until she has met it.
  std::vector<Lesson> lessons;
  Typing typing;
  std::optional<StandIn> stand_in;
  Calendar calendar;
  std::vector<Stranger> strangers;  ///< In the order in which she first saw them.
  Symbol purpose;                   ///< Of her turn, until she has witnessed its act.
  Debriefing debriefing;
  Call call;

  [[nodiscard]] bool is_stood_in_for() const { return stand_in && controller == Controller::mind; }

  /// Puts this in the place of all that her holder has asked for. Returns the request that she had.
  std::optional<Act> replace_request(std::optional<Act> act = std::nullopt) {
    typing = {};
    call = {};
    return std::exchange(request, act);
  }

  /// Her request has been played, so the next move of the same line takes its place.
  void move_on() {
    if (typing.sequel.empty()) return void(replace_request());
    request = typing.sequel.front();
    typing.sequel.erase(typing.sequel.begin());
    typing.words = "";
  }

  bool operator==(const Agent&) const = default;
};

}  // namespace troupe
