// What comes out of a community for one input.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "agents/community/community.h"
#include "agents/community/event.h"
#include "agents/mind/moves.h"

namespace troupe {

/// Why an input was not taken. A refused input changes nothing.
struct Refusal {
  enum class Reason : std::uint8_t {
    story_over,
    role_taken,
    role_not_held,
    impossible,  ///< See `obstacle`.
    forbidden,   ///< The act would break a `never` rule.
    nothing_undertaken,
    illegible,  ///< See `illegibility`.
    no_stand_in,
    no_instruction,
    against_limits,
    too_many_instructions,
    no_program,
    auction_closed,
  };

  Reason reason{};
  Obstacle obstacle = Obstacle::none;
  Illegibility illegibility = Illegibility::none;
};

/// A community as it stood when the bids of one of its places were taken.
struct TracedAuction {
  Community before;
  std::size_t place = 0;
  std::optional<Community> after_remedy;  ///< If an effector was used, and bids were taken anew.
};

/// Tracing only copies the community, and so cannot change the story.
enum class Tracing : bool { off, on };

struct Outcome {
  std::optional<Refusal> refusal;
  std::vector<Event> events;
  std::vector<Episode> episodes;    ///< For the long-term store to keep.
  std::vector<Reminder> reminders;  ///< For it to strengthen, once it has those.
  std::vector<Cue> cues;            ///< To be answered with `Recall` inputs before the next `Wake`.

  Tracing tracing = Tracing::off;
  std::vector<TracedAuction> auctions;

  /// Numbers and stamps a new event.
  void emit(Community& community, Symbol place, Audience audience, Event::Body&& body) {
    events.push_back({++community.events, community.turn, community.now, place, std::move(audience),
                      std::move(body)});
  }
};

/// Most often `all` is empty, and then nothing is copied.
template <typename Item>
void append(std::vector<Item>& all, std::vector<Item> more) {
  if (all.empty()) return all.swap(more);
  all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

}  // namespace troupe
