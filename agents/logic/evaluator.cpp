#include "agents/logic/evaluator.h"

#include <algorithm>
#include <cmath>

#include "agents/logic/memo.h"

namespace troupe {
namespace {

double finite_or_zero(double number) { return std::isfinite(number) ? number : 0; }

}  // namespace

[[gnu::noinline]] Value Viewpoint::assume(const FactKey& key) const {
  const Predicate& predicate = vocabulary.predicates[key.predicate];
  if (predicate.fallback.operation == Operation::constant) return predicate.fallback.constant;
  Frame arguments;
  for (std::size_t index = 0; index < predicate.arity; ++index) {
    arguments[index] = Value(key.arguments[index]);
  }
  const auto work_out = [&] {
    return Evaluator::in_range(predicate,
                               Evaluator(*this, arguments, key.holder).value(predicate.fallback));
  };
  if (memo == nullptr || key.holder || predicate.arity > Memo::most_arguments) return work_out();
  return memo->value_of(~key.predicate,
                        {&predicate.fallback, arguments[0].number(), arguments[1].number()},
                        work_out);
}

Value Evaluator::in_range(const Predicate& predicate, Value value) {
  if (predicate.type != Type::number) return value;
  return Value(std::clamp(value.number(), predicate.lowest, predicate.highest));
}

FactKey Evaluator::key(const Expression& fact) {
  if (fact.operation == Operation::believes) {
    FactKey theirs = key(fact.operands[1]);
    const Symbol holder = name(fact.operands[0]);
    theirs.holder = holder == viewpoint_.self ? Symbol{} : holder;
    return theirs;
  }
  return plain_key(fact);
}

FactKey Evaluator::plain_key(const Expression& fact) {
  const std::vector<Expression>& operands = fact.operands;
  if (operands.empty()) return {fact.index, {}, holder_};
  const Symbol first = name(operands[0]);
  if (operands.size() == 1) return {fact.index, {first}, holder_};
  const Symbol second = name(operands[1]);
  return {fact.index, {first, second, operands.size() > 2 ? name(operands[2]) : Symbol{}}, holder_};
}

Act Evaluator::act(const ActClause& clause, Symbol actor) {
  Act result{clause.action, actor};
  for (std::size_t index = 0; index < clause.arguments.size(); ++index) {
    result.arguments[index] = name(clause.arguments[index]);
  }
  return result;
}

Evaluator Evaluator::enter(const Expression& call) {
  Evaluator inner(viewpoint_, {}, holder_);
  for (std::size_t index = 0; index < call.operands.size(); ++index) {
    inner.frame_[index] = value(call.operands[index]);
  }
  return inner;
}

Value Evaluator::compute(Operation operation, const Expression& expression) {
  const std::vector<Expression>& operands = expression.operands;
  switch (operation) {
    case Operation::constant:
    case Operation::variable:
    case Operation::self:
      return value(expression);
    case Operation::fact:
      return viewpoint_.value_of(plain_key(expression));
    case Operation::definition:
      return call(expression);
    case Operation::question:
      return ask(expression);
    case Operation::believes:
    case Operation::knows:
    case Operation::certainty:
    case Operation::source:
      return about_belief(operation, expression);
    case Operation::negation:
      return Value(!holds(operands[0]));
    case Operation::conjunction:
      return Value(std::ranges::all_of(operands, [&](const auto& part) { return holds(part); }));
    case Operation::disjunction:
      return Value(std::ranges::any_of(operands, [&](const auto& part) { return holds(part); }));
    case Operation::choice:
      return value(operands[holds(operands[0]) ? 1 : 2]);
    case Operation::equal:
      return Value(value(operands[0]) == value(operands[1]));
    case Operation::unequal:
      return Value(value(operands[0]) != value(operands[1]));
    case Operation::less:
      return Value(number(operands[0]) < number(operands[1]));
    case Operation::at_most:
      return Value(number(operands[0]) <= number(operands[1]));
    case Operation::between: {
      const double tested = number(operands[0]);
      return Value(number(operands[1]) <= tested && tested <= number(operands[2]));
    }
    case Operation::member:
      return Value(contains(operands[1], value(operands[0])));
    case Operation::any:
      return Value(!each(operands[1], [&] { return !holds(operands[0]); }));
    case Operation::all:
      return Value(each(operands[1], [&] { return holds(operands[0]); }));
    case Operation::sum:
    case Operation::mean:
    case Operation::least:
    case Operation::most:
    case Operation::best:
      return aggregate(operation, expression);
    default:
      return Value(finite_or_zero(arithmetic(operation, expression)));
  }
}

Value Evaluator::call(const Expression& definition) {
  const Expression& body = viewpoint_.vocabulary.definitions[definition.index];
  const std::size_t arguments = definition.operands.size();
  if (viewpoint_.memo == nullptr || holder_ || arguments > Memo::most_arguments)
    return enter(definition).value(body);
  const Value first = arguments > 0 ? value(definition.operands[0]) : Value();
  const Value second = arguments > 1 ? value(definition.operands[1]) : Value();
  return viewpoint_.memo->value_of(definition.index, {&body, first.number(), second.number()}, [&] {
    return Evaluator(viewpoint_, {first, second}).value(body);
  });
}

Value Evaluator::about_belief(Operation operation, const Expression& expression) {
  const std::vector<Expression>& operands = expression.operands;
  if (operation == Operation::believes) {
    const Symbol holder = name(operands[0]);
    return Evaluator(viewpoint_, frame_, holder == viewpoint_.self ? Symbol{} : holder)
        .value(operands[1]);
  }
  const Fact* fact = viewpoint_.find(key(operands[0]));
  if (fact == nullptr) return {};
  if (operation == Operation::certainty) return Value(fact->certainty);
  if (operation == Operation::source) return Value(fact->source);
  return Value(operands[0].type != Type::truth || fact->value.truth());
}

Value Evaluator::ask(const Expression& question) {
  Frame arguments;
  std::size_t count = 0;
  for (const Expression& operand : question.operands) arguments[count++] = value(operand);
  return viewpoint_.ask(question.index, question.constant, std::span(arguments).first(count));
}

double Evaluator::arithmetic(Operation operation, const Expression& expression) {
  const double left = number(expression.operands[0]);
  if (operation == Operation::absolute) return std::abs(left);
  if (operation == Operation::round) return std::round(left);
  const double right = number(expression.operands[1]);
  switch (operation) {
    case Operation::add:
      return left + right;
    case Operation::subtract:
      return left - right;
    case Operation::multiply:
      return left * right;
    case Operation::divide:
      return right == 0 ? 0 : left / right;
    case Operation::minimum:
      return std::min(left, right);
    case Operation::maximum:
      return std::max(left, right);
    default:  // clamp
      return std::min(std::max(left, right), number(expression.operands[2]));
  }
}

Value Evaluator::aggregate(Operation operation, const Expression& expression) {
  const Expression& loop = expression.operands[1];
  double count = 0;
  double total = 0;
  double least = 0;
  double most = 0;
  Value best;
  each(loop, [&] {
    const double score = number(expression.operands[0]);
    if (count == 0 || score < least) least = score;
    if (count == 0 || score > most) {
      most = score;
      best = frame_[loop.index];
    }
    total += score;
    ++count;
    return true;
  });
  switch (operation) {
    case Operation::sum:
      return Value(finite_or_zero(total));
    case Operation::mean:
      return Value(count == 0 ? 0 : finite_or_zero(total / count));
    case Operation::least:
      return Value(least);
    case Operation::most:
      return Value(most);
    default:
      return best;
  }
}

bool Evaluator::contains(const Expression& domain, Value wanted) {
  if (domain.operation == Operation::kind) {
    return viewpoint_.directory.is(KindId{domain.index}, wanted.name());
  }
  for (std::size_t index = 0, size = size_of(domain); index < size; ++index) {
    if (item_of(domain, index) == wanted) return true;
  }
  return false;
}

/// With all of `compute` inlined, nothing is left of it but the one case.
template <typename Result, Operation Which>
[[gnu::flatten]] Result Evaluator::step(Evaluator& evaluator, const Expression& expression) {
  if constexpr (std::is_same_v<Result, bool>) {
    return evaluator.compute(Which, expression).truth();
  } else {
    return evaluator.compute(Which, expression);
  }
}

template <typename Result>
constexpr Evaluator::ByOperation<Result> Evaluator::steps() {
  return []<std::size_t... Index>(std::index_sequence<Index...>) {
    return ByOperation<Result>{step<Result, static_cast<Operation>(Index)>...};
  }(std::make_index_sequence<operation_count>());
}

constinit const Evaluator::ByOperation<Value> Evaluator::computations = steps<Value>();
constinit const Evaluator::ByOperation<bool> Evaluator::tests = steps<bool>();

}  // namespace troupe
