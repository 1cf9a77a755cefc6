// The words that a scenario declares, while it is being compiled.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "agents/community/scenario.h"
#include "agents/mind/questions.h"
#include "scenarios/loader/effort.h"
#include "scenarios/loader/reader.h"

namespace troupe {

/// Empty where a mistake has already been reported. It then fits anywhere, and causes no echoes.
using MaybeType = std::optional<Type>;

/// A declaration's key, such as `owes_money(debtor, lender)`.
struct Signature {
  std::string name;
  std::vector<std::string> parameters;
};

struct Word {
  enum class Sort : std::uint8_t { name, constant, fact, definition };

  /// A definition as compiled for one combination of asker and argument types.
  struct Instance {
    std::uint32_t index = 0;
    MaybeType type;

    std::string mistake;  ///< Why it does not work for this combination, if it does not.
  };

  Sort sort = Sort::name;
  Location where;
  std::vector<std::string> parameters;
  Expression meaning;          ///< Of a name or a constant. For a fact, it lacks only arguments.
  const Node* body = nullptr;  ///< A definition's, or a fact's default.
  bool compiling = false;      ///< Meeting it again before it is done means that it is circular.
  /// How deep definitions nest in its body, once that has been checked.
  std::optional<std::size_t> depth;
  bool faulty = false;
  std::map<std::pair<std::optional<Asker>, std::vector<MaybeType>>, Instance> instances;
};

/// Holds the scenario under construction, and the one namespace of its names, facts, constants
/// and definitions.
class Lexicon {
 public:
  explicit Lexicon(Diagnostics& errors);

  /// Null, with an error, if the word is taken.
  Word* declare(const Node& where, const std::string& text, Word::Sort sort);

  /// A name may be declared again, since it may be of several kinds.
  Symbol declare_name(const Node& name, std::optional<KindId> kind = {});

  [[nodiscard]] Word* find(const std::string& text);
  [[nodiscard]] std::vector<std::string> all_words() const;
  [[nodiscard]] std::vector<std::string> texts_of(std::span<const Symbol> names) const;

  // Each of these reports what it cannot find.
  std::optional<Signature> signature(const Node& key, std::size_t most_parameters);
  std::optional<KindId> kind(const Node& name);
  Symbol name(const Node& text) { return name(text, reader); }
  Symbol name(const Node& text, Reader& reporter);
  Symbol member(const Node& name, KindId kind);
  std::optional<ActionId> action(const Node& name);
  std::optional<EmotionType> emotion(const Node& name);

  /// All the emotions, goals, actions, episodes, cultures, or drama states with or without beats.
  [[nodiscard]] std::vector<Symbol> names_of(Topic topic) const;
  /// None if no emotion is. Emotions are not declared, so a story may use their names as it likes.
  [[nodiscard]] Symbol emotion_called(const std::string& text) const;
  [[nodiscard]] bool is_fact(const std::string& text) const;

  /// What a member of the cast gives under a built-in key. Null if the story has a fact of that
  /// name.
  [[nodiscard]] const Node* own_key(const Node& character, const std::string& key) const {
    return is_fact(key) ? nullptr : Fields(character)[key];
  }

  /// The name, or each member of the kind.
  std::vector<Symbol> names_in(const Node& name_or_kind);

  [[nodiscard]] std::vector<std::string> kind_names() const { return kind_names_; }
  KindId add_kind(const std::string& name);

  /// Reports a rule that would take more steps than any may, and returns false.
  bool afford(const Node& rule, double steps);

  Diagnostics& diagnostics;
  Reader reader;
  Directory directory;
  Scenario scenario;
  Effort effort{scenario.rules.vocabulary, directory};
  std::map<std::string, Word> words;
  std::map<std::pair<Declaration::Sort, std::string>, Location> declared_at;
  std::vector<std::string> action_names;     ///< By id.
  std::optional<std::size_t> usual_culture;  ///< That of whoever is given none.
  std::string translation;  ///< The language that is played, unless it is the story's own.

 private:
  std::vector<std::string> kind_names_{"cast", "place", "manner"};
};

/// Whether the language itself gives the word a meaning.
bool is_built_in(std::string_view word);

}  // namespace troupe
