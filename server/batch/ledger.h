// What has happened in a run so far, for tests and measures to ask about.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <span>
#include <tuple>

#include "agents/community/narrator.h"
#include "agents/community/outcome.h"

namespace troupe {

/// Is given the story as an observer sees it.
using Look = std::function<void(const Viewpoint&)>;

class Ledger {
 public:
  /// The community has not begun, and must outlive the ledger.
  explicit Ledger(const Community& community);

  /// Takes in the next events. If there is a `look`, it is called after each act and at the end.
  void read(std::span<const Event> events, const Look& look);

  /// Calls it on the story as it is now.
  void show(const Look& look) const;

  /// Answers one of the observer's words, or anything else that is known here act by act.
  [[nodiscard]] std::optional<Value> answer(Question question,
                                            std::span<const Value> arguments) const;

  [[nodiscard]] std::uint32_t times(const Act& act) const {
    return acts_.contains(act) ? acts_.at(act) : 0;
  }

  /// Of who has done what and how, whatever the words.
  std::uint64_t plot = 0;
  std::uint64_t overrides = 0;
  std::uint64_t interventions = 0;
  std::uint64_t rehearsals = 0;
  double tension = 0;
  Symbol place;  ///< Where the last thing happened.

 private:
  void note(const Event& event);
  void note_act(const Act& act);
  void note_reason(const Act& act, Symbol motive, std::optional<EmotionType> emotion);
  [[nodiscard]] Symbol name_of(EmotionType type) const;
  [[nodiscard]] bool is_meant(Symbol who, Value asked) const {
    return asked.name() == anybody_ || asked.name() == who;
  }
  [[nodiscard]] bool matches(const Act& act, std::span<const Value> arguments) const;
  [[nodiscard]] double count_acts(std::span<const Value> arguments) const;

  /// Who, what, and whom or what it concerned. An emotion or a reason is given by its name's id.
  using Notes = std::set<std::tuple<Symbol, double, Symbol>>;
  [[nodiscard]] bool has(const Notes& notes, std::span<const Value> arguments) const;

  const Community& community_;
  Symbol anybody_;
  std::map<Act, std::uint32_t> acts_;
  std::optional<Act> latest_;  ///< While it is being looked at.
  Notes reasons_;
  Notes feelings_;
  Notes thoughts_;
  std::vector<Symbol> states_;  ///< For each arc.
  std::set<Symbol> landmarks_;
  Programme programme_;
  std::uint64_t turn_ = 0;
  std::uint64_t warnings_ = 0;
  bool ended_ = false;
};

}  // namespace troupe
