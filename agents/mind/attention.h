// Which goals she takes up, and which of them has her attention.
#pragma once

#include "agents/mind/mind.h"

namespace troupe {

struct Wish {
  Aim aim;
  double worth = 0;
};

/// The one measure by which goals compete. An authored importance stands in for utility.
double expected_utility_of(const Outlook& outlook, const Aim& aim);

/// The share of her planning budget that her arousal leaves her.
double resolution_of(const Outlook& outlook);

/// Takes up each goal whose time has come. Of those that follow a need she takes up only the best,
/// and only if it beats what she is doing. Returns the rest of those, the best first.
std::vector<Wish> take_up_goals(Mind& mind);

/// Returns false if she has no room for it.
bool adopt(Mind& mind, const Aim& aim);

/// Whether the need or the occasion for it has passed.
bool has_lost_its_point(const Outlook& outlook, const Intention& intention);

/// Puts the best first. The one that she is engaged in counts for more, by the selection threshold.
void rank_intentions(Mind& mind);

/// When a drive next sinks far enough to matter, or a goal that recurs has rested.
std::optional<Time> next_stirring(const Outlook& outlook);

}  // namespace troupe
