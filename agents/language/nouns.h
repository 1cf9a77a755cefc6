// The forms that a name takes in a sentence: with an article, in the plural, or as a pronoun.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "agents/logic/directory.h"
#include "agents/logic/gender.h"

namespace troupe {

/// By the name of the form, such as `plural`. That of the bare noun is `text`.
using Forms = std::map<std::string, std::string>;

inline constexpr std::array<std::string_view, 3> noun_forms{"a", "the", "plural"};
inline constexpr std::array<std::string_view, 3> pronoun_forms{"he", "him", "his"};

struct Nouns {
  struct Noun {
    Forms forms;
    std::optional<Gender> gender;
  };

  std::map<Symbol, Noun> listed;
  bool is_english = true;  ///< Otherwise a form that is not listed is just the bare noun.
  std::array<Forms, gender_names.size()> pronouns{
      Forms{{"he", "he"}, {"him", "him"}, {"his", "his"}},
      Forms{{"he", "she"}, {"him", "her"}, {"his", "her"}},
      Forms{{"he", "it"}, {"him", "it"}, {"his", "its"}},
      Forms{{"he", "they"}, {"him", "them"}, {"his", "their"}}};

  /// Unless it is listed, `they` for the cast and for a name with a capital, and otherwise `it`.
  [[nodiscard]] Gender gender_of(const Directory& directory, Symbol name) const;

  /// An empty `form` is the bare noun. None has no forms.
  [[nodiscard]] std::string spell(const Directory& directory, Symbol name,
                                  const std::string& form) const;
};

}  // namespace troupe
