// Turns the toolkit's unification into loops and tests.
//
// A variable that a condition would bind by searching becomes a loop over the kind of name that can
// stand there. One that it would bind to a value stands for that value's expression.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "scenarios/fatima/operand.h"

namespace troupe::fatima {

/// Each function throws `Unconvertible` for what a story cannot say, or what can never hold.
class Query {
 public:
  /// `who` is the word for the character who asks.
  explicit Query(Draft& in, const std::string& who = "self");

  /// One that sees these variables, and has no loops or tests yet.
  [[nodiscard]] Query inner() const;

  void require(const Conditions& conditions);

  /// Requires the value to fit the pattern, whose free variables it binds.
  void match(const Name& pattern, const Operand& value);

  /// A literal or a bound variable, or what she takes a property to be.
  Operand evaluate(const Name& term);

  /// A name that stands in a place with this range. If it is open, it runs over them all.
  Operand argument(const Name& term, Range& range);

  /// A name that a rule makes, so that nothing in it may be open.
  Operand product(const Name& term);

  /// The operand as a name. A number or an emotion is sought among the names that stand for one.
  Operand as_name(const Operand& operand);

  /// Requires it to have a value, and gives its text.
  std::string use(const Operand& operand);
  std::string number(const Name& term) { return use(as_number(draft, evaluate(term))); }

  void test(const std::string& text);

  /// Adds a loop, and gives its variable.
  std::string loop(const std::string& wanted, const std::string& kind);

  /// Keeps a loop's variable from hiding this one.
  void reserve(const std::string& variable) { variables_.insert(variable); }

  void bind(const Name& variable, const Operand& value);
  void unbind_all() { bindings_.clear(); }
  [[nodiscard]] bool is_free(const Name& term) const;

  /// How many values the variable has so far.
  Operand count_of(const Name& variable);

  [[nodiscard]] bool has_loops() const { return !loops_.empty(); }

  /// `x in cast for y in fruit`.
  [[nodiscard]] std::string loops() const;

  /// All that must hold in one round of the loops.
  [[nodiscard]] std::vector<std::string> tests() const;

  /// All that must hold for there to be such a round, as a list and as one condition.
  [[nodiscard]] std::vector<std::string> conditions() const;
  [[nodiscard]] std::string holds() const;

  /// ` for x in cast if ...`, to follow an effect or the body of an aggregate.
  [[nodiscard]] std::string suffix() const;

  /// The operand's text outside the loops. Of several values it gives the highest, or the first.
  std::string outside(const Operand& operand);

  /// Of the values that variables are bound to, those certainties that may be below 1.
  [[nodiscard]] const std::vector<std::string>& certainties() const { return certainties_; }

  Draft& draft;
  const Operand self;

  /// The toolkit writes SELF for the witness in an event, so that her own name fits no pattern.
  bool hides_own_name = false;

  /// The variable of the loop over lines for each `ValidDialogue`, by the key of its arguments.
  std::map<std::string, std::string> lines;

 private:
  struct Test {
    std::string text;
    std::size_t depth = 0;  ///< The loops that had begun.
  };

  void compare(const Comparison& comparison);
  void relate(Operand left, const std::string& sign, Operand right);
  void equate(const Operand& left, bool is_equal, const Operand& right);
  [[nodiscard]] Query since(const Query& earlier) const;
  [[nodiscard]] bool varies(const std::string& text) const;

  std::map<std::string, Operand> bindings_;
  std::set<std::string> variables_;
  std::vector<std::pair<std::string, std::string>> loops_;  ///< Variables and their kinds.
  std::vector<Test> tests_;
  std::vector<std::string> provisos_;  ///< Tests of all the rounds together.
  std::vector<std::string> certainties_;
};

/// `a and b`, or `true` for none.
std::string all_of(const std::vector<std::string>& tests);

}  // namespace troupe::fatima
