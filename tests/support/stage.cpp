#include "tests/support/stage.h"

#include <stdexcept>

#include "agents/community/narrator.h"
#include "agents/mind/outlook.h"
#include "memory/records/codec.h"

namespace troupe::test {

Loaded load_text(const std::string& yaml, const Overrides& overrides) {
  return load_scenario(origin_in_memory({{"story.yaml", yaml}}), overrides);
}

Origin with_main_file(Origin origin, const std::string& name, const std::string& yaml) {
  origin.main_file = name;
  origin.read = [name, yaml, read = origin.read](const std::string& path) {
    return path == name ? yaml : read(path);
  };
  return origin;
}

std::shared_ptr<const Scenario> compiled(const Loaded& loaded) {
  if (!loaded.scenario) throw std::runtime_error(loaded.report());
  return loaded.scenario;
}

std::shared_ptr<const Scenario> shipped(const std::string& story, const Overrides& overrides) {
  return compiled(load_scenario(shipped_story(story).value(), overrides));
}

Stage::Stage(std::shared_ptr<const Scenario> scenario, std::uint64_t seed)
    : session(found_community(std::move(scenario), seed)) {
  session.submit(input::Begin{});
  events = session.take_log().events;
}

Symbol Stage::name(const std::string& text) const { return Codec(community()).name(text); }

Act Stage::act(const std::string& actor, const std::string& action, const Names& arguments,
               const std::string& manner) const {
  const ActionId id{position_of(Codec(community()), community().scenario->rules.actions, action)};
  Act result{id, name(actor), name(manner)};
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    result.arguments.at(index) = name(arguments[index]);
  }
  return result;
}

std::string Stage::describe(const Act& act) const {
  std::string words =
      text(act.actor) + " " + text(community().scenario->rules.actions[act.action].name);
  for (const Symbol argument : act.arguments) {
    if (argument) words += " " + text(argument);
  }
  return words;
}

std::string Stage::step() {
  const Session::Stop stop = session.step();
  std::string result = stop == Session::Stop::waiting_for_player ? "waiting"
                       : stop == Session::Stop::adrift           ? "adrift"
                       : stop == Session::Stop::quiet            ? "quiet"
                                                                 : "ended";
  for (const Event& event : session.take_log().events) {
    events.push_back(event);
    if (const auto* turn = std::get_if<event::Turn>(&event.body)) {
      result = describe(turn->granted_bid().act);
    }
  }
  return result;
}

Names Stage::steps(int count) {
  Names results(static_cast<std::size_t>(count));
  for (std::string& result : results) result = step();
  return results;
}

Names Stage::play_out() {
  constexpr std::size_t most_turns = 1000;
  Names results;
  while (results.size() < most_turns) {
    std::string result = step();
    if (result == "quiet" || result == "ended") return results;
    results.push_back(std::move(result));
  }
  throw std::runtime_error("the story goes on and on");
}

void Stage::join(const std::string& role) { take(input::Join{name(role)}); }

std::string Stage::say(const std::string& role, const std::string& text) {
  take(input::Say{name(role), text});
  const Hearing hearing = all<event::Utterance>().back().hearing;
  const std::array results{"understood", "unknown", "untimely", "torn", "vague"};
  std::string words = results.at(static_cast<std::size_t>(hearing.result));
  for (const char* joint = ": "; const Act& each : hearing.acts)
    words += std::exchange(joint, ", ") + describe(each);
  return words;
}

void Stage::collect_events() {
  std::ranges::move(session.take_log().events, std::back_inserter(events));
}

void Stage::take(Input input) {
  if (session.submit(std::move(input))) throw std::runtime_error("the input was refused");
  collect_events();
}

void Stage::report(const std::string& actor, const std::string& action, const Names& arguments) {
  take(input::Report{act(actor, action, arguments)});
}

void Stage::set(const std::string& predicate, const Names& arguments, Value value) {
  take(input::SetFacts{{{key(predicate, arguments), {}, value}}});
}

void Stage::pass(Duration duration) {
  session.pass_time(duration, std::numeric_limits<std::uint32_t>::max());
  collect_events();
}

void Stage::play(const std::string& actor, const std::string& action, const Names& arguments,
                 const std::string& manner) {
  const Act wanted = act(actor, action, arguments, manner);
  if (session.submit(input::Request{wanted}) || step() != describe(wanted)) {
    throw std::runtime_error("cannot play " + describe(wanted));
  }
}

FactKey Stage::key(const std::string& predicate, const Names& arguments) const {
  FactKey result{position_of(Codec(community()), community().scenario->rules.vocabulary.predicates,
                             predicate)};
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    result.arguments.at(index) = name(arguments[index]);
  }
  return result;
}

Value Stage::fact(const std::string& predicate, const Names& arguments,
                  const std::string& believer) const {
  FactKey wanted = key(predicate, arguments);
  wanted.holder = name(believer);
  const Scene scene(community(), 0);
  return Narrator(scene).value_of(wanted);
}

const Fact* Stage::belief(const std::string& believer, const std::string& predicate,
                          const Names& arguments, const std::string& holder) const {
  FactKey wanted = key(predicate, arguments);
  wanted.holder = name(holder);
  return agent(believer).beliefs.find(wanted);
}

std::string Stage::arc_state() const {
  return text(community().scenario->arcs.at(0).states[community().arcs.at(0).state].name);
}

Affect Stage::affect(const std::string& role) const {
  return as_seen_by(role, [](const Outlook& outlook) { return outlook.affect(); });
}

Aim Stage::aim(const std::string& goal) const {
  return {position_of(Codec(community()), community().scenario->rules.goals, goal)};
}

Names Stage::thoughts(const std::string& role) const {
  Names sorts;
  for (const Thought& thought : all<Thought>()) {
    if (text(thought.agent) != role) continue;
    sorts.emplace_back(thought_names.at(static_cast<std::size_t>(thought.sort)));
  }
  return sorts;
}

Names Stage::plan(const std::string& role) const {
  const std::vector<Plan::Step>& steps = agent(role).agenda.intentions.at(0).plan.value().steps;
  Names described(steps.size());
  std::ranges::transform(steps, described.begin(),
                         [&](const Plan::Step& step) { return describe(step.act); });
  return described;
}

Names Stage::acts() const {
  Names described;
  for (const Event& event : events) {
    if (const auto* turn = std::get_if<event::Turn>(&event.body)) {
      described.push_back(describe(turn->granted_bid().act));
    } else if (const auto* outburst = std::get_if<event::Outburst>(&event.body)) {
      described.push_back(describe(outburst->act));
    }
  }
  return described;
}

}  // namespace troupe::test
