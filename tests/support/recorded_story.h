// A story's inputs with the answers to its cues, so that the core alone can play it again.
#pragma once

#include <stdexcept>

#include "memory/session/session.h"

namespace troupe::test {

class RecordedStory {
 public:
  RecordedStory(std::shared_ptr<const Scenario> scenario, std::uint64_t seed,
                std::uint64_t most_turns = 1000)
      : start_(found_community(std::move(scenario), seed)) {
    Session session(start_);
    session.submit(input::Begin{});
    while (session.step() == Session::Stop::turn_played && session.community().turn < most_turns) {
    }
    inputs_ = session.take_log().inputs;
    end_ = session.community();
  }

  /// Bids, rehearsals, reactions, recollections and lines are all played. Returns the turns.
  [[nodiscard]] std::uint64_t replay() const {
    Community community = start_;
    for (const Input& input : inputs_) advance(community, input);
    if (community != end_) throw std::logic_error("the replay told another story");
    return community.turn;
  }

  [[nodiscard]] const Community& end() const { return end_; }

 private:
  Community start_;
  std::vector<Input> inputs_;
  Community end_;
};

}  // namespace troupe::test
