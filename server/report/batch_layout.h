// What a batch plays, and what its runs' summaries hold. Its results can be read with this alone.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace troupe {

/// In place of a bot: the role is left to its mind.
inline constexpr std::string_view no_bot = "nobody";

/// One combination of swept values and a bot.
struct Cell {
  std::vector<std::string> values;  ///< One for each sweep.
  std::string bot;
};

struct BatchLayout {
  struct Sweep {
    std::string key;
    std::vector<std::string> values;
  };
  struct ArcStates {
    std::string name;
    std::vector<std::string> states;
  };
  struct Column {
    std::string name;
    bool is_share = false;  ///< It is 0 or 1 in each run.
  };
  /// The first is the tension.
  struct Series {
    std::string chart;
    std::string label;
  };
  struct Rule {
    std::string sort;
    std::string name;
    std::string file;
    std::uint32_t line = 0;
    bool in_pack = false;
    std::string text;
  };

  std::string story;   ///< As a command would name it, from the folder that holds it.
  std::string digest;  ///< Of its text, and of the release that plays it.
  std::map<std::string, std::string> settings;
  std::vector<Sweep> sweeps;
  std::vector<std::string> bots{std::string(no_bot)};
  std::string role;
  std::uint64_t runs_per_cell = 1;
  std::uint64_t first_seed = 1;
  std::uint64_t most_turns = 0;
  bool keeps_memories = false;

  std::string title;
  std::vector<ArcStates> arcs;
  std::vector<Column> measures;
  std::vector<Series> series;
  std::vector<Rule> rules;

  [[nodiscard]] std::uint64_t cells() const;
  [[nodiscard]] std::uint64_t runs() const { return cells() * runs_per_cell; }
  [[nodiscard]] Cell cell(std::uint64_t index) const;

  /// Such as "depth=3, hostile". Empty if there is only one cell.
  [[nodiscard]] std::string label_of(std::uint64_t cell) const;

  /// The command that shows the run.
  [[nodiscard]] std::string command_for(std::uint64_t cell, std::uint64_t seed) const;
};

}  // namespace troupe
