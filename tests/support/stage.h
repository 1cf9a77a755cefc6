// A small story that a test can drive and inspect by name.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "agents/community/scene.h"
#include "memory/session/session.h"
#include "scenarios/loader/loader.h"

namespace troupe::test {

using Overrides = std::map<std::string, std::string>;
using Names = std::vector<std::string>;

Loaded load_text(const std::string& yaml, const Overrides& overrides = {});

/// Throws with the diagnostics if the story has errors.
std::shared_ptr<const Scenario> compiled(const Loaded& loaded);
std::shared_ptr<const Scenario> party(const Overrides& overrides = {});

class Stage {
 public:
  explicit Stage(std::shared_ptr<const Scenario> scenario, std::uint64_t seed = 1);
  explicit Stage(const std::string& yaml, const Overrides& overrides = {}, std::uint64_t seed = 1)
      : Stage(compiled(load_text(yaml, overrides)), seed) {}

  [[nodiscard]] const Community& community() const { return session.community(); }
  [[nodiscard]] Symbol name(const std::string& text) const;
  [[nodiscard]] const std::string& text(Symbol name) const {
    return community().directory->text(name);
  }
  [[nodiscard]] const Agent& agent(const std::string& role) const {
    return community().agent(name(role));
  }
  [[nodiscard]] Act act(const std::string& actor, const std::string& action,
                        const Names& arguments = {}, const std::string& manner = "plain") const;

  /// Such as "Ann greet Bo".
  [[nodiscard]] std::string describe(const Act& act) const;

  /// Takes one step. Returns the act that was played, or else "waiting", "quiet" or "ended".
  std::string step();
  Names steps(int count);

  void join(const std::string& role);

  /// Has a player do this, and throws if it is refused or does not get the next turn.
  void play(const std::string& actor, const std::string& action, const Names& arguments = {},
            const std::string& manner = "plain");

  /// A fact as it really is or, given a `believer`, as she has it.
  [[nodiscard]] Value fact(const std::string& predicate, const Names& arguments = {},
                           const std::string& believer = "") const;
  [[nodiscard]] const Fact* belief(const std::string& believer, const std::string& predicate,
                                   const Names& arguments = {},
                                   const std::string& holder = "") const;
  [[nodiscard]] std::string arc_state() const;

  template <typename Body>
  [[nodiscard]] std::vector<Body> all() const {
    std::vector<Body> bodies;
    for (const Event& event : events) {
      if (const Body* body = std::get_if<Body>(&event.body)) bodies.push_back(*body);
    }
    return bodies;
  }
  [[nodiscard]] event::Turn last_turn() const { return all<event::Turn>().back(); }

  Session session;
  std::vector<Event> events;  ///< All of them, up to the last step.

 private:
  [[nodiscard]] FactKey key(const std::string& predicate, const Names& arguments) const;
};

}  // namespace troupe::test
