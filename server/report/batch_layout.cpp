#include "server/report/batch_layout.h"

#include <fmt/format.h>

#include "scenarios/loader/story_test.h"
#include "server/report/shell_word.h"

namespace troupe {

std::uint64_t BatchLayout::cells() const {
  std::uint64_t count = bots.size();
  for (const Sweep& sweep : sweeps) count *= sweep.values.size();
  return count;
}

Cell BatchLayout::cell(std::uint64_t index) const {
  Cell found{std::vector<std::string>(sweeps.size()), bots[index % bots.size()]};
  index /= bots.size();
  for (std::size_t sweep = sweeps.size(); sweep > 0; --sweep) {
    const std::vector<std::string>& values = sweeps[sweep - 1].values;
    found.values[sweep - 1] = values[index % values.size()];
    index /= values.size();
  }
  return found;
}

std::string BatchLayout::label_of(std::uint64_t cell) const {
  auto [parts, bot] = this->cell(cell);
  for (std::size_t sweep = 0; sweep < sweeps.size(); ++sweep)
    parts[sweep].insert(0, sweeps[sweep].key + "=");
  if (bots.size() > 1) parts.push_back(bot);
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string BatchLayout::command_for(std::uint64_t cell, std::uint64_t seed) const {
  const auto [values, bot] = this->cell(cell);
  std::map<std::string, std::string> all = settings;
  for (std::size_t sweep = 0; sweep < sweeps.size(); ++sweep)
    all[sweeps[sweep].key] = values[sweep];
  std::string command = fmt::format("troupe run {} --seed {}", shell_word(story), seed);
  for (const auto& [key, value] : all)
    command += " --set " + shell_word(fmt::format("{}={}", key, value));
  if (bot != no_bot)
    command += " --bot " + shell_word(bot) + (role.empty() ? "" : " --as " + shell_word(role));
  return most_turns == default_turn_limit ? command
                                          : fmt::format("{} --turns {}", command, most_turns);
}

}  // namespace troupe
