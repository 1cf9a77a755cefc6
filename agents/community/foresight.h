// Looks ahead from an auction: what each bid would lead to, were the manager to do its best after.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "agents/community/verdicts.h"

namespace troupe {

/// How many more turns may be rehearsed.
using RehearsalBudget = std::uint32_t;

/// An auction that may come to pass. It keeps what has been rehearsed of it, so that looking
/// further ahead pays only for the new turns.
class Prospect {
 public:
  /// `baseline` is as for `rehearse`, and must outlive this.
  Prospect(Scene where, std::vector<Bid> highest_first, const Scene* baseline = nullptr);

  struct Choice {
    std::optional<std::size_t> bid;  ///< Empty if every bid is forbidden, or there is none.
    Verdict verdict{Verdict::Finding::acceptable};
    std::vector<Verdict> verdicts;  ///< On each bid that was tried, from the highest down.
  };

  /// The highest bid that does no harm within `depth` turns, or else the least harmful. A player's
  /// move is passed over only if it is forbidden, and so is an answer to her that has the highest
  /// bid. Empty if the budget runs out.
  std::optional<Choice> choose(std::uint32_t depth, RehearsalBudget& budget);

  /// Whether the last choice left turns unseen for its depth alone.
  [[nodiscard]] bool goes_on() const { return goes_on_; }

  /// Of a bid that has been tried.
  [[nodiscard]] const Performance& performance(std::size_t bid) const {
    return branches_[bid]->performance;
  }
  Performance take_performance(std::size_t bid) { return std::move(branches_[bid]->performance); }

  const Scene scene;
  const std::vector<Bid> bids;

 private:
  struct Branch : Rehearsal {
    std::optional<std::unique_ptr<Prospect>> sequel;  ///< Null where foresight ends.
  };
  struct Gaze {
    RehearsalBudget& budget;
    bool goes_on = false;
  };

  std::optional<Choice> choose(std::uint32_t depth, bool after_progress, Gaze& gaze);
  std::optional<Verdict> foresee(std::size_t bid, std::uint32_t depth, bool after_progress,
                                 const Choice& so_far, Gaze& gaze);

  const Scene* baseline_;
  std::vector<std::unique_ptr<Branch>> branches_;  ///< By bid. Null until it is rehearsed.
  bool goes_on_ = false;
};

}  // namespace troupe
