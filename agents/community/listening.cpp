#include "agents/community/listening.h"

#include <algorithm>

#include "agents/community/floor.h"
#include "agents/community/player.h"
#include "agents/community/telling.h"

namespace troupe {
namespace {

const Passage& fallback_for(const Script::Fallbacks& fallbacks, Hearing::Result result) {
  switch (result) {
    case Hearing::Result::untimely:
      return fallbacks.untimely;
    case Hearing::Result::torn:
      return fallbacks.torn;
    case Hearing::Result::vague:
      return fallbacks.vague;
    default:
      return fallbacks.unknown;
  }
}

/// The minds that could answer: the one addressed first, and the others in turn from a seeded one.
std::vector<const Agent*> listeners_of(const Scene& scene, Symbol addressee, std::uint32_t misses) {
  std::vector<const Agent*> minds;
  for (const CopyOnWrite<Agent>& agent : scene.agents) {
    if (agent->controller == Controller::mind && !agent->undertaking) minds.push_back(&*agent);
  }
  if (minds.empty()) return minds;
  const Dice dice = Dice(scene.community->seed, Purpose::wording).keyed(scene.turn);
  const auto first =
      static_cast<std::ptrdiff_t>((dice.below(minds.size()) + misses) % minds.size());
  std::ranges::rotate(minds, minds.begin() + first);
  std::ranges::stable_partition(minds, [&](const Agent* mind) { return mind->name == addressee; });
  return minds;
}

/// The two moves as her menu has them or, if she was only vague, the names in which they differ.
std::array<Line, 2> readings_in(const Hearing& hearing, const Outlook& player,
                                const Script& script) {
  if (hearing.acts.size() < 2) return {};
  const Act& one = hearing.acts[0];
  const Act& other = hearing.acts[1];
  if (hearing.result == Hearing::Result::torn) {
    return {label_of(player, one, script), label_of(player, other, script)};
  }
  const auto [this_name, that_name] = std::ranges::mismatch(one.arguments, other.arguments);
  return {Line{script.played.nouns.spell(player.directory, *this_name, "")},
          Line{script.played.nouns.spell(player.directory, *that_name, "")}};
}

void fall_back(Community& community, const Scene& scene, const Agent& player,
               const Hearing& hearing, Outcome& outcome) {
  const Scenario& scenario = scene.scenario();
  Frame frame{Value(player.name), Value(), Value(),
              Value(static_cast<double>(player.typing.misses)),
              Value(static_cast<double>(hearing.acts.size()))};
  Symbol addressee;
  if (!hearing.acts.empty()) {
    const Action& action = scenario.rules.actions[hearing.acts[0].action];
    addressee = action.addressee(hearing.acts[0]);
    frame[1] = Value(action.name);
    frame[2] = Value(hearing.acts[0].arguments[action.addressed ? 1 : 0]);
  }
  for (const Agent* listener : listeners_of(scene, addressee, player.typing.misses)) {
    const Outlook outlook(*listener, scene.surroundings());
    Writer writer = writer_for(community, scene, outlook);
    writer.given = readings_in(hearing, {player, scene.surroundings()}, scenario.script);
    Line line = writer.write(fallback_for(scenario.script.fallbacks, hearing.result), frame);
    if (line.text.empty()) continue;
    return outcome.emit(community, player.place, {.roles = scene.place().present},
                        event::Display{listener->name, std::nullopt, std::move(line)});
  }
}

}  // namespace

void take_line(Community& community, const input::Say& say, Outcome& outcome) {
  const Agent& before = community.agent(say.role);
  const Illegibility fault = say.heard ? Illegibility::none : illegibility_of(say.text);
  if (fault != Illegibility::none) {
    outcome.refusal = Refusal{.reason = Refusal::Reason::illegible, .illegibility = fault};
  } else if (!before.place || before.undertaking) {
    outcome.refusal = {Refusal::Reason::impossible,
                       before.place ? Obstacle::busy : Obstacle::offstage};
  }
  if (outcome.refusal) return;

  const Scene scene = scene_of(community, say.role);
  const Hearing hearing = say.heard ? *say.heard : hear_line(scene, say.role, say.text);
  outcome.emit(community, scene.place().name, {.roles = scene.place().present},
               event::Utterance{say.role, say.text, hearing});
  if (hearing.result == Hearing::Result::understood) {
    ask_for_turn(community, hearing.acts[0]);
    community.edit_agent(say.role).typing = {say.text,
                                             {hearing.acts.begin() + 1, hearing.acts.end()}};
    return;
  }

  Agent& player = community.edit_agent(say.role);
  Typing& typing = player.typing;
  typing.misses =
      std::exchange(typing.turn, community.turn) == community.turn ? typing.misses + 1 : 1;
  typing.offered = hearing.acts.size() > 1 ? hearing.acts : std::vector<Act>{};
  fall_back(community, scene, player, hearing, outcome);

  // They wait for her to try again, though not for ever, and not while anybody has a move to make.
  const bool is_anybody_ready = std::ranges::any_of(
      scene.agents, [](const auto& agent) { return agent->request.has_value(); });
  // A question that has just been put to her gets its answer all the same.
  const std::uint32_t allowed =
      scene.scenario().rules.settings.misses + (typing.offered.empty() ? 0 : 1);
  if (is_anybody_ready || typing.misses >= allowed) return;
  std::vector<Symbol> awaited = scene.place().awaited;
  if (std::ranges::count(awaited, say.role) == 0) awaited.push_back(say.role);
  await(community, scene.place_index, std::move(awaited), outcome);
}

}  // namespace troupe
