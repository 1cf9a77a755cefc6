// Reads who has drives: their weights, how fast they run down, and where they start.

#include <numbers>

#include <fmt/format.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/prologue.h"
#include "scenarios/loader/sections.h"
#include "scenarios/loader/stakes_reader.h"

namespace troupe {
namespace {

/// One number of one drive, as an expression about `self`.
struct DriveNumber {
  Drive drive{};
  std::string_view key;
  const Node* source = nullptr;
  Expression value;
};

void read_numbers(Lexicon& lexicon, const Node& name, const Node& map,
                  std::vector<DriveNumber>& numbers) {
  const std::optional<Drive> drive = read_drive(lexicon, name);
  if (!drive) return;
  const Fields fields = lexicon.reader.fields(map, {"weight", "decay", "half_life", "start"});
  for (const std::string_view key : {"weight", "decay", "half_life", "start"}) {
    if (const Node* node = fields[key]) {
      numbers.push_back(
          {*drive, key, node, read_value(lexicon, *node, {Asker::character}, Type::number)});
    }
  }
}

/// What is said later replaces what was said before.
void give_drives(Lexicon& lexicon, std::span<const DriveNumber> numbers, std::size_t role) {
  constexpr double usual_start = 8;
  Rules& rules = lexicon.scenario.rules;
  Agent& agent = lexicon.scenario.cast[role];
  Constitution constitution{.decay = PerDrive::all(rules.settings.motivation.decay)};
  PerDrive rates = PerDrive::all(1);
  Needs needs{PerDrive::all(usual_start)};

  Prologue prologue(lexicon);
  for (const DriveNumber& each : numbers) {
    if (!prologue.can_work_out(*each.source, {&each.value})) continue;
    const auto within = [&](double lowest, double highest) {
      return prologue.number_for(agent, *each.source, each.value, lowest, highest);
    };
    if (each.key == "weight") constitution.weights.of(each.drive) = within(0, 1);
    if (each.key == "start") needs.levels.of(each.drive) = within(0, satiety);
    if (each.key == "decay") rates.of(each.drive) = within(0, fastest_decay);
    if (each.key == "half_life") {
      constitution.decay.of(each.drive) =
          std::numbers::ln2 / within(shortest_half_life, longest_half_life);
    }
  }
  std::ranges::transform(constitution.decay, rates, constitution.decay.begin(), std::multiplies{});
  rules.personalities[role].constitution = constitution;
  agent.needs = needs;
}

std::vector<Symbol> read_unfamiliar(Lexicon& lexicon, const Node* list) {
  std::vector<Symbol> names;
  for (const Node& item : Reader::items(list)) {
    for (const Symbol name : lexicon.names_in(item)) {
      if (name && std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
  return names;
}

/// Certainty and competence apart, only acts move a drive.
void warn_of_empty_promises(Lexicon& lexicon, const Entry& goal, std::span<const Stake> promises) {
  PerDrive moved = PerDrive::only(Drive::certainty, 1);
  moved.of(Drive::competence) = 1;
  for (const ActionStakes& stakes : lexicon.scenario.rules.stakes) {
    for (const Stake& stake : stakes.on_success) {
      for (const auto& [drive, effect] : stake.effects) moved.of(drive) = 1;
    }
  }
  for (const Stake& promise : promises) {
    for (const auto& [drive, effect] : promise.effects) {
      if (moved.of(drive) > 0) continue;
      return lexicon.diagnostics.warn(
          goal.key->where,
          fmt::format("the goal \"{}\" promises {}, which no act gives", goal.name(),
                      drive_names[static_cast<std::size_t>(drive)]),
          R"(a goal's "drives" are only what she expects: give the action "drives" too)");
    }
  }
}

/// A goal with no importance is wanted only by somebody who has drives.
void warn_of_unwanted_goals(Lexicon& lexicon, const Outline& outline) {
  if (!lexicon.diagnostics.empty()) return;
  const Scenario& scenario = lexicon.scenario;
  std::vector<bool> is_needed(scenario.rules.goals.size());
  for (std::size_t role = 0; role < scenario.cast.size(); ++role) {
    if (!scenario.cast[role].needs) continue;
    for (const std::uint32_t goal : scenario.rules.personalities[role].goals)
      is_needed[goal] = true;
  }
  std::size_t goal = 0;
  for (const Entry& entry : outline.in_force("goals")) {
    warn_of_empty_promises(lexicon, entry, scenario.rules.promises[goal]);
    if (is_needed[goal++] || Fields(*entry.value)["importance"] != nullptr) continue;
    lexicon.diagnostics.warn(entry.key->where,
                             fmt::format("nobody who has the goal \"{}\" has drives", entry.name()),
                             "give it an \"importance\", or import the pack personality");
  }
}

}  // namespace

void read_drives(Lexicon& lexicon, const Outline& outline) {
  std::vector<DriveNumber> of_everybody;
  for (const Entry& entry : outline.entries("drives"))
    read_numbers(lexicon, *entry.key, *entry.value, of_everybody);
  std::ranges::stable_partition(
      of_everybody, [](const DriveNumber& each) { return each.source->where.file->is_pack; });

  const std::span<const Entry> cast = outline.entries("cast");
  for (std::size_t role = 0; role < cast.size(); ++role) {
    std::vector<DriveNumber> numbers = of_everybody;
    const Node* own = lexicon.own_key(*cast[role].value, "drives");
    const bool has_none = own != nullptr ? own->text == "none" : outline.entries("drives").empty();
    if (own != nullptr && !has_none) {
      for (const auto& [key, value] : lexicon.reader.pairs(own)) {
        read_numbers(lexicon, key, value, numbers);
      }
    }
    const Node* strange = lexicon.own_key(*cast[role].value, "unfamiliar");
    std::vector<Symbol> unfamiliar = read_unfamiliar(lexicon, strange);
    if (strange != nullptr && has_none) {
      lexicon.reader.error(*strange, "nothing is strange to somebody with no drives",
                           "give her drives, or leave this out");
    }
    if (has_none || !lexicon.diagnostics.empty()) continue;
    give_drives(lexicon, numbers, role);
    lexicon.scenario.cast[role].unfamiliar = std::move(unfamiliar);
  }
  warn_of_unwanted_goals(lexicon, outline);
}

}  // namespace troupe
