// What last brought about each feeling, belief, need and intention in a story.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <tuple>

#include "agents/community/outcome.h"

namespace troupe {

/// An event that something later can be traced back to.
using Cause = std::shared_ptr<const Event>;

/// The act that the event tells of, or null.
const Act* act_in(const Event& event);

/// What that act did, or null.
const event::Aftermath* aftermath_in(const Event& event);

class Chronicle;

/// An auction, with all that led up to it and all that came of it.
struct Moment {
  const Chronicle& past;
  const Community& community;  ///< As it stood when the last bids were taken.
  std::size_t place;
  std::span<const Event> events;  ///< From the auction on.
  const event::Turn* turn;        ///< Null if it gave none.
};

/// It holds one cause for each thing, so it grows with the story's world and not with its length.
class Chronicle {
 public:
  /// A turn that one of her goals has taken, and the last act that she had witnessed by then.
  struct Turning {
    Cause thought;
    Cause occasion;
  };

  /// Takes in what an input has led to, and calls `look` at each auction on the way. `community` is
  /// the story afterwards. A patch starts the chronicle anew, since it renumbers the names.
  void follow(const Community& community, std::span<const Event> events,
              std::span<const TracedAuction> auctions,
              const std::function<void(const Moment&)>& look);

  // Each is null if nothing has.
  [[nodiscard]] Cause last_doing(const Act& act) const { return find(acts_, act); }
  [[nodiscard]] Cause last_witnessed_by(Symbol who) const { return find(witnessed_, who); }
  [[nodiscard]] Cause last_typed_by(Symbol who) const { return find(typed_, who); }
  [[nodiscard]] Cause last_stirring(Symbol who, const Emotion& emotion) const {
    return find(emotions_, std::tuple(who, emotion.type, emotion.target));
  }
  [[nodiscard]] Cause last_fall(Symbol who, Drive drive) const {
    return find(drives_, std::pair(who, drive));
  }
  [[nodiscard]] Cause last_recall(const Episode& episode) const {
    return find(recalls_, std::pair(episode.owner, episode.number));
  }
  [[nodiscard]] Cause last_change(Symbol who, const FactKey& key) const;

  /// Since she last took the goal up, with any advice or effector that led to that.
  [[nodiscard]] std::vector<Turning> course_of(Symbol who, const Aim& aim) const;

  [[nodiscard]] const std::map<Act, Cause>& acts() const { return acts_; }

 private:
  using Holding = std::tuple<Symbol, std::uint32_t, std::array<Symbol, max_fact_arguments>, Symbol>;
  using Pursuit = std::tuple<Symbol, std::uint32_t, GoalArguments>;

  static Holding holding(Symbol who, const FactKey& key) {
    return {who, key.predicate, key.arguments, key.holder};
  }

  template <typename Key, typename Found>
  static Found find(const std::map<Key, Found>& all, const Key& key) {
    const auto found = all.find(key);
    return found != all.end() ? found->second : Found{};
  }

  void note(const Event& event);
  void note_act(const Cause& cause, const Act& act, const event::Aftermath& aftermath);
  void note_facts(const Cause& cause, std::span<const Fact> facts);
  void note_thought(const Cause& cause, const Thought& thought);

  std::shared_ptr<const Scenario> scenario_;
  std::map<Act, Cause> acts_;
  std::map<Symbol, Cause> witnessed_;
  std::map<Symbol, Cause> typed_;
  std::map<std::tuple<Symbol, EmotionType, Symbol>, Cause> emotions_;
  std::map<std::pair<Symbol, Drive>, Cause> drives_;
  std::map<std::pair<Symbol, std::uint64_t>, Cause> recalls_;
  std::map<Holding, Cause> beliefs_;  ///< What everybody has learned is held by nobody.
  std::map<Pursuit, std::vector<Turning>> courses_;
  std::map<std::pair<Symbol, std::uint32_t>, Turning> advice_;
  std::map<Pursuit, Cause> levers_;
};

}  // namespace troupe
