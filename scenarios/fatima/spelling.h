// Finds the toolkit's names a spelling in a story, where one word means one thing.
#pragma once

#include <map>
#include <set>
#include <string>

namespace troupe::fatima {

/// Letters, digits and underscores, which start with a letter.
std::string word_from(const std::string& text);

/// A name as an expression has it. Only a word with a capital goes without quotes, so none is ever
/// taken for a variable or a word of the language.
std::string in_expression(const std::string& name);

/// With a last 0 that no name for a number has, since a constant would be taken for that name.
std::string number_constant(double number);

class Speller {
 public:
  /// For a name. The same key always has the same answer, and no other key has that.
  const std::string& name(const std::string& key, const std::string& wanted);

  /// Likewise for a fact, a definition or a kind.
  const std::string& word(const std::string& key, const std::string& wanted);

  /// An action is a name too, so it may share its word with one.
  const std::string& action(const std::string& key, const std::string& wanted);

  /// A word that hides no fact and is none of these.
  [[nodiscard]] std::string variable(const std::string& wanted,
                                     const std::set<std::string>& in_use) const;

 private:
  template <typename IsFree>
  const std::string& claim(const std::string& key, const std::string& wanted,
                           const IsFree& is_free);

  std::map<std::string, std::string> by_key_;
  std::set<std::string> names_;
  std::set<std::string> words_;
  std::set<std::string> actions_;
};

}  // namespace troupe::fatima
