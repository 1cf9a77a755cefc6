// The part of the compiler that resolves variables and the words that a scenario declares.
#include <algorithm>

#include <fmt/core.h>

#include "agents/logic/evaluator.h"
#include "scenarios/loader/compiler.h"

namespace troupe {
namespace {

constexpr std::size_t max_definition_depth = 16;

Scope scope_of(const std::string& text, const Word& word, std::optional<Asker> asker,
               const std::vector<MaybeType>& types) {
  Scope scope{.asker = asker, .rule = text};
  for (std::size_t index = 0; index < types.size(); ++index) {
    scope.variables.push_back({word.parameters[index], types[index]});
  }
  return scope;
}

}  // namespace

Typed Compiler::word(const Syntax& syntax) {
  if (syntax.form == Syntax::Form::quoted) {
    const Word* named = lexicon_.find(syntax.text);
    if (named != nullptr && named->sort == Word::Sort::name) return {named->meaning, Type::name};
    const Symbol emotion = lexicon_.emotion_called(syntax.text);
    return emotion ? Typed{Expression::of(emotion), Type::name} : unknown(syntax);
  }
  for (std::size_t slot = scope.variables.size(); slot > 0 && syntax.parts.empty(); --slot) {
    const Scope::Variable& variable = scope.variables[slot - 1];
    if (variable.name != syntax.text) continue;
    return {{.operation = Operation::variable, .index = static_cast<std::uint32_t>(slot - 1)},
            variable.type};
  }
  if (scope.arc != nullptr && syntax.parts.empty()) {
    for (const NamedExpression& named : scope.arc->measures) {
      if (lexicon_.directory.text(named.name) == syntax.text) return {measure(named), Type::number};
    }
  }
  if (std::optional<Typed> meaning = built_in(syntax)) return std::move(*meaning);
  Word* found = lexicon_.find(syntax.text);
  // A name has no arguments, so with them its word is free to mean something else.
  const bool is_theirs =
      found != nullptr && (found->sort != Word::Sort::name || syntax.parts.empty());
  if (std::optional<Typed> meaning = is_theirs ? std::nullopt : yielding(syntax)) {
    return std::move(*meaning);
  }
  return found != nullptr ? declared(syntax, *found) : unknown(syntax);
}

/// A measure is compiled with no variables, so it is called like a definition.
Expression Compiler::measure(const NamedExpression& named) {
  std::vector<Expression>& definitions = lexicon_.scenario.rules.vocabulary.definitions;
  definitions.push_back(named.expression);
  return {Operation::definition, Type::number, false,
          static_cast<std::uint32_t>(definitions.size() - 1)};
}

Typed Compiler::unknown(const Syntax& syntax) {
  failed_ = true;
  if (diagnostics_.full()) return {};
  std::vector<std::string> known;
  known.reserve(scope.variables.size());
  for (const Scope::Variable& variable : scope.variables) known.push_back(variable.name);
  std::ranges::copy(lexicon_.all_words(), std::back_inserter(known));
  std::ranges::copy(built_in_words(), std::back_inserter(known));
  for (const QuestionWord& each : yielding_words) known.emplace_back(each.word);
  if (scope.asker == Asker::observer) {
    for (const QuestionWord& each : observer_words) known.emplace_back(each.word);
  }
  for (const EmotionNature& each : emotion_natures) known.emplace_back(each.name);
  error(syntax.offset, fmt::format("nothing is called \"{}\" here", syntax.text),
        syntax.text == "actor" && scope.asker == Asker::character
            ? "no act is in view; she is \"self\""
            : suggest(syntax.text, known, "declare it as a name, a fact or a definition"));
  return {};
}

Typed Compiler::declared(const Syntax& syntax, Word& word) {
  if (!takes(syntax, word.parameters.size())) return {};
  if (word.compiling) {
    error(syntax.offset, fmt::format("\"{}\" depends on itself", syntax.text),
          "definitions and defaults cannot be circular");
    return {};
  }
  if (nesting_ < max_definition_depth) check(lexicon_, syntax.text, word, nesting_ + 1);
  const bool too_deep = !word.depth || *word.depth > max_definition_depth;
  if (word.body != nullptr && too_deep && !word.faulty) {
    error(syntax.offset,
          fmt::format("definitions nest more than {} deep here", max_definition_depth),
          "flatten some of them");
    return {};
  }
  depth_ = std::max(depth_, word.depth.value_or(0));
  if (word.sort == Word::Sort::definition) return call_definition(syntax, word);

  Expression meaning = word.meaning;
  for (const Syntax& part : syntax.parts) meaning.operands.push_back(compile(part, Type::name));
  return {std::move(meaning), word.meaning.type};
}

void Compiler::check(Lexicon& lexicon, const std::string& text, Word& word, std::size_t nesting) {
  if (word.body == nullptr || word.depth) return;
  const bool is_default = word.sort == Word::Sort::fact;
  // A definition's parameters take the types of each call's arguments, so here they have none.
  const std::vector<MaybeType> types(word.parameters.size(),
                                     is_default ? MaybeType(Type::name) : std::nullopt);
  const auto asker = is_default ? std::optional(Asker::anyone) : std::nullopt;
  Compiler compiler(lexicon, *word.body, scope_of(text, word, asker, types));
  compiler.nesting_ = nesting;
  word.compiling = true;
  Typed body = compiler.whole(is_default ? MaybeType(word.meaning.type) : std::nullopt);
  word.compiling = false;
  word.depth = compiler.depth_ + 1;
  word.faulty = compiler.failed_;
  if (!is_default) return;

  Predicate& predicate = lexicon.scenario.rules.vocabulary.predicates[word.meaning.index];
  const Value fixed = body.expression.constant;
  if (body.expression.operation == Operation::constant && !compiler.failed_ &&
      Evaluator::in_range(predicate, fixed) != fixed) {
    compiler.error(0, "the default is out of range",
                   fmt::format("it must be from {} to {}", predicate.lowest, predicate.highest));
  }
  predicate.fallback = std::move(body.expression);
}

Word::Instance Compiler::instantiate(const std::string& text, const Word& word,
                                     const std::vector<MaybeType>& types) {
  // The definition is sound in itself, so any mistake now is the caller's, and is reported there.
  Diagnostics mistakes;
  Compiler compiler(lexicon_, mistakes, *word.body, scope_of(text, word, scope.asker, types));
  Typed body = compiler.whole();
  std::vector<Expression>& definitions = lexicon_.scenario.rules.vocabulary.definitions;
  definitions.push_back(std::move(body.expression));
  return {static_cast<std::uint32_t>(definitions.size() - 1), body.type,

          mistakes.empty() ? "" : mistakes.sorted().front().message};
}

Typed Compiler::call_definition(const Syntax& syntax, Word& word) {
  Expression call{.operation = Operation::definition};
  std::vector<MaybeType> types;
  for (const Syntax& part : syntax.parts) {
    Typed argument = compile(part);
    types.push_back(argument.type);
    call.operands.push_back(std::move(argument.expression));
  }
  if (word.faulty) {
    failed_ = true;
    return {};
  }
  const auto use = std::pair(scope.asker, types);
  if (!word.instances.contains(use)) word.instances[use] = instantiate(syntax.text, word, types);
  const Word::Instance& instance = word.instances[use];
  if (!instance.mistake.empty()) {
    error(syntax.offset, fmt::format("\"{}\" cannot be used like this", syntax.text),
          "in its definition: " + instance.mistake);
    return {};
  }

  const Expression& body = lexicon_.scenario.rules.vocabulary.definitions[instance.index];
  call.index = instance.index;
  call.only_waits = body.only_waits;
  return {std::move(call), instance.type};
}

}  // namespace troupe
