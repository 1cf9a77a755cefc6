// What a scenario's names are used for. The toolkit declares nothing, and a story declares all.
//
// The rules are translated again and again. Each time notes here which values can reach which
// places, until nothing more does. That gives each fact its type and each variable its kind.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "scenarios/fatima/name.h"

namespace troupe::fatima {

/// A ground name, by the order in which they were first seen. The cast come first.
using LiteralId = std::size_t;

/// The types of the language, and the emotions, whose names the toolkit spells in its own way.
enum class Sort : std::uint8_t { truth, number, name, emotion };

/// The values that one place can hold.
struct Range {
  std::string label;  ///< What to call a kind of them. If empty, no rule can add to them.
  std::set<LiteralId> members;
  bool is_computed = false;  ///< It can hold numbers that the files do not mention.
  bool is_counted = false;   ///< A rule takes it for a number.
};

/// The beliefs of one head and one number of arguments, such as `Has(Floor)` and `Has(Money)`.
struct Property {
  std::vector<Range*> arguments;
  Range* values = nullptr;
  std::map<std::string, Range*> values_by_first;  ///< By a ground first argument.
  bool is_ranged_over = false;                    ///< Some rule leaves that argument open.
  bool is_unsure = false;
  bool is_set = false;
};

/// The acts of one head and one number of arguments.
struct Deed {
  Name example;
  std::vector<Range*> arguments;
  std::vector<std::string> parameter_names;  ///< As some rule calls them.
  Range* targets = nullptr;
  Range* chosen_targets = nullptr;  ///< Those of the decision rules alone.
  bool is_chosen = false;
  bool is_spoken = false;  ///< Its arguments are the fields of a line of dialogue.
  bool is_change = false;  ///< It tells of a belief that the game has changed.
};

class Survey {
 public:
  LiteralId literal(const Name& ground);
  [[nodiscard]] const std::vector<Name>& literals() const { return literals_; }

  /// The same for the same key.
  Range& range(const std::string& key, const std::string& label = "");
  Range& cast() { return range("cast"); }

  void add(Range& range, const Name& ground) { range.members.insert(literal(ground)); }
  [[nodiscard]] Sort sort_of(const Range& range) const;
  bool is_of_the_cast(const Range& range);

  Property& property(const Name& compound);

  /// Where the values of this belief are noted.
  Range& values_of(const Name& compound);

  /// Whether the first argument tells apart beliefs of different types, which need a fact each.
  [[nodiscard]] bool is_split(const Property& property) const;

  Deed& deed(const Name& action, bool is_change = false);
  [[nodiscard]] const std::vector<Deed*>& deeds() const { return deeds_in_order_; }

  /// What stands at one position in the ground compounds of this shape.
  Range& parts_of(const Name& compound, std::size_t position);

  /// Draws what follows from one translation. Returns a number that grows with all that is known.
  std::size_t conclude();

 private:
  std::vector<Name> literals_;
  std::map<std::string, LiteralId> ids_;
  std::map<std::string, Range> ranges_;
  std::map<std::string, Property> properties_;
  std::map<std::string, Deed> deeds_;
  std::vector<Deed*> deeds_in_order_;
};

/// Adds to `into` all that `from` can hold.
void pour(const Range& from, Range& into);

}  // namespace troupe::fatima
