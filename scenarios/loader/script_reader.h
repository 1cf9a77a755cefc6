// Compiles all of a story's words.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scenarios/loader/compiler.h"
#include "scenarios/loader/noun_reader.h"

namespace troupe {

class ScriptReader {
 public:
  ScriptReader(Lexicon& lexicon, const Outline& outline);

  /// Reads lines, accounts, results, shows, fallbacks and recaps, and checks the phrases that
  /// nothing has used.
  void read_words();

  /// `id` is how the ids of its wordings begin.
  Passage narration(const Node* node, const std::string& id,
                    std::vector<Scope::Variable> variables = {});

  /// With no node, a label is made from the action's name and arguments.
  Wording label(const Node* node, ActionId action);

  StringTable strings;

 private:
  /// How far a wording can grow as its phrases are filled in.
  struct Extent {
    std::size_t bytes = 0;
    std::size_t depth = 0;
    double steps = 0;
  };
  struct Compiled {
    std::uint32_t index = 0;
    std::optional<Extent> extent;  ///< Empty until it is done.
  };
  struct Phrase {
    std::size_t arity = 0;
    std::vector<std::pair<Entry, Signature>> entries;
    /// The narrator has no `self`, so a phrase is compiled for each who uses it.
    std::map<std::optional<Asker>, Compiled> compiled;
  };
  /// Where groups go, and what holds for all of them.
  struct Context {
    std::string id;  ///< How the ids of its wordings begin.
    Scope scope;
    const Node* voice = nullptr;
    const Action* action = nullptr;
    bool may_narrate = false;  ///< Whether there is a speaker who could be described instead.
    std::span<const std::string_view> given;  ///< The slots that the occasion fills.
  };

  // In script_sections.cpp.
  void read_lines(const Entry& entry);
  void read_accounts(const Entry& entry);
  void read_results(const Entry& entry);
  void read_display(const Entry& entry);
  void read_fallback(const Entry& entry);
  void read_recap(const Entry& entry);
  void read_by_name(const Entry& entry, std::span<const Symbol> names, Context context,
                    std::map<Symbol, Passage>& passages);

  void read_groups(const Node& node, const Context& context, Passage& passage, Extent& extent);
  WordingGroup read_group(const Node& node, const Context& context, Extent& extent);
  WordingGroup blank_group(const Node& node, const Context& context);
  Wording read_wording(const Node& original, const Context& context, StringRow row, Extent& widest);
  Expression printable(Compiler& compiler, const Syntax& syntax, Fragment& fragment);
  void read_slot(Compiler& compiler, const Syntax& syntax, const Context& context,
                 Fragment& fragment, Extent& extent);
  const Compiled& compile(const std::string& name, Phrase& phrase, std::optional<Asker> asker);

  Lexicon& lexicon_;
  const Outline& outline_;
  NounReader nouns_;
  std::map<std::string, Phrase> phrases_;
  std::size_t nesting_ = 0;
};

}  // namespace troupe
