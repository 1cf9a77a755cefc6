// The whole state of one agent: a plain value that is cheap to copy.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "agents/affect/feelings.h"
#include "agents/logic/facts.h"
#include "agents/motivation/stakes.h"
#include "agents/planning/agenda.h"
#include "agents/recall/working_memory.h"

namespace troupe {

/// Who decides what a role does.
enum class Controller : std::uint8_t { mind, player };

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

  bool operator==(const Agent&) const = default;
};

}  // namespace troupe
