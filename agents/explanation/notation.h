// Writes a story's values and expressions as its author would.
#pragma once

#include <span>
#include <string>

#include "agents/community/community.h"
#include "agents/mind/outlook.h"

namespace troupe {

/// To three figures, or to the nearest whole if it has more.
std::string rounded(double number);

/// "a, b and c".
std::string in_a_row(std::span<const std::string> items, std::string_view last = "and");

class Notation {
 public:
  explicit Notation(const Community& community)
      : scenario(*community.scenario), directory_(*community.directory) {}

  [[nodiscard]] std::string of(Symbol name) const { return name ? directory_.text(name) : "none"; }
  /// In quotes, if it is several words.
  [[nodiscard]] std::string rule(Symbol name) const;
  /// `insult(Bo)`, with its manner if that is not the plain one. It leaves out the actor.
  [[nodiscard]] std::string of(const Act& act) const;
  [[nodiscard]] std::string of(const Aim& aim) const;
  [[nodiscard]] std::string of(const FactKey& key) const;
  /// "anger toward Bo".
  [[nodiscard]] std::string of(const Emotion& emotion) const;
  [[nodiscard]] std::string of(Value value, Type type) const;
  [[nodiscard]] std::string of(std::span<const Act> steps, Symbol planner) const;

  [[nodiscard]] std::string call(Symbol name, std::span<const Symbol> arguments) const;

  /// "Ann's insult(Bo)".
  [[nodiscard]] std::string deed(const Act& act) const;

  /// The author's text, with the name that each variable stands for in its place. Empty if no
  /// author wrote the expression.
  [[nodiscard]] std::string of(const Expression& expression, const Evaluator& evaluator) const;

  [[nodiscard]] Site site_of(Declaration::Sort sort, Symbol name) const {
    return scenario.provenance.site_of(sort, of(name));
  }
  [[nodiscard]] Site site_of(Declaration::Sort sort, Symbol arc, Symbol name) const {
    return scenario.provenance.site_of(sort, of(arc) + "." + of(name));
  }
  /// Of the goal, the motive or the ritual that a bid names.
  [[nodiscard]] Site site_of_motive(Symbol name, bool planned) const {
    const Site site = site_of(planned ? Declaration::Sort::goal : Declaration::Sort::motive, name);
    return site.line > 0 ? site : site_of(Declaration::Sort::action, name);
  }
  [[nodiscard]] Symbol name_of(const Act& act) const {
    return scenario.rules.actions[act.action].name;
  }

  const Scenario& scenario;

 private:
  const Directory& directory_;
};

}  // namespace troupe
