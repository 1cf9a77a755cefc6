// One translation of a scenario, as it is being written.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <set>
#include <string>

#include "scenarios/fatima/sheet.h"
#include "scenarios/fatima/source.h"
#include "scenarios/fatima/spelling.h"
#include "scenarios/fatima/survey.h"

namespace troupe::fatima {

/// Says why a rule cannot be put into a story.
class Unconvertible : public std::runtime_error {
  using runtime_error::runtime_error;
};

/// The story's files. Reactions run in this order.
enum class Leaf : std::uint8_t {
  vocabulary,
  dialogue,
  typing,
  decisions,
  witnessed,
  appraisal,
  world,
  social,
  story
};

inline constexpr std::size_t leaf_count = static_cast<std::size_t>(Leaf::story) + 1;

/// Why the loader would not take what a rule became, by the rule's place.
using Refusals = std::map<std::string, std::string>;

class Draft {
 public:
  Draft(const Source& scenario, Survey& findings, const Refusals& refusals);

  Sheet& operator[](Leaf leaf) { return sheets_[static_cast<std::size_t>(leaf)]; }

  /// Runs `convert`, or notes why the rule at this place is left out.
  void attempt(const std::string& place, const std::function<void()>& convert);

  /// Notes that the rule which is being attempted works in another way.
  void remark(const std::string& reason);

  /// The place of that rule.
  [[nodiscard]] const std::string& place() const { return place_; }

  /// The name that stands for a ground name, as YAML has it and as an expression does.
  const std::string& spelling(const Name& ground);
  std::string name(const Name& ground) { return in_expression(spelling(ground)); }

  /// A kind that holds all of the range.
  std::string kind(const Range& range);

  /// Whether this is the first call with that key.
  bool is_first(const std::string& key) { return seen_.insert(key).second; }

  /// A name for a motive or a reaction that no other has.
  std::string title(const std::string& wanted);

  /// Declares the names that are in no kind.
  void declare_other_names();

  const Source& source;
  Survey& survey;
  Speller speller;
  std::vector<Note> notes;

 private:
  const std::string& reserve(LiteralId id);

  const Refusals& refusals_;
  std::array<Sheet, leaf_count> sheets_;
  std::string place_;
  std::set<std::string> seen_;
  std::map<std::string, int> titles_;
  std::map<std::set<LiteralId>, std::string> kinds_;
  std::set<LiteralId> spelt_;
  std::set<LiteralId> declared_;
};

}  // namespace troupe::fatima
