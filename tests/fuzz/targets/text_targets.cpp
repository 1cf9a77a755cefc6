// The fuzz targets whose bytes are text.
#include <array>
#include <sstream>

#include <nlohmann/json.hpp>

#include "agents/understanding/senses.h"
#include "memory/records/events.h"
#include "memory/session/session.h"
#include "scenarios/loader/loader.h"
#include "scenarios/loader/templates.h"
#include "tests/fuzz/targets/targets.h"

namespace troupe::fuzz {
namespace {

constexpr std::string_view small_world = R"yaml(
cast: {Ann: {likes: {Bo: 2}}, Bo: }
kinds: {dish: [pie, tea]}
relations: {likes: {range: [-3, 3]}}
facts: {heat: number, raining: boolean, chosen: name, eaten(dish): boolean}
nouns: {Ann: {gender: she}}
phrases: {hello: [Hi, Hello]}
)yaml";

template <typename Parse>
bool parses(const Parse& parse) {
  try {
    parse();
    return true;
  } catch (const SyntaxError&) {
    return false;
  }
}

void step_and_encode(Session& session) {
  session.step();
  for (const Event& event : session.take_log().events) encode_event(session.community(), event);
}

/// Puts the text into the story wherever `rules` has an at sign.
bool play_with(std::string_view text, std::string rules) {
  const std::string quoted =
      nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  rules.replace(rules.find('@'), 1, quoted);
  const Loaded loaded =
      load_scenario(origin_in_memory({{"story.yaml", std::string(small_world) + rules}}));
  std::ignore = loaded.report();
  if (!loaded.scenario) return false;
  Session session(found_community(loaded.scenario, 1));
  session.submit(input::Begin{});
  step_and_encode(session);
  step_and_encode(session);
  return true;
}

/// With a player in her role, a few turns in.
Session opened(const std::string& story) {
  const auto scenario = load_scenario(shipped_story(story).value()).scenario;
  Session session(found_community(scenario, 1));
  session.submit(input::Begin{});
  session.submit(input::Join{scenario->player_role});
  for (int turn = 0; turn < 3; ++turn) step_and_encode(session);
  return session;
}

}  // namespace

bool expression(std::string_view bytes) {
  const std::string serve = "actions: {serve: {with: {to: cast, dish: dish}";
  const std::string motive = "}}\nmotives: {host: {do: 'serve(Bo, pie)', urge: 1}}";
  bool played = false;
  if (parses([&] { parse_expression(bytes); })) {
    played |= play_with(bytes, serve + ", when: @" + motive);
    played |= play_with(bytes, serve + "}}\nmotives: {host: {do: 'serve(Bo, pie)', urge: @}}");
  }
  if (parses([&] { parse_effect(bytes); }))
    played |= play_with(bytes, serve + ", effects: @" + motive);
  if (parses([&] { parse_loop(bytes); }))
    played |=
        play_with(bytes, serve + "}}\nmotives: {host: {for: @, do: 'serve(Bo, pie)', urge: 1}}");
  return played;
}

bool line_template(std::string_view bytes) {
  if (!parses([&] { parse_template(bytes); })) return false;
  return play_with(bytes,
                   "actions: {serve: {with: {to: cast, dish: dish}}}\nlines: {serve: @}\n"
                   "motives: {host: {do: 'serve(Bo, pie)', urge: 1}}");
}

bool typed_text(std::string_view bytes) {
  static const std::array stories{opened("party"), opened("bullying"), opened("orient"),
                                  opened("dating")};
  Session session = stories[bytes.size() % stories.size()];
  const Scenario& scenario = *session.community().scenario;
  std::istringstream lines{std::string(bytes)};
  std::string line;
  bool played = false;
  for (int count = 0; count < 3 && std::getline(lines, line); ++count) {
    if (illegibility_of(line) == Illegibility::none)
      instructions_in(scenario.idiom_of_orders(), line);
    if (session.submit(input::Say{scenario.player_role, line})) continue;
    step_and_encode(session);
    played = true;
  }
  return played;
}

}  // namespace troupe::fuzz
