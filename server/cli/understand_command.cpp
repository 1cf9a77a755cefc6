// `troupe understand`.
#include <iostream>

#include <nlohmann/json.hpp>

#include "agents/understanding/senses.h"
#include "server/cli/commands.h"
#include "server/cli/lookups.h"

namespace troupe {
namespace {

using Json = nlohmann::ordered_json;

/// An argument that the line leaves open is left out.
Json move_of(const Idiom& idiom, const ActPattern& act) {
  const Action& action = idiom.actions[act.action];
  Json move{{"move", idiom.directory.text(action.name)}, {"args", Json::object()}};
  for (std::size_t index = 0; index < action.parameters.size(); ++index) {
    if (!act.arguments[index]) continue;
    move["args"][idiom.directory.text(action.parameters[index].name)] =
        idiom.directory.text(act.arguments[index]);
  }
  if (act.manner) move["manner"] = idiom.directory.text(act.manner);
  return move;
}

Json answer_to(const Idiom& idiom, std::string_view line) {
  Json answer{{"move", nullptr}, {"args", Json::object()}};
  if (const Illegibility fault = illegibility_of(line); fault != Illegibility::none) {
    answer["error"] = describe(fault);
    return answer;
  }
  const PlainSense sense = plain_sense_of(idiom, line);
  if (!sense.acts.empty()) answer = move_of(idiom, sense.acts[sense.main]);
  if (sense.addressee) answer["args"].emplace("to", idiom.directory.text(sense.addressee));
  for (const ActPattern& act : sense.acts) {
    if (sense.acts.size() > 1) answer["moves"].push_back(move_of(idiom, act));
  }
  for (const ActPattern& act : sense.rivals) answer["torn_between"].push_back(move_of(idiom, act));
  return answer;
}

/// Keeps only enough of a line to tell that it is too long.
std::optional<std::string> next_line(std::istream& in) {
  if (in.peek() == std::istream::traits_type::eof()) return std::nullopt;
  std::string line;
  for (char byte = 0; in.get(byte) && byte != '\n';) {
    if (line.size() <= max_line_length) line += byte;
  }
  return line;
}

}  // namespace

void understand_command(const ScenarioOptions& options) {
  const Loaded loaded = open_scenario(options);
  while (const std::optional<std::string> line = next_line(std::cin)) {
    std::cout << answer_to(loaded.scenario->idiom(), *line) << '\n';
  }
}

}  // namespace troupe
