#include "agents/explanation/grounds.h"

#include <algorithm>
#include <functional>

#include "agents/mind/introspection.h"

namespace troupe {
namespace {

using VisitPart = std::function<void(const Expression&, const Evaluator&)>;

void visit_bindings(const Expression& aggregate, Evaluator evaluator, const VisitPart& visit) {
  const Expression& body = aggregate.operands[0];
  const Expression& loop = aggregate.operands[1];
  const Value result = Evaluator(evaluator).value(aggregate);
  // One example settles `any`, and one exception settles `all`. Otherwise every item counts.
  const bool one_settles =
      aggregate.operation == (result.truth() ? Operation::any : Operation::all);
  evaluator.each(loop, [&] {
    if (one_settles && evaluator.holds(body) != result.truth()) return true;
    visit(loop.operands[1], evaluator);
    visit(body, evaluator);
    return !one_settles;
  });
}

/// Visits the operands that decided the expression's value.
void visit_deciders(const Expression& expression, Evaluator evaluator, const VisitPart& visit) {
  const std::vector<Expression>& operands = expression.operands;
  const Operation operation = expression.operation;
  if (operation >= Operation::any && operation <= Operation::best)
    return visit_bindings(expression, evaluator, visit);
  if (operation == Operation::choice) {
    visit(operands[0], evaluator);
    return visit(operands[evaluator.holds(operands[0]) ? 1 : 2], evaluator);
  }
  if (operation == Operation::believes) {
    const Symbol holder = evaluator.name(operands[0]);
    const Viewpoint& viewpoint = evaluator.viewpoint();
    return visit(operands[1], Evaluator(viewpoint, evaluator.frame(),
                                        holder == viewpoint.self ? Symbol{} : holder));
  }
  if (operation == Operation::conjunction || operation == Operation::disjunction) {
    const auto settling = std::ranges::find_if(operands, [&](const Expression& part) {
      return evaluator.holds(part) == (operation == Operation::disjunction);
    });
    if (settling != operands.end()) return visit(*settling, evaluator);
  }
  for (const Expression& operand : operands) visit(operand, evaluator);
}

template <typename Item>
void add_once(std::vector<Item>& items, const Item& item) {
  if (std::ranges::count(items, item) == 0) items.push_back(item);
}

void add_feelings(Question question, std::span<const Value> arguments, const Outlook& outlook,
                  Grounds& grounds) {
  if (question == Question::mood || question == Question::arousal) grounds.mood = true;
  if (question == Question::strongest_emotion && outlook.affect().strongest() != nullptr)
    add_once(grounds.emotions, outlook.affect().strongest());
  if (question != Question::feels && question != Question::intensity) return;
  for (const Emotion& emotion : outlook.agent.feelings.emotions) {
    if (outlook.surroundings.name_of(emotion.type) == arguments[1].name() &&
        (arguments.size() < 3 || emotion.target == arguments[2].name()) &&
        outlook.affect().intensity(emotion) > 0)
      add_once(grounds.emotions, &emotion);
  }
}

void add_remembered(std::span<const Value> names, const Outlook& outlook, Grounds& grounds) {
  const Episode* latest = nullptr;
  for (const std::vector<Episode>* list :
       {&outlook.agent.memory.in_mind, &outlook.agent.memory.recent}) {
    for (const Episode& episode : *list) {
      const Symbol action = outlook.surroundings.rules.actions[episode.act.action].name;
      if (std::ranges::all_of(names, [&](Value name) {
            return name.name() == action || episode.involves(name.name());
          }))
        latest = &episode;
    }
  }
  if (latest != nullptr) add_once(grounds.episodes, latest);
}

void add_answer(const Expression& asking, Evaluator evaluator, const Outlook& outlook,
                Grounds& grounds) {
  const auto question = static_cast<Question>(asking.index);
  const Frame frame = evaluator.enter(asking).frame();
  const std::span<const Value> arguments = std::span(frame).first(asking.operands.size());
  if (question >= Question::actor && question <= Question::argument) {
    if (arguments[0].truth()) add_once(grounds.episodes, &outlook.episode(arguments[0]));
  }
  if (!is_about_a_mind(question) || arguments[0].name() != outlook.self) return;
  if (question == Question::drive) add_once(grounds.drives, drive_in(arguments[1]));
  if (question == Question::remembers) add_remembered(arguments.subspan(1), outlook, grounds);
  add_feelings(question, arguments, outlook, grounds);
}

bool is_a_term(const Expression& expression) {
  const Operation operation = expression.operation;
  return (operation >= Operation::fact && operation <= Operation::source) ||
         (expression.type == Type::number &&
          (operation <= Operation::variable || operation >= Operation::sum));
}

}  // namespace

void Grounds::add(const Expression& expression, const Evaluator& evaluator,
                  const Outlook& outlook) {
  Evaluator own = evaluator;
  if (expression.operation == Operation::fact &&
      std::ranges::count(beliefs, own.key(expression), &Belief::key) == 0)
    beliefs.push_back({own.key(expression)});
  if (expression.operation == Operation::question) add_answer(expression, own, outlook, *this);
  if (expression.operation == Operation::definition) {
    const std::size_t earlier = beliefs.size();
    add(outlook.vocabulary.definitions[expression.index], own.enter(expression), outlook);
    for (Belief& belief : std::span(beliefs).subspan(earlier)) belief.through = &expression;
  }
  // What is true of none of her memories does not rest on any one of them.
  const bool is_over_all = expression.operation == Operation::any
                               ? !own.holds(expression)
                               : expression.operation == Operation::all && own.holds(expression);
  const std::size_t known = episodes.size();
  visit_deciders(expression, own, [&](const Expression& part, const Evaluator& inner) {
    add(part, inner, outlook);
  });
  if (is_over_all) episodes.resize(known);
}

std::vector<Term> terms_of(const Expression& expression, const Evaluator& evaluator) {
  std::vector<Term> terms;
  const VisitPart collect = [&](const Expression& part, const Evaluator& inner) {
    if (is_a_term(part) && part.span.clause != 0) return terms.push_back({&part, inner});
    visit_deciders(part, inner, collect);
  };
  collect(expression, evaluator);
  return terms;
}

std::vector<Term> culprits_in(const Expression& condition, const Evaluator& evaluator) {
  Evaluator own = evaluator;
  if (condition.operation == Operation::conjunction) {
    for (const Expression& part : condition.operands) {
      if (!own.holds(part)) return culprits_in(part, own);
    }
  }
  std::vector<Term> culprits{{&condition, own}};
  if (condition.operation != Operation::definition) return culprits;
  for (const Term& deeper :
       culprits_in(own.viewpoint().vocabulary.definitions[condition.index], own.enter(condition)))
    culprits.push_back(deeper);
  return culprits;
}

}  // namespace troupe
