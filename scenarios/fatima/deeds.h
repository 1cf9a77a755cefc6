// The toolkit's actions as a story's, and its event patterns as tests of their parameters.
#pragma once

#include <string>
#include <vector>

#include "scenarios/fatima/query.h"

namespace troupe::fatima {

struct Signature {
  struct Parameter {
    std::string name;
    std::string kind;
  };

  std::string word;
  std::vector<Parameter> parameters;  ///< The target, if there is one, and then the arguments.
  bool has_target = false;
  bool is_addressed = false;
};

/// Throws for a name that can be no action.
Deed& deed_of(Draft& draft, const Name& action, bool is_change = false);

Signature signature_of(Draft& draft, const Deed& deed);

/// The deeds that a pattern of `Action-End` could fit. Throws for any other sort of event.
std::vector<const Deed*> deeds_in(Draft& draft, const EventPattern& event);

/// For a reaction to the deed: it binds the pattern's variables, and tests the rest.
Query witness_of(Draft& draft, const Deed& deed, const EventPattern& event,
                 bool hides_own_name = false);

/// The actor of the act that a reaction is to.
Operand actor_operand(Draft& draft);

/// Adds a reaction for each different body, `on` all the deeds that have it.
void add_reactions(Draft& draft, Leaf leaf, const std::string& title,
                   const std::vector<std::pair<const Deed*, std::string>>& bodies);

void declare_deeds(Draft& draft);

}  // namespace troupe::fatima
