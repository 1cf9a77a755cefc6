// A small story that a test can drive and inspect by name.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "agents/community/scene.h"
#include "agents/mind/outlook.h"
#include "memory/session/session.h"
#include "scenarios/loader/loader.h"

namespace troupe::test {

using Names = std::vector<std::string>;

Loaded load_text(const std::string& yaml, const Overrides& overrides = {});

/// The same files, with this text as the main one.
Origin with_main_file(Origin origin, const std::string& name, const std::string& yaml);

/// Throws with the diagnostics if the story has errors.
std::shared_ptr<const Scenario> compiled(const Loaded& loaded);
std::shared_ptr<const Scenario> shipped(const std::string& story, const Overrides& overrides = {});
inline std::shared_ptr<const Scenario> party(const Overrides& overrides = {}) {
  return shipped("party", overrides);
}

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

  /// Takes one step. Returns the act that was played, or else "waiting", "quiet", "adrift" or
  /// "ended".
  std::string step();
  Names steps(int count);

  /// Steps until the story ends or goes quiet, and returns the acts of those turns.
  Names play_out();

  void join(const std::string& role);

  /// Has a player type this. Returns what was made of it, such as "vague: Ann pick Bo, Ann pick
  /// Cy".
  std::string say(const std::string& role, const std::string& text);

  /// Gives the input, and throws if it is refused.
  void take(Input input);

  /// As the game would, to all who are there.
  void report(const std::string& actor, const std::string& action, const Names& arguments = {});
  void set(const std::string& predicate, const Names& arguments, Value value);
  void pass(Duration duration);

  /// Has a player do this, and throws if it is refused or does not get the next turn.
  void play(const std::string& actor, const std::string& action, const Names& arguments = {},
            const std::string& manner = "plain");

  [[nodiscard]] FactKey key(const std::string& predicate, const Names& arguments = {}) const;

  /// A fact as it really is or, given a `believer`, as she has it.
  [[nodiscard]] Value fact(const std::string& predicate, const Names& arguments = {},
                           const std::string& believer = "") const;
  [[nodiscard]] const Fact* belief(const std::string& believer, const std::string& predicate,
                                   const Names& arguments = {},
                                   const std::string& holder = "") const;
  [[nodiscard]] std::string arc_state() const;

  /// Calls `ask` with the story as she sees it.
  template <typename Ask>
  auto as_seen_by(const std::string& role, const Ask& ask) const {
    const Scene scene = scene_of(community(), name(role));
    return ask(Outlook(agent(role), scene.surroundings()));
  }

  /// Her own level or, given somebody else, her estimate of that person's.
  [[nodiscard]] double level(const std::string& role, Drive drive,
                             const std::string& of = "") const {
    return as_seen_by(role, [&](const Outlook& outlook) {
      return outlook.levels_of(name(of.empty() ? role : of)).of(drive);
    });
  }

  /// A goal with no arguments.
  [[nodiscard]] Aim aim(const std::string& goal) const;

  [[nodiscard]] Affect affect(const std::string& role) const;
  [[nodiscard]] double intensity(const std::string& role, EmotionType type,
                                 const std::string& target = "") const {
    return affect(role).intensity(type, name(target));
  }

  /// All so far, such as "planned".
  [[nodiscard]] Names thoughts(const std::string& role) const;

  /// The steps of her first intention's plan.
  [[nodiscard]] Names plan(const std::string& role) const;

  /// The acts of all the turns and outbursts so far.
  [[nodiscard]] Names acts() const;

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
  void collect_events();
};

}  // namespace troupe::test
