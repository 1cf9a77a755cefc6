// The part of the compiler that knows the language's own words.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "agents/mind/stir.h"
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

/// In the order of `Topic`.
constexpr std::array<std::string_view, 11> topic_nouns{"",
                                                       "emotion",
                                                       "goal",
                                                       "action",
                                                       "episode",
                                                       "drive",
                                                       "culture",
                                                       "inner state",
                                                       "sort of thought",
                                                       "drama state",
                                                       "drama state or beat"};

/// The words of a topic whose members are no names of the story, and so go by their position.
std::optional<std::vector<std::string>> numbered_words(const Lexicon& lexicon, Topic topic) {
  switch (topic) {
    case Topic::drive:
      return std::vector<std::string>(drive_names.begin(), drive_names.end());
    case Topic::thought:
      return std::vector<std::string>(thought_names.begin(), thought_names.end());
    case Topic::inner:
      return lexicon.texts_of(lexicon.scenario.rules.stand_ins.inner_states);
    default:
      return std::nullopt;
  }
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
  if (asker == Asker::chapter) {
    return error(syntax.offset, fmt::format("\"{}\" belongs to an episode", syntax.text),
                 "use it in an episode's \"ends\"");
  }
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

std::optional<Typed> Compiler::yielding(const Syntax& syntax) {
  const auto* asked = std::ranges::find(yielding_words, syntax.text, &QuestionWord::word);
  if (asked != yielding_words.end()) return question(syntax, *asked);
  if (scope.asker == Asker::observer) {
    asked = std::ranges::find(observer_words, syntax.text, &QuestionWord::word);
    if (asked != observer_words.end()) return question(syntax, *asked);
    if (syntax.text == anybody_word && syntax.parts.empty())
      return Typed{Expression::of(lexicon_.directory.intern(anybody_word)), Type::name};
  }
  const Symbol emotion = lexicon_.emotion_called(syntax.text);
  if (!emotion || !syntax.parts.empty()) return std::nullopt;
  return Typed{Expression::of(emotion), Type::name};
}

/// Here the name of an emotion means the emotion, even if the story has a trait of that name.
Expression Compiler::topic(const Syntax& syntax, Topic wanted) {
  const std::string_view noun = topic_nouns[static_cast<std::size_t>(wanted)];
  if (const std::optional<std::vector<std::string>> known = numbered_words(lexicon_, wanted)) {
    const auto found = std::ranges::find(*known, syntax.text);
    if (found == known->end() || !syntax.parts.empty()) {
      error(syntax.offset, fmt::format("no {} is called \"{}\"", noun, syntax.text),
            suggest_or_list(syntax.text, *known));
    }
    return Expression::of(static_cast<double>(found - known->begin()));
  }
  const bool is_bare =
      (syntax.form == Syntax::Form::word || syntax.form == Syntax::Form::quoted) &&
      syntax.parts.empty() &&
      std::ranges::count(scope.variables, syntax.text, &Scope::Variable::name) == 0;
  const std::vector<Symbol> names = lexicon_.names_of(wanted);
  const Symbol written = lexicon_.directory.find(syntax.text).value_or(Symbol{});
  if (is_bare && std::ranges::count(names, written) > 0) return Expression::of(written);

  const auto complain = [&](const std::string& text) {
    error(syntax.offset, fmt::format("no {} is called \"{}\"", noun, text),
          suggest_or_list(text, lexicon_.texts_of(names)));
  };
  if (is_bare && lexicon_.find(syntax.text) == nullptr && syntax.text != "episode") {
    complain(syntax.text);
  }
  Expression name = compile(syntax, Type::name);
  if (name.operation == Operation::constant && name.type == Type::name &&
      std::ranges::count(names, name.constant.name()) == 0) {
    complain(lexicon_.directory.text(name.constant.name()));
  }
  return name;
}

Typed Compiler::question(const Syntax& syntax, const QuestionWord& asked) {
  require(syntax, asked.asker);
  const bool any_number = asked.arguments == QuestionWord::any_number;
  const auto fewest = static_cast<std::size_t>(any_number ? 0 : asked.arguments);
  const std::size_t most =
      any_number ? max_variables : fewest + static_cast<std::size_t>(asked.optional_arguments);
  if (!takes(syntax, std::clamp(syntax.parts.size(), fewest, most))) return {};
  Typed result{{.operation = Operation::question}, asked.result};
  for (const Syntax& part : syntax.parts) {
    std::vector<Expression>& operands = result.expression.operands;
    const bool is_topic = asked.topic != Topic::anything && operands.size() + 1 == fewest;
    operands.push_back(is_topic ? topic(part, asked.topic) : compile(part, Type::name));
  }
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
