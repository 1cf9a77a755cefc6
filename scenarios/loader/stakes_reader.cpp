#include "scenarios/loader/stakes_reader.h"

#include "scenarios/loader/clauses.h"

namespace troupe {
namespace {

/// A loop's variables join the scope. Returns false if it cannot be read.
bool read_whom(Lexicon& lexicon, const Node& key, Scope& scope, Stake& stake) {
  constexpr std::string_view opening = "for ";
  if (!key.text.starts_with(opening)) {
    stake.who = read_choice(lexicon, key, scope, "member of the cast",
                            lexicon.directory.members(KindId::cast));
    return true;
  }
  Compiler compiler(lexicon, key, scope);
  const std::optional<Syntax> syntax = compiler.parsed([&](std::string_view text) {
    return parse_loop(std::string(opening.size(), ' ').append(text.substr(opening.size())));
  });
  if (!syntax) return false;
  stake.loop = compiler.loop(*syntax);
  stake.who = {Operation::variable, Type::name, false, stake.loop.index};
  if (compiler.scope.variables[stake.loop.index].type.value_or(Type::name) != Type::name) {
    compiler.error(opening.size(), "this loop is not over people",
                   "loop over present, or over a kind");
  }
  scope = compiler.scope;
  return true;
}

}  // namespace

std::optional<Drive> read_drive(Lexicon& lexicon, const Node& name) {
  static const std::vector<std::string> names(drive_names.begin(), drive_names.end());
  const std::optional<std::size_t> position = lexicon.reader.choice(name, "drive", names);
  return position ? std::optional(static_cast<Drive>(*position)) : std::nullopt;
}

std::vector<Stake> read_stakes(Lexicon& lexicon, const Node* node, const Scope& scope) {
  std::vector<Stake> stakes;
  for (const auto& [who, effects] : lexicon.reader.pairs(node)) {
    if (effects.shape == Node::Shape::text && std::ranges::count(drive_names, who.text) > 0) {
      lexicon.reader.error(who, "whose drive is this?",
                           "write it like {actor: {energy: 2}}, or with self in a goal");
      continue;
    }
    Scope inner = scope;
    Stake stake;
    if (!read_whom(lexicon, who, inner, stake) || !lexicon.reader.is_map(effects)) continue;
    double steps = 0;
    for (const auto& [key, value] : lexicon.reader.pairs(&effects)) {
      const std::optional<Drive> drive = read_drive(lexicon, key);
      Expression effect = read_number(lexicon, value, inner, -satiety, satiety);
      steps += lexicon.effort.steps(effect);
      if (drive) stake.effects.emplace_back(*drive, std::move(effect));
    }
    lexicon.afford(who, lexicon.effort.steps(stake.loop, steps));
    stakes.push_back(std::move(stake));
  }
  return stakes;
}

}  // namespace troupe
