// Her beliefs as they might be by the time that a step of a plan is reached.
#pragma once

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "agents/planning/goal.h"
#include "agents/planning/situation.h"

namespace troupe {

/// Conditions of which all must hold.
using Requirement = std::vector<Condition>;

/// What a plan could change is not simply read. Where she is, and each such boolean, is supposed
/// to have each of its values in turn, so that running the same evaluation again and again goes
/// through all the cases. Things as they stand come first.
class Supposition final : public Viewpoint {
 public:
  static constexpr std::size_t most_cases = 64;

  /// `who` stands for `self`, and may be somebody else.
  Supposition(const Situation& situation, const Repertoire& repertoire, Symbol who)
      : Viewpoint(situation.beliefs.vocabulary, situation.beliefs.directory, who),
        situation_(situation),
        repertoire_(repertoire) {}

  [[nodiscard]] const Fact* find(const FactKey& key) const override;
  [[nodiscard]] Value assume(const FactKey& key) const override {
    return situation_.beliefs.assume(key);
  }
  [[nodiscard]] Value ask(std::uint32_t question, Value key,
                          std::span<const Value> arguments) const override;
  [[nodiscard]] std::size_t size_of(std::uint32_t collection) const override {
    return situation_.beliefs.size_of(collection);
  }
  [[nodiscard]] Value item_of(std::uint32_t collection, std::size_t index) const override;

  /// Starts afresh on the next case. Returns false if there is none, or there have been too many.
  bool next_case();
  [[nodiscard]] bool has_more_cases() const { return !choices_.empty(); }

  /// Which of so many alternatives this case takes.
  std::size_t choose(std::size_t alternatives) const;

  /// What makes this case the one that it is.
  [[nodiscard]] const Requirement& supposed() const { return supposed_; }
  void suppose(const Condition& condition) const;

  /// Whether a plan could change the fact, and this case has not settled it.
  [[nodiscard]] bool is_open(const FactKey& key) const;

  /// Whether it is one that no plan can change.
  [[nodiscard]] bool is_fixed(const FactKey& key) const {
    return !repertoire_.changeable[key.predicate];
  }

  /// For what the act itself has done, which its later effects see.
  void set(const FactKey& key, Value value) { settled_.push_back({key, {}, value}); }

  /// Tries another value for one fact, or with none stops doing so.
  void nudge(const std::optional<Fact>& fact) { nudged_ = fact; }

  /// The open numbers that have been read since this was last called.
  std::vector<FactKey> take_numbers_read() { return std::exchange(numbers_read_, {}); }

  [[nodiscard]] const Situation& situation() const { return situation_; }

 private:
  struct Choice {
    std::size_t taken = 0;
    std::size_t alternatives = 0;
  };

  [[nodiscard]] const Fact* settled(const FactKey& key) const;

  const Situation& situation_;
  const Repertoire& repertoire_;
  std::size_t cases_ = 1;
  std::optional<Fact> nudged_;
  // Reading a fact is what brings a choice up, and a viewpoint is read through const.
  mutable std::vector<Choice> choices_;
  mutable std::size_t choices_made_ = 0;
  mutable Requirement supposed_;
  mutable std::deque<Fact> settled_;
  mutable std::vector<FactKey> numbers_read_;
};

}  // namespace troupe
