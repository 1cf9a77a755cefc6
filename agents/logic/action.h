// An action: something that characters can do, or that can happen to them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/logic/act.h"
#include "agents/logic/directory.h"
#include "agents/logic/simulated_time.h"

namespace troupe {

struct Parameter {
  Symbol name;
  KindId kind{};
};

/// An action with an expression for each of its arguments, such as `give(actor, apple)`.
struct ActClause {
  ActionId action{};
  std::vector<Expression> arguments;
};

/// The replies that a dialogue move calls for.
struct Obligation {
  std::vector<ActionId> replies;  ///< Empty if none is owed.
  bool from_everyone = false;     ///< All who hear it, rather than the one addressed.
  std::uint32_t within = 0;       ///< The debt lapses after this many turns in the place,
  Expression as_long_as = Expression::of(true);  ///< or when this stops being true.
};

/// Every expression here sees the act's frame.
struct Action {
  Symbol name;
  std::vector<Parameter> parameters;
  bool addressed = false;       ///< The first parameter is `to`: someone else who is present.
  std::vector<Symbol> manners;  ///< The first is `plain`.
  bool choosable = true;        ///< False for an event, which nobody can decide to do.
  bool only_in_reply = false;
  bool may_address_self = false;
  Expression condition = Expression::of(true);  ///< Judged on the actor's beliefs.
  std::vector<Effect> effects;                  ///< On the world, and seen by all who are there.
  std::optional<Expression> success;            ///< The chance that it works, if it may not.
  std::vector<Effect> on_failure;               ///< In place of its effects.
  std::vector<Effect> expects;         ///< What a planner takes to follow, by the doing of others.
  std::vector<Expression> tells;       ///< Facts that listeners learn as the actor has them.
  std::vector<Expression> cues;        ///< Names that witnesses try to recall.
  std::optional<Expression> recounts;  ///< A loop over the memories that it can tell of.
  std::optional<Expression> destination;  ///< The place to which the actor goes.
  Obligation obliges;
  Duration lasts{};  ///< How long it holds the floor.
  Duration takes{};  ///< How long from its start until it has its effects.

  [[nodiscard]] Symbol addressee(const Act& act) const {
    return addressed ? act.arguments[0] : Symbol{};
  }

  /// The act's argument for the parameter of this name, or none if there is no such parameter.
  [[nodiscard]] Symbol argument(const Act& act, Symbol parameter) const {
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      if (parameters[index].name == parameter) return act.arguments[index];
    }
    return {};
  }
};

/// Something for each of a scenario's actions.
template <typename T>
class ByAction : public std::vector<T> {
 public:
  const T& operator[](ActionId id) const { return this->data()[static_cast<std::size_t>(id)]; }
  T& operator[](ActionId id) { return this->data()[static_cast<std::size_t>(id)]; }
};

}  // namespace troupe
