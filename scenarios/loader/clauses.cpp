#include "scenarios/loader/clauses.h"

#include <algorithm>

#include <fmt/core.h>

namespace troupe {
namespace {

bool is_out_of_range(const Expression& number, double lowest, double highest) {
  return number.operation == Operation::constant && number.type == Type::number &&
         (number.constant.number() < lowest || number.constant.number() > highest);
}

Expression read_chance(Compiler& compiler, const Syntax& syntax, Reach reach) {
  if (reach == Reach::mind || reach == Reach::start) {
    compiler.error(syntax.offset, "only the effect of an action or an episode can have a chance",
                   reach == Reach::mind ? "write: ... if chance() < 0.5" : "leave it out");
  }
  Expression chance = compiler.compile(syntax, Type::number);
  if (is_out_of_range(chance, 0, 1)) {
    compiler.error(syntax.offset, "this chance is out of range", "it must be from 0 to 1");
  }
  return chance;
}

Expression read_certainty(Compiler& compiler, const EffectSyntax& syntax, bool is_a_belief) {
  if (!is_a_belief) {
    compiler.error(
        syntax.fact.offset,
        syntax.forgets ? "only a belief can be forgotten" : "only a belief has a certainty",
        R"(write this of a fact, in a reaction or under "believes")");
  }
  if (syntax.forgets) return Expression::of(0.0);
  Expression certainty = compiler.compile(*syntax.certainty, Type::number);
  if (is_out_of_range(certainty, 0, 1)) {
    compiler.error(syntax.certainty->offset, "this certainty is out of range",
                   "it must be from 0 to 1");
  }
  return certainty;
}

bool mentions_slots(const Expression& expression, std::size_t first, std::size_t end) {
  if (expression.operation == Operation::variable) {
    return expression.index >= first && expression.index < end;
  }
  return std::ranges::any_of(expression.operands, [&](const Expression& part) {
    return mentions_slots(part, first, end);
  });
}

/// The first of the nested loops that can test this, without doing so ahead of an earlier test.
Expression& outermost_for(const Expression& test, Expression& loop) {
  if (loop.operands.size() <= 2) return loop;
  Expression& inner = loop.operands[2];
  Expression& found = outermost_for(test, inner);
  const bool must_be_inside = &found != &inner ||
                              inner.operands[1].operation != Operation::constant ||
                              mentions_slots(test, inner.index, inner.index + 1);
  return must_be_inside ? found : loop;
}

std::optional<Effect> read_effect(Lexicon& lexicon, const Node& node, const Scope& scope,
                                  Reach reach) {
  Compiler compiler(lexicon, node, scope);
  const std::optional<EffectSyntax> syntax = compiler.parsed(parse_effect);
  if (!syntax) return std::nullopt;
  Effect effect;
  if (syntax->loop) effect.loop = compiler.loop(*syntax->loop);
  if (syntax->condition) effect.condition = compiler.compile(*syntax->condition, Type::truth);
  std::optional<Expression> fact = compiler.fact(syntax->fact, reach == Reach::mind);
  if (!fact) return std::nullopt;
  const Expression& subject = fact->operation == Operation::believes ? fact->operands[1] : *fact;
  const bool is_relation = lexicon.scenario.rules.vocabulary.predicates[subject.index].is_relation;
  if (reach == Reach::world && is_relation) {
    compiler.error(syntax->fact.offset,
                   fmt::format("\"{}\" is a relation, and so lives in a mind", syntax->fact.text),
                   "change it in a reaction to this action");
  }
  effect.value = syntax->forgets ? Expression{.type = fact->type}
                                 : compiler.compile(syntax->value, fact->type);
  effect.fact = std::move(*fact);
  if (syntax->chance) effect.chance = read_chance(compiler, *syntax->chance, reach);
  if (syntax->forgets || syntax->certainty)
    effect.certainty = read_certainty(compiler, *syntax, reach == Reach::mind && !is_relation);
  Effort& effort = lexicon.effort;
  lexicon.afford(
      node, effort.steps(effect.loop, effort.steps(effect.fact) + effort.steps(effect.value) +
                                          effort.steps(effect.condition) +
                                          effort.steps(effect.certainty.value_or(Expression{})) +
                                          effort.steps(effect.chance.value_or(Expression{}))));
  return effect;
}

}  // namespace

Expression read_value(Lexicon& lexicon, const Node& node, const Scope& scope, Type type) {
  return Compiler(lexicon, node, scope).whole(type).expression;
}

Expression read_number(Lexicon& lexicon, const Node& node, const Scope& scope, double lowest,
                       double highest) {
  Expression number = read_value(lexicon, node, scope, Type::number);
  if (is_out_of_range(number, lowest, highest)) {
    lexicon.reader.error(node, fmt::format("{} is out of range", number.constant.number()),
                         fmt::format("it must be from {} to {}", lowest, highest));
  }
  return number;
}

Expression read_amount(Lexicon& lexicon, const Node& node, const Scope& scope) {
  Typed amount = Compiler(lexicon, node, scope).whole();
  if (amount.type == Type::name || amount.type == Type::memory)
    lexicon.reader.error(node, "expected a number or a condition", "compare it with == or !=");
  return std::move(amount.expression);
}

Expression read_condition(Lexicon& lexicon, const Node* node, const Scope& scope) {
  Expression all = Expression::of(true);
  if (node != nullptr && Reader::items(node).empty()) {
    lexicon.reader.error(*node, "a condition is missing here", "write one, or remove the key");
  }
  for (const Node& part : Reader::items(node)) {
    all = both(std::move(all), read_value(lexicon, part, scope, Type::truth));
  }
  return all;
}

bool read_occasion(Lexicon& lexicon, const Fields& fields, Scope& scope, Expression& condition,
                   Expression& loop) {
  const std::size_t outer_variables = scope.variables.size();
  if (const Node* node = fields["for"]) {
    Compiler compiler(lexicon, *node, scope);
    const std::optional<Syntax> syntax = compiler.parsed(parse_loop);
    if (!syntax) return false;
    loop = compiler.loop(*syntax);
    scope = compiler.scope;
  }
  Expression whole = read_condition(lexicon, fields["when"], scope);
  const bool has_parts = whole.operation == Operation::conjunction;
  for (Expression& part : has_parts ? std::span(whole.operands) : std::span(&whole, 1)) {
    const bool needs_loop = mentions_slots(part, outer_variables, scope.variables.size());
    Expression& target = needs_loop ? outermost_for(part, loop).operands[1] : condition;
    target = both(std::move(target), std::move(part));
  }
  return true;
}

std::vector<Effect> read_effects(Lexicon& lexicon, const Node* node, const Scope& scope,
                                 Reach reach) {
  std::vector<Effect> effects;
  for (const Node& item : Reader::items(node)) {
    if (auto effect = read_effect(lexicon, item, scope, reach)) {
      effects.push_back(std::move(*effect));
    }
  }
  return effects;
}

Expression read_choice(Lexicon& lexicon, const Node& node, const Scope& scope,
                       std::string_view what, std::span<const Symbol> allowed) {
  const Typed typed = Compiler(lexicon, node, scope).whole(Type::name);
  if (typed.type == Type::name && typed.expression.operation == Operation::constant &&
      std::ranges::count(allowed, typed.expression.constant.name()) == 0) {
    lexicon.reader.choice(node, what, lexicon.texts_of(allowed));
  }
  return typed.expression;
}

bool require_choosable(Reader& reader, const Node& node, const Action& action) {
  if (!action.choosable)
    reader.error(node, "nobody can choose to do an event", "declare it under actions");
  return action.choosable;
}

std::optional<ActClause> read_act(Lexicon& lexicon, const Node& node, const Scope& scope) {
  Compiler compiler(lexicon, node, scope);
  const auto call = compiler.parsed_expression();
  if (!call) return std::nullopt;
  const std::optional<ActionId> id =
      lexicon.action(Node::of(call->text, node.locate(call->offset)));
  if (!id) return std::nullopt;
  const std::vector<Parameter>& parameters = lexicon.scenario.rules.actions[*id].parameters;
  if (!compiler.takes(*call, parameters.size())) return std::nullopt;

  ActClause act{*id};
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const Syntax& part = call->parts[index];
    Typed argument = compiler.compile(part);
    const KindId kind = parameters[index].kind;
    if (argument.type && argument.type != Type::name) {
      compiler.error(part.offset, "an action's argument must be a name",
                     fmt::format("give a member of {}", lexicon.directory.text(kind)));
    } else if (argument.type && argument.expression.operation == Operation::constant) {
      const std::string& name = lexicon.directory.text(argument.expression.constant.name());
      lexicon.member(Node::of(name, node.locate(part.offset)), kind);
    }
    act.arguments.push_back(std::move(argument.expression));
  }
  return act;
}

std::optional<ActPattern> read_act_pattern(const Lexicon& lexicon, Reader& reader,
                                           const Node& node) {
  if (!reader.is_text(node)) return std::nullopt;
  const auto at = [&](std::size_t offset, const std::string& text) {
    return Node::of(text, node.locate(offset));
  };
  Syntax call;
  try {
    call = parse_expression(node.text);
  } catch (const SyntaxError& mistake) {
    reader.error(at(mistake.offset, ""), mistake.message, mistake.hint);
    return std::nullopt;
  }
  const auto id = reader.choice(at(call.offset, call.text), "action", lexicon.action_names);
  if (!id) return std::nullopt;
  ActPattern act{static_cast<ActionId>(*id)};
  const Action& action = lexicon.scenario.rules.actions[act.action];
  require_choosable(reader, node, action);
  for (const Syntax& part : call.parts) {
    std::vector<Symbol> names = action.manners;
    std::vector<Symbol*> places(names.size(), &act.manner);
    for (std::size_t index = 0; index < action.parameters.size(); ++index) {
      if (act.arguments[index]) continue;
      std::ranges::copy(lexicon.directory.members(action.parameters[index].kind),
                        std::back_inserter(names));
      places.resize(names.size(), &act.arguments[index]);
    }
    const auto name = reader.choice(at(part.offset, part.text), "manner or argument of this action",
                                    lexicon.texts_of(names));
    if (!name) return std::nullopt;
    *places[*name] = names[*name];
  }
  return act;
}

}  // namespace troupe
