// Reads motives: reasons to ask for the turn, and action tendencies.
#include <fmt/core.h>

#include "agents/mind/deliberation.h"
#include "scenarios/loader/clauses.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

double steps_of(Effort& effort, const Motive& motive, const Action& action) {
  double round = effort.steps(motive.urge) + effort.steps(action.condition);
  if (motive.manner) round += effort.steps(*motive.manner);
  for (const Expression& argument : motive.act.arguments) round += effort.steps(argument);
  return effort.steps(motive.loop, round);
}

Expression read_urge(Lexicon& lexicon, const Entry& entry, const Scope& scope) {
  const Fields fields(*entry.value);
  if (const Node* urge = fields["urge"]) return read_value(lexicon, *urge, scope, Type::number);
  if (fields["feeling"] != nullptr) {
    const Expression intensity{Operation::variable, Type::number, false, intensity_slot};
    return {.operation = Operation::divide,
            .type = Type::number,
            .operands = {intensity, Expression::of(full_scale)}};
  }
  if (fields["answering"] == nullptr) lexicon.reader.required(*entry.value, "urge");
  return Expression::of(lexicon.scenario.rules.settings.reply_urge);
}

Motive read_motive(Lexicon& lexicon, const Entry& entry, Scope scope) {
  const Fields fields(*entry.value);
  Motive motive{.name = lexicon.directory.intern(entry.key->text),
                .answering = fields["answering"] != nullptr};
  if (const Node* behaviour = fields["behaviour"]) {
    motive.behaviour = lexicon.reader.choice(
        *behaviour, "behaviour", lexicon.texts_of(lexicon.scenario.rules.stand_ins.behaviours));
  }
  if (!read_occasion(lexicon, fields, scope, motive.condition, motive.loop)) return motive;
  const Node* act = lexicon.reader.required(*entry.value, "do");
  std::optional<ActClause> clause = act != nullptr ? read_act(lexicon, *act, scope) : std::nullopt;
  motive.urge = read_urge(lexicon, entry, scope);
  if (!clause) return motive;

  const Action& action = lexicon.scenario.rules.actions[clause->action];
  require_choosable(lexicon.reader, *act, action);
  const bool bursts = fields["outburst"] != nullptr && lexicon.reader.boolean(*fields["outburst"]);
  if (bursts && (action.takes > Duration::zero() || !action.obliges.replies.empty())) {
    lexicon.reader.error(*act, "an outburst takes no time, and obliges no reply",
                         R"(use an action with neither "takes" nor "obliges")");
  }
  motive.act = std::move(*clause);
  if (const Node* manner = fields["manner"]) {
    motive.manner = read_choice(lexicon, *manner, scope, "manner of this action", action.manners);
  }
  lexicon.afford(*entry.key, steps_of(lexicon.effort, motive, action));
  return motive;
}

void read_answers(Lexicon& lexicon, const Entry& entry, const Node& answering) {
  Rules& rules = lexicon.scenario.rules;
  for (const Node& name : Reader::items(&answering)) {
    const std::optional<ActionId> id = lexicon.action(name);
    if (!id) continue;
    if (rules.actions[*id].obliges.replies.empty()) {
      lexicon.reader.error(name, fmt::format("\"{}\" obliges no reply", name.text),
                           "give that action an \"obliges\"");
    }
    const Scope scope = Scope::of_act(lexicon, *id, Asker::character, entry.key->text);
    rules.answers[*id].push_back(read_motive(lexicon, entry, scope));
  }
}

void read_tendencies(Lexicon& lexicon, const Entry& entry, const Node& feeling) {
  Rules& rules = lexicon.scenario.rules;
  const Node* outburst = Fields(*entry.value)["outburst"];
  std::vector<Motive>& list =
      outburst != nullptr && lexicon.reader.boolean(*outburst) ? rules.outbursts : rules.motives;
  if (Reader::items(&feeling).empty()) lexicon.reader.is_text(feeling);
  for (const Node& name : Reader::items(&feeling)) {
    list.push_back(read_motive(lexicon, entry, Scope::of_emotion(entry.key->text)));
    list.back().emotion = lexicon.emotion(name);
  }
}

}  // namespace

void read_motives(Lexicon& lexicon, const Outline& outline) {
  for (const Entry& entry : outline.in_force("motives")) {
    const Fields fields = lexicon.reader.fields(
        *entry.value,
        {"answering", "feeling", "outburst", "for", "when", "do", "manner", "urge", "behaviour"});
    const Node* answering = fields["answering"];
    const Node* feeling = fields["feeling"];
    if (answering != nullptr && feeling != nullptr) {
      lexicon.reader.error(*feeling, "a motive either answers a move or comes from an emotion",
                           "test the emotion under \"when\", with feels(self, ...)");
    } else if (feeling != nullptr) {
      read_tendencies(lexicon, entry, *feeling);
    } else if (fields["outburst"] != nullptr) {
      lexicon.reader.error(*fields["outburst"], "an outburst comes from an emotion",
                           "add \"feeling: ...\"");
    } else if (answering != nullptr) {
      read_answers(lexicon, entry, *answering);
    } else {
      lexicon.scenario.rules.motives.push_back(
          read_motive(lexicon, entry, {Asker::character, {}, entry.key->text}));
    }
  }
}

}  // namespace troupe
