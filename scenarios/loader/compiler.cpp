#include "scenarios/loader/compiler.h"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "scenarios/loader/declarations.h"

namespace troupe {
namespace {

using Form = Syntax::Form;

std::string_view describe(Type type) {
  switch (type) {
    case Type::truth:
      return "a condition";
    case Type::number:
      return "a number";
    case Type::name:
      return "a name";
    default:
      return "a memory";
  }
}

Expression joined(Operation operation, Expression left, Expression right) {
  Expression result{.operation = operation};
  for (Expression* side : {&left, &right}) {
    if (side->operation == operation) {
      std::ranges::move(side->operands, std::back_inserter(result.operands));
    } else {
      result.operands.push_back(std::move(*side));
    }
  }
  return result;
}

bool is_true(const Expression& condition) {
  return condition.operation == Operation::constant && condition.constant.truth();
}

bool counts_only_time(const std::vector<Expression>& operands) {
  const auto fixed = [](const Expression& operand) {
    return operand.only_waits || operand.operation == Operation::constant;
  };
  return std::ranges::any_of(operands, &Expression::only_waits) &&
         std::ranges::all_of(operands, fixed);
}

}  // namespace

Expression both(Expression left, Expression right) {
  if (is_true(left)) return right;
  if (is_true(right)) return left;
  return joined(Operation::conjunction, std::move(left), std::move(right));
}

Scope Scope::of_act(const Lexicon& lexicon, ActionId action, Asker asker, std::string rule) {
  Scope scope{asker, {{"actor"}, {"manner"}}, std::move(rule)};
  for (const Parameter& parameter : lexicon.scenario.rules.actions[action].parameters) {
    scope.variables.push_back({lexicon.directory.text(parameter.name)});
  }
  return scope;
}

Scope Scope::of_emotion(std::string rule) {
  return {Asker::character,
          {{"target"}, {"intensity", Type::number}, {"cause"}, {"actor"}},
          std::move(rule)};
}

void Compiler::error(std::size_t offset, std::string message, std::string hint) {
  failed_ = true;
  if (diagnostics_.full()) return;
  diagnostics_.error(source_.locate(offset), std::move(message), std::move(hint));
}

void Compiler::expect(const Syntax& syntax, MaybeType found, MaybeType wanted) {
  if (!found || !wanted || *found == *wanted) return;
  const char* hint = "check what this word stands for";
  if (wanted == Type::truth) {
    hint = found == Type::number ? "compare it, as in x > 0" : "compare it with == or !=";
  }
  if (wanted == Type::number && found == Type::truth) hint = "write: if ... then 1 else 0";
  error(syntax.offset,
        fmt::format("expected {}, but this is {}", describe(*wanted), describe(*found)), hint);
}

bool Compiler::takes(const Syntax& call, std::size_t arguments) {
  if (call.parts.size() == arguments) return true;
  const char* hint =
      arguments == 0 ? "leave out the brackets" : "give them in brackets, between commas";
  const auto are_one_number = [](const Syntax& whole, const Syntax& decimals) {
    return whole.form == Form::number && decimals.form == Form::number &&
           decimals.begin == whole.end + 1;
  };
  if (call.parts.size() > arguments &&
      std::ranges::adjacent_find(call.parts, are_one_number) != call.parts.end())
    hint = "write a decimal point, not a comma";
  error(call.offset,
        fmt::format("\"{}\" takes {} argument{}, but has {}", call.text, arguments,
                    arguments == 1 ? "" : "s", call.parts.size()),
        hint);
  return false;
}

std::optional<Syntax> Compiler::parsed_expression() {
  return parsed([](std::string_view text) { return parse_expression(text); });
}

Typed Compiler::whole(MaybeType wanted) {
  const auto syntax = parsed_expression();
  if (!syntax) return {};
  Typed result = compile(*syntax);
  expect(*syntax, result.type, wanted);
  if (!lexicon_.afford(source_, lexicon_.effort.steps(result.expression))) failed_ = true;
  return result;
}

Expression Compiler::compile(const Syntax& syntax, MaybeType wanted) {
  Typed result = compile(syntax);
  expect(syntax, result.type, wanted);
  return std::move(result.expression);
}

Typed Compiler::compile(const Syntax& syntax) {
  Typed result;
  switch (syntax.form) {
    case Form::number:
      result = {Expression::of(syntax.number), Type::number};
      break;
    case Form::word:
    case Form::quoted:
      result = word(syntax);
      break;
    case Form::field:
      result = field(syntax);
      break;
    case Form::operation:
      result = operation(syntax);
      break;
    case Form::list:
      error(syntax.offset, "a list is not a value", "a list can only follow \"in\"");
      break;
    default:
      error(syntax.offset, "a loop is not a value",
            "put it inside any, all, count, sum, mean, min, max or best");
  }
  result.expression.type = result.type.value_or(Type::truth);
  result.expression.span = span_of(syntax);
  return result;
}

Span Compiler::span_of(const Syntax& syntax) {
  if (syntax.end == 0 || syntax.end > std::numeric_limits<std::uint16_t>::max()) return {};
  if (clause_ == 0) {
    std::vector<Provenance::Clause>& clauses = lexicon_.scenario.provenance.clauses;
    clause_ = static_cast<std::uint32_t>(clauses.size());
    clauses.push_back({site_of(source_), source_.text});
  }
  return {clause_, static_cast<std::uint16_t>(syntax.begin),
          static_cast<std::uint16_t>(syntax.end)};
}

Typed Compiler::apply(Operation operation, const Syntax& syntax, Type operands, Type result) {
  Expression applied{.operation = operation};
  for (const Syntax& part : syntax.parts) applied.operands.push_back(compile(part, operands));
  applied.only_waits = counts_only_time(applied.operands);
  return {std::move(applied), result};
}

Typed Compiler::operation(const Syntax& syntax) {
  const std::string& sign = syntax.text;
  const std::vector<Syntax>& parts = syntax.parts;
  if (sign == "not") return apply(Operation::negation, syntax, Type::truth, Type::truth);
  if (sign == "and" || sign == "or") {
    Expression left = compile(parts[0], Type::truth);
    const Operation join = sign == "and" ? Operation::conjunction : Operation::disjunction;
    return {joined(join, std::move(left), compile(parts[1], Type::truth)), Type::truth};
  }
  if (sign == "if") {
    Expression condition = compile(parts[0], Type::truth);
    Typed then = compile(parts[1]);
    return {{.operation = Operation::choice,
             .operands = {std::move(condition), std::move(then.expression),
                          compile(parts[2], then.type)}},
            then.type};
  }
  if (sign == "==" || sign == "!=" || sign == "in") return equality(syntax);
  if (sign == "between") return apply(Operation::between, syntax, Type::number, Type::truth);
  if (sign[0] == '<' || sign[0] == '>') {
    const Operation order = sign.size() == 1 ? Operation::less : Operation::at_most;
    Typed comparison = apply(order, syntax, Type::number, Type::truth);
    if (sign[0] == '>') std::ranges::reverse(comparison.expression.operands);
    return comparison;
  }
  static const std::map<std::string, Operation> arithmetic{{"+", Operation::add},
                                                           {"-", Operation::subtract},
                                                           {"*", Operation::multiply},
                                                           {"/", Operation::divide}};
  Typed result = apply(arithmetic.at(sign), syntax, Type::number, Type::number);
  if (sign == "-" && parts[0].form == Form::number && parts[1].form == Form::number) {
    result.expression = Expression::of(parts[0].number - parts[1].number);  // A negative number.
  }
  return result;
}

Typed Compiler::equality(const Syntax& syntax) {
  Typed left = compile(syntax.parts[0]);

  Typed right = syntax.text == "in" ? domain(syntax.parts[1]) : compile(syntax.parts[1]);
  expect(syntax.parts[1], right.type, left.type);
  Expression result{.operation = syntax.text == "in"   ? Operation::member
                                 : syntax.text == "==" ? Operation::equal
                                                       : Operation::unequal,
                    .operands = {std::move(left.expression), std::move(right.expression)}};
  result.only_waits = counts_only_time(result.operands);
  return {std::move(result), Type::truth};
}

Typed Compiler::field(const Syntax& syntax) {
  Expression asked{.operation = Operation::question,
                   .operands = {compile(syntax.parts[0], Type::memory)}};
  const auto* built_in = std::ranges::find(memory_fields, syntax.text, &QuestionWord::word);
  if (built_in != memory_fields.end()) {
    asked.index = static_cast<std::uint32_t>(built_in->question);
    return {std::move(asked), built_in->result};
  }
  std::vector<std::string> known;
  for (const Action& action : lexicon_.scenario.rules.actions) {
    for (const Parameter& parameter : action.parameters) {
      if (known.emplace_back(lexicon_.directory.text(parameter.name)) != syntax.text) continue;
      asked.index = static_cast<std::uint32_t>(Question::argument);
      asked.constant = Value(parameter.name);
      return {std::move(asked), Type::name};
    }
  }
  for (const QuestionWord& each : yielding_fields) {
    if (known.emplace_back(each.word) != syntax.text) continue;
    asked.index = static_cast<std::uint32_t>(each.question);
    return {std::move(asked), each.result};
  }
  for (const QuestionWord& each : memory_fields) known.emplace_back(each.word);
  error(syntax.offset, fmt::format("a memory has no field \"{}\"", syntax.text),
        suggest(syntax.text, known, "use a built-in field, or the name of an action's parameter"));
  return {};
}

Typed Compiler::domain(const Syntax& syntax) {
  if (syntax.form == Form::list) {
    Typed list{{.operation = Operation::list}};
    for (const Syntax& part : syntax.parts) {
      Typed item = compile(part);
      expect(part, item.type, list.type);
      if (!list.type) list.type = item.type;
      list.expression.operands.push_back(std::move(item.expression));
    }
    if (syntax.parts.empty()) error(syntax.offset, "this list is empty", "give it a member");
    return list;
  }
  if (syntax.form == Form::word && syntax.parts.empty()) {
    const auto* built_in = std::ranges::find(collection_words, syntax.text, &CollectionWord::word);
    if (built_in != collection_words.end()) {
      require(syntax, built_in->asker);

      return {{Operation::collection, {}, false, static_cast<std::uint32_t>(built_in->collection)},
              built_in->item};
    }
    if (const std::optional<KindId> kind = lexicon_.directory.find_kind(syntax.text)) {
      return {{Operation::kind, {}, false, static_cast<std::uint32_t>(*kind)}, Type::name};
    }
  }
  std::vector<std::string> known = lexicon_.kind_names();
  for (const CollectionWord& each : collection_words) known.emplace_back(each.word);
  error(syntax.offset, fmt::format("no kind is called \"{}\"", syntax.text),
        suggest_or_list(syntax.text, known));
  return {{.operation = Operation::list}};
}

Expression Compiler::loop(const Syntax& syntax) {
  Typed over = domain(syntax.parts[0]);
  Expression result{.operation = Operation::loop,
                    .index = static_cast<std::uint32_t>(scope.variables.size()),
                    .operands = {std::move(over.expression)},
                    .span = span_of(syntax)};
  if (scope.variables.size() >= max_variables) {
    error(syntax.offset, fmt::format("over {} variables are in use here", max_variables),
          "move the inner loops into a definition");
  }
  scope.variables.push_back({syntax.text, over.type});

  result.operands.push_back(compile(syntax.parts[1], Type::truth));
  if (syntax.parts.size() > 2) result.operands.push_back(loop(syntax.parts[2]));
  return result;
}

std::optional<Expression> Compiler::fact(const Syntax& syntax, bool may_attribute) {
  Typed typed = compile(syntax);
  const Expression& whole = typed.expression;
  const bool attributed = may_attribute && whole.operation == Operation::believes;
  if ((attributed ? whole.operands[1] : whole).operation == Operation::fact) {
    return std::move(typed.expression);
  }
  if (typed.type) {
    error(syntax.offset, "expected a fact", "name one from facts, traits or relations");
  }
  return std::nullopt;
}

}  // namespace troupe
