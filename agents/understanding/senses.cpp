#include "agents/understanding/senses.h"

#include <algorithm>

namespace troupe {
namespace {

/// A character whom the line names is spoken to, and so is not "she".
Symbol antecedent_of(const Idiom& idiom, Gender pronoun, KindId kind,
                     std::span<const Symbol> antecedents, std::span<const Symbol> named) {
  const auto found = std::ranges::find_if(antecedents, [&](Symbol name) {
    return idiom.directory.is(kind, name) && idiom.grammar.may_stand_for(pronoun, name) &&
           (!idiom.directory.is(KindId::cast, name) || std::ranges::count(named, name) == 0);
  });
  return found != antecedents.end() ? *found : Symbol{};
}

/// Any move can be said to somebody, so a member of the cast needs no place in it.
bool has_place_for_all(const Idiom& idiom, const ActPattern& act, const Reading& reading,
                       std::span<const Symbol> names) {
  const auto is_placed = [&](Symbol name) {
    return !name || idiom.directory.is(KindId::cast, name) ||
           std::ranges::count(act.arguments, name) > 0;
  };
  return std::ranges::all_of(reading.slots, is_placed, &Referent::name) &&
         (names.empty() || std::ranges::any_of(names, is_placed));
}

/// The first act of each of the best readings. A mere reply gives way to a move that needs no cue.
std::vector<ActPattern> plain_senses(const Idiom& idiom, const Remark& remark,
                                     std::span<const Symbol> antecedents) {
  std::vector<ActPattern> acts;
  for (const Reading& reading : remark.readings) {
    if (reading.score < remark.readings[0].score) break;
    for (const ActPattern& act : idiom.grammar.meanings[reading.meaning].acts) {
      const std::vector<ActPattern> senses =
          senses_of(idiom, act, reading, remark.names, antecedents);
      if (senses.empty()) continue;
      if (std::ranges::count(acts, act.action, &Act::action) == 0) acts.push_back(senses[0]);
      break;
    }
  }
  const auto is_reply = [&](const ActPattern& act) {
    return idiom.actions[act.action].only_in_reply;
  };
  if (!std::ranges::all_of(acts, is_reply)) std::erase_if(acts, is_reply);
  return acts;
}

Instruction instruction_of(const Idiom& idiom, const Reading& reading,
                           std::span<const Symbol> names) {
  const Meaning& meaning = idiom.grammar.meanings[reading.meaning];
  Instruction instruction{.forbids = meaning.forbids};
  for (const ActPattern& act : meaning.acts) {
    const std::vector<ActPattern> senses = senses_of(idiom, act, reading, names, {});
    if (!senses.empty()) instruction.acts.push_back(senses[0]);
  }
  return instruction;
}

}  // namespace

std::vector<ActPattern> senses_of(const Idiom& idiom, const ActPattern& act, const Reading& reading,
                                  std::span<const Symbol> names,
                                  std::span<const Symbol> antecedents) {
  const std::vector<Parameter>& parameters = idiom.actions[act.action].parameters;
  ActPattern typed = act;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const Symbol name = reading.referent_for(parameters[index].name).name;
    if (name && !idiom.directory.is(parameters[index].kind, name)) return {};
    if (name) typed.arguments[index] = name;
  }
  ActPattern usual = act;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const auto [parameter, kind] = parameters[index];
    Symbol& argument = typed.arguments[index];
    for (const Symbol name : names) {
      const bool is_free = std::ranges::count(typed.arguments, name) == 0;
      if (!argument && is_free && idiom.directory.is(parameters[index].kind, name)) argument = name;
    }
    const std::optional<Gender> pronoun = reading.referent_for(parameter).pronoun;
    const bool is_addressee = index == 0 && idiom.actions[act.action].addressed;
    if (pronoun && !argument && !is_addressee)
      argument = antecedent_of(idiom, *pronoun, kind, antecedents, names);
    if (!usual.arguments[index]) usual.arguments[index] = argument;
  }
  if (!has_place_for_all(idiom, typed, reading, names)) return {};
  if (usual == typed) return {typed};
  return {typed, usual};
}

void note_mentions(const Idiom& idiom, const Act& act, std::vector<Symbol>& antecedents) {
  const auto mentioned =
      std::span(act.arguments).subspan(idiom.actions[act.action].addressed ? 1 : 0);
  antecedents.insert(antecedents.begin(), mentioned.begin(), mentioned.end());
}

PlainSense plain_sense_of(const Idiom& idiom, std::string_view line) {
  PlainSense sense;
  std::vector<Symbol> antecedents;
  std::vector<ActPattern> rivals;
  double most_evidence = 0;
  for (const Remark& remark : read_message(idiom, line).remarks) {
    const std::vector<ActPattern> acts = plain_senses(idiom, remark, antecedents);
    if (acts.size() > 1) rivals = {acts[0], acts[1]};
    if (acts.size() != 1) continue;
    for (const Symbol name : remark.names) {
      const bool is_placed = std::ranges::count(acts[0].arguments, name) > 0;
      if (!is_placed && idiom.directory.is(KindId::cast, name)) sense.addressee = name;
    }
    if (remark.readings[0].score >= most_evidence) sense.main = sense.acts.size();
    most_evidence = std::max(most_evidence, remark.readings[0].score);
    sense.acts.push_back(acts[0]);
    note_mentions(idiom, acts[0], antecedents);
  }
  if (sense.acts.empty()) sense.rivals = std::move(rivals);
  return sense;
}

std::vector<Instruction> instructions_in(const Idiom& idiom, std::string_view line) {
  std::vector<Instruction> instructions;
  for (const Remark& remark : read_message(idiom, line).remarks) {
    // "Bo or Cy" has a reading for each. A limit covers them all, and an order any of them.
    Instruction whole{.forbids = idiom.grammar.meanings[remark.readings[0].meaning].forbids};
    for (const Reading& reading : remark.readings) {
      if (reading.score < remark.readings[0].score) break;
      const Instruction part = instruction_of(idiom, reading, remark.names);
      if (part.forbids != whole.forbids) return {};
      std::ranges::copy(part.acts, std::back_inserter(whole.acts));
    }
    // In "don't kiss or flirt" the negation may well reach the second move too.
    const bool may_be_negated =
        !whole.forbids && !instructions.empty() && instructions.back().forbids;
    const auto is_pronoun = [](const Referent& slot) { return slot.pronoun.has_value(); };
    if (whole.acts.empty() || may_be_negated ||
        std::ranges::any_of(remark.readings[0].slots, is_pronoun))
      return {};
    instructions.push_back(std::move(whole));
  }
  return instructions;
}

}  // namespace troupe
