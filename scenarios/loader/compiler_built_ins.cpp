// The part of the compiler that knows the language's own words.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "scenarios/loader/compiler.h"

namespace troupe {
namespace {

struct Function {
  Operation operation;
  std::size_t arguments;
};

const std::map<std::string, Function>& functions() {
  static const std::map<std::string, Function> table{{"abs", {Operation::absolute, 1}},
                                                     {"round", {Operation::round, 1}},
                                                     {"min", {Operation::minimum, 2}},
                                                     {"max", {Operation::maximum, 2}},
                                                     {"clamp", {Operation::clamp, 3}}};
  return table;
}

struct Aggregate {
  Operation operation;
  Type item;
};

/// A truth is 0 or 1 underneath, so counting is summing.
const std::map<std::string, Aggregate>& aggregates() {
  static const std::map<std::string, Aggregate> table{
      {"any", {Operation::any, Type::truth}},    {"all", {Operation::all, Type::truth}},
      {"count", {Operation::sum, Type::truth}},  {"sum", {Operation::sum, Type::number}},
      {"mean", {Operation::mean, Type::number}}, {"min", {Operation::least, Type::number}},
      {"max", {Operation::most, Type::number}},  {"best", {Operation::best, Type::number}}};
  return table;
}

bool has_comprehension(const Syntax& call) {
  return call.parts.size() == 1 && call.parts[0].form == Syntax::Form::comprehension;
}

}  // namespace

std::span<const std::string> Compiler::built_in_words() {
  static const std::vector<std::string> words = [] {
    std::vector<std::string> all{"true",  "false",     "none",   "self",  "believes",
                                 "knows", "certainty", "source", "change"};
    for (const auto& [text, function] : functions()) all.push_back(text);
    for (const auto& [text, aggregate] : aggregates()) all.push_back(text);
    for (const QuestionWord& question : question_words) all.emplace_back(question.word);
    return all;
  }();
  return words;
}

void Compiler::require(const Syntax& syntax, Asker asker) {
  if (asker == Asker::anyone || !scope.asker || scope.asker == asker) return;
  if (asker == Asker::arc) {
    return error(syntax.offset, fmt::format("\"{}\" belongs to the drama model", syntax.text),
                 "use it in a transition or a never rule");
  }
  error(syntax.offset,
        fmt::format("\"{}\" needs a character, but none is thinking here", syntax.text),
        "this is read by the narrator: name the character, or use actor");
}

std::optional<Typed> Compiler::built_in(const Syntax& syntax) {
  const std::string& text = syntax.text;
  if (text == "true" || text == "false" || text == "none" || text == "self") {
    takes(syntax, 0);
    if (text == "none") return Typed{Expression::of(Symbol{}), Type::name};
    if (text != "self") return Typed{Expression::of(text == "true"), Type::truth};
    require(syntax, Asker::character);
    return Typed{{.operation = Operation::self}, Type::name};
  }
  if (text == "believes" || text == "knows" || text == "certainty" || text == "source") {
    return belief(syntax);
  }
  if (text == "change") return change(syntax);

  const auto function = functions().find(text);
  const auto over = aggregates().find(text);
  if (over != aggregates().end() && (has_comprehension(syntax) || function == functions().end())) {
    return aggregate(syntax, over->second.operation, over->second.item);
  }
  if (function != functions().end()) {
    if (!takes(syntax, function->second.arguments)) return Typed{};
    return apply(function->second.operation, syntax, Type::number, Type::number);
  }
  const auto* asked = std::ranges::find(question_words, text, &QuestionWord::word);
  if (asked != question_words.end()) return question(syntax, *asked);
  return std::nullopt;
}

Typed Compiler::question(const Syntax& syntax, const QuestionWord& asked) {
  require(syntax, asked.asker);
  const std::size_t arguments = asked.arguments == QuestionWord::any_number
                                    ? std::min(syntax.parts.size(), max_variables)
                                    : static_cast<std::size_t>(asked.arguments);
  if (!takes(syntax, arguments)) return {};
  Typed result = apply(Operation::question, syntax, Type::name, asked.result);
  result.expression.index = static_cast<std::uint32_t>(asked.question);
  result.expression.only_waits = asked.only_waits;
  if (asked.question == Question::chance) {
    // One stream for each rule, so that editing one rule leaves the luck of the others alone.
    result.expression.constant = Value(static_cast<double>(fingerprint(scope.rule) >> 12U));
  }
  return result;
}

Typed Compiler::aggregate(const Syntax& syntax, Operation operation, Type item) {
  if (!has_comprehension(syntax)) {
    error(syntax.offset, fmt::format("\"{}\" needs a loop", syntax.text),
          fmt::format("write {}(... for x in some_kind)", syntax.text));
    return {};
  }
  const std::size_t outer_variables = scope.variables.size();

  Expression over = loop(syntax.parts[0].parts[1]);
  Expression body = compile(syntax.parts[0].parts[0], item);
  MaybeType type = Type::number;
  if (operation == Operation::any || operation == Operation::all) type = Type::truth;
  if (operation == Operation::best) type = scope.variables[outer_variables].type;
  scope.variables.resize(outer_variables);

  return {{.operation = operation, .operands = {std::move(body), std::move(over)}}, type};
}

Typed Compiler::belief(const Syntax& syntax) {
  // All but `believes` may leave out whose belief it is.
  const bool attributed = syntax.text == "believes" || syntax.parts.size() != 1;
  if (attributed && !takes(syntax, 2)) return {};
  if (attributed && attributing_) {
    error(syntax.offset, "beliefs about beliefs go only one level deep",
          "leave out one of the two");
    return {};
  }
  Expression holder = attributed ? compile(syntax.parts[0], Type::name) : Expression{};
  const bool was_attributing = std::exchange(attributing_, attributing_ || attributed);
  Typed content;
  if (syntax.text == "believes") {
    content = compile(syntax.parts.back());
  } else if (std::optional<Expression> about = fact(syntax.parts.back(), false)) {
    const auto [operation, type] = syntax.text == "knows" ? std::pair(Operation::knows, Type::truth)
                                   : syntax.text == "source"
                                       ? std::pair(Operation::source, Type::name)
                                       : std::pair(Operation::certainty, Type::number);
    content = {{.operation = operation, .type = type, .operands = {std::move(*about)}}, type};
  }
  attributing_ = was_attributing;
  if (!attributed) return content;
  return {{.operation = Operation::believes,
           .operands = {std::move(holder), std::move(content.expression)}},
          content.type};
}

Typed Compiler::change(const Syntax& syntax) {
  if (!takes(syntax, 1)) return {};
  if (scope.arc == nullptr) {
    error(syntax.offset, "\"change\" belongs to the drama model",
          "use it directly in a transition or a never rule");
    return {};
  }
  std::vector<std::string> names;
  names.reserve(scope.arc->measures.size());
  for (const NamedExpression& each : scope.arc->measures) {
    names.push_back(lexicon_.directory.text(each.name));
  }
  const Syntax& argument = syntax.parts[0];
  const auto position =
      static_cast<std::size_t>(std::ranges::find(names, argument.text) - names.begin());
  if (position == names.size()) {
    error(argument.offset, fmt::format("no measure is called \"{}\"", argument.text),
          suggest_or_list(argument.text, names));
    return {};
  }
  return {{.operation = Operation::question,
           .index = static_cast<std::uint32_t>(Question::change),
           .constant = Value(static_cast<double>(position)),
           .operands = {measure(scope.arc->measures[position])}},
          Type::number};
}

}  // namespace troupe
