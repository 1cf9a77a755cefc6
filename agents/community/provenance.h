// Where in a story's text each of its rules and expressions stands.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "agents/logic/expression.h"

namespace troupe {

struct Site {
  std::string file;  ///< As diagnostics show it. Empty for nowhere.
  std::uint32_t line = 0;
  bool in_pack = false;
};

/// Something that an author has given a name.
struct Declaration {
  enum class Sort : std::uint8_t {
    action,
    motive,
    reaction,
    goal,
    interest,
    episode,
    state,
    beat,
    never,
    effector,
    line,
    constant,
  };

  Sort sort{};
  std::string name;  ///< For a part of an arc, `arc.name`. For a line, its id.
  Site site;
  std::string text;  ///< Of a line.
};

/// In the order of `Declaration::Sort`.
inline constexpr std::array<std::string_view, 12> declaration_sorts{
    "action", "motive", "reaction", "goal",     "interest", "episode",
    "state",  "beat",   "never",    "effector", "line",     "constant"};

/// Nothing here bears on how a story goes.
struct Provenance {
  /// One value in a file, which expressions have been compiled from.
  struct Clause {
    Site site;
    std::string text;
  };

  std::vector<Clause> clauses{1};  ///< The first is blank.
  std::vector<Declaration> declarations;

  [[nodiscard]] const Site& site_of(const Expression& expression) const {
    return clauses[expression.span.clause].site;
  }

  [[nodiscard]] std::string_view text_of(const Expression& expression) const {
    const auto [clause, begin, end] = expression.span;
    return std::string_view(clauses[clause].text).substr(begin, end - begin);
  }

  [[nodiscard]] Site site_of(Declaration::Sort sort, std::string_view name) const {
    const auto found = std::ranges::find_if(declarations, [&](const Declaration& each) {
      return each.sort == sort && each.name == name;
    });
    return found != declarations.end() ? found->site : Site{};
  }
};

}  // namespace troupe
