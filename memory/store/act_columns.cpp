#include "memory/store/act_columns.h"

#include <nlohmann/json.hpp>

namespace troupe {

std::string arguments_column(const v1::Act& act) {
  auto arguments = nlohmann::ordered_json::object();
  for (const v1::Argument& argument : act.arguments())
    arguments[argument.name()] = argument.value();
  return arguments.dump();
}

v1::Act read_act(const Query& row, int& column) {
  v1::Act act;
  act.set_actor(row.text(column++));
  act.set_action(row.text(column++));
  const auto arguments = nlohmann::ordered_json::parse(row.text(column++));
  for (const auto& item : arguments.items()) {
    v1::Argument& argument = *act.add_arguments();
    argument.set_name(item.key());
    argument.set_value(item.value().get<std::string>());
  }
  act.set_manner(row.text(column++));
  return act;
}

}  // namespace troupe
