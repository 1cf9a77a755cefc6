#include "agents/planning/forecast.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace troupe {
namespace {

using Part = Eventuality::Part;

/// An act that sets more facts than this is beyond planning with.
constexpr std::size_t most_consequences = 256;

bool reads(const Expression& expression, std::uint32_t predicate) {
  return (expression.operation == Operation::fact && expression.index == predicate) ||
         std::ranges::any_of(expression.operands,
                             [&](const Expression& part) { return reads(part, predicate); });
}

class Forecaster {
 public:
  Forecaster(const Act& act, const Situation& situation, const Experience& experience,
             const Repertoire& repertoire)
      : act_(act),
        action_(situation.actions[act.action]),
        situation_(situation),
        experience_(experience),
        repertoire_(repertoire),
        supposition_(situation, repertoire, act.actor) {}

  Forecast run() && {
    do {
      Ways ways = ways_to_do();
      result_.cut_short = result_.cut_short || ways.cut_short;
      if (ways.any_of.empty()) continue;
      std::vector<Consequence> consequences = foresee();
      if (consequences.size() > most_consequences) return {{}, result_.work, true};
      ways.require({{supposition_.supposed()}});
      result_.cases.push_back({std::move(ways), std::move(consequences)});
    } while (supposition_.next_case());
    result_.cut_short = result_.cut_short || supposition_.has_more_cases();
    return std::move(result_);
  }

  /// In the case that is being supposed.
  std::vector<Consequence> foresee() {
    const double success = chance_in(action_.success);
    if (action_.destination && is_own()) {
      const Eventuality what = eventuality(Part::arrival, 0);
      consequences_.push_back({what, whereabouts, evaluator_.value(*action_.destination),
                               experience_.chance_of(what, success)});
    }
    add(action_.on_failure, Part::failure, 1 - success);
    add(action_.effects, Part::effect, success);
    add(action_.expects, Part::expectation, success);
    return std::exchange(consequences_, {});
  }

 private:
  [[nodiscard]] bool is_own() const { return act_.actor == situation_.beliefs.self; }

  /// She takes others to be here or, if they are not, wherever the action has to be done.
  Ways ways_to_do() {
    const Symbol to = action_.addressee(act_);
    if (to == act_.actor) return {};
    Ways ways = ways_to(true, action_.condition, evaluator_, supposition_);
    if (!to && is_own()) return ways;
    const auto is_here = [&](Symbol who) {
      return !who || std::ranges::count(situation_.present, who) > 0;
    };
    const auto is_elsewhere = [&](const Condition& condition) {
      return condition.key == whereabouts && !situation_.holds(condition);
    };
    if (!is_here(to) || !is_here(act_.actor)) {
      ways.require({{supposition_.supposed()}});
      std::erase_if(ways.any_of, [&](const Requirement& way) {
        return std::ranges::none_of(way, is_elsewhere);
      });
    } else if (repertoire_.travels) {
      ways.require({{{{whereabouts, Comparison::equal, Value(situation_.place)}}}});
    }
    return ways;
  }

  double chance_in(const std::optional<Expression>& chance) {
    return chance ? std::clamp(evaluator_.number(*chance), 0.0, 1.0) : 1;
  }

  [[nodiscard]] Eventuality eventuality(Part part, std::uint32_t index) const {
    return {act_.action, part, index, is_own() ? action_.addressee(act_) : act_.actor};
  }

  /// Each way for the condition to be true or false is a case of its own.
  bool comes_true(const Expression& condition) {
    std::vector<std::pair<bool, Requirement>> cases;
    for (const bool truth : {true, false}) {
      Ways ways = ways_to(truth, condition, evaluator_, supposition_);
      if (ways.free()) return truth;
      for (Requirement& way : ways.any_of) cases.emplace_back(truth, std::move(way));
    }
    if (cases.empty()) return false;
    std::ranges::stable_partition(cases,
                                  [&](const auto& each) { return situation_.holds(each.second); });
    const auto& [truth, way] = cases[supposition_.choose(cases.size())];
    for (const Condition& part : way) supposition_.suppose(part);
    return truth;
  }

  void add(std::span<const Effect> effects, Part part, double share) {
    for (std::uint32_t index = 0; index < effects.size(); ++index) {
      const Effect& effect = effects[index];
      if (!repertoire_.relevant[effect.fact.index]) continue;
      evaluator_.each(effect.loop, [&] {
        ++result_.work;
        if (comes_true(effect.condition)) add(effect, eventuality(part, index), share);
        return consequences_.size() <= most_consequences;
      });
    }
  }

  void add(const Effect& effect, const Eventuality& what, double share) {
    const FactKey key = evaluator_.key(effect.fact);
    const Predicate& predicate = supposition_.vocabulary.predicates[key.predicate];
    const Consequence consequence{
        what,
        key,
        Evaluator::in_range(predicate, evaluator_.value(effect.value)),
        experience_.chance_of(what, share * chance_in(effect.chance)),
        what.part == Part::effect && !effect.chance,
        predicate.type == Type::number && reads(effect.value, key.predicate)};
    if (consequence.certain) {
      supposition_.set(key, consequence.value);
      std::erase_if(consequences_, [&](const Consequence& earlier) {
        return earlier.key == key && earlier.what.part == Part::effect;
      });
    }
    consequences_.push_back(consequence);
  }

  Act act_;
  const Action& action_;
  const Situation& situation_;
  const Experience& experience_;
  const Repertoire& repertoire_;
  Supposition supposition_;
  Evaluator evaluator_{supposition_, frame_of(act_)};
  std::vector<Consequence> consequences_;
  Forecast result_;
};

/// A number has done as expected once it has moved that way at all.
Condition sign_of(const Consequence& consequence, const Situation& situation) {
  if (!consequence.relative) return {consequence.key, Comparison::equal, consequence.value};
  const Value before = situation.value_of(consequence.key);
  if (consequence.value == before) return {consequence.key, Comparison::equal, before};
  return {consequence.key,
          consequence.value.number() > before.number() ? Comparison::more : Comparison::less,
          before};
}

}  // namespace

bool Consequence::serves(const Condition& condition, const Situation& situation) const {
  if (condition.met_by(value)) return true;
  if (!relative) return false;
  const double before = situation.value_of(key).number();
  const double rise = value.number() - before;
  switch (condition.comparison) {
    case Comparison::more:
    case Comparison::at_least:
      return rise > 0;
    case Comparison::less:
    case Comparison::at_most:
      return rise < 0;
    default:
      return condition.comparison == Comparison::equal &&
             std::abs(condition.value.number() - value.number()) <
                 std::abs(condition.value.number() - before);
  }
}

Forecast forecast(const Act& act, const Situation& situation, const Experience& experience,
                  const Repertoire& repertoire) {
  return Forecaster(act, situation, experience, repertoire).run();
}

void learn_from(const Act& act, bool failed, std::span<const Fact> seen, const Situation& situation,
                const Repertoire& repertoire, Time wait_until, double rate,
                Experience& experience) {
  std::optional<Eventuality> last;
  for (const Consequence& consequence :
       Forecaster(act, situation, experience, repertoire).foresee()) {
    const Part part = consequence.what.part;
    const Condition sign = sign_of(consequence, situation);
    const auto is_it = [&](const Fact& fact) {
      return fact.key == sign.key && sign.met_by(fact.value);
    };
    if (part == Part::expectation) {
      if (failed || situation.holds(sign)) continue;
      experience.expect({consequence.what, sign, consequence.chance, wait_until});
    } else if (std::exchange(last, consequence.what) != consequence.what) {
      // Once for a whole loop.
      const bool was_set = part == Part::arrival || std::ranges::any_of(seen, is_it);
      experience.learn(consequence.what, consequence.chance,
                       was_set && failed == (part == Part::failure), rate);
    }
  }
}

}  // namespace troupe
