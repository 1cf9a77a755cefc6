#include "agents/planning/forecast.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace troupe {
namespace {

using Part = Eventuality::Part;

/// Her own beliefs, read as if `self` were somebody else.
class InAnothersShoes final : public Viewpoint {
 public:
  InAnothersShoes(const Viewpoint& own, Symbol other)
      : Viewpoint(own.vocabulary, own.directory, other), own_(own) {}

  [[nodiscard]] const Fact* find(const FactKey& key) const override { return own_.find(key); }
  [[nodiscard]] Value assume(const FactKey& key) const override { return own_.assume(key); }
  [[nodiscard]] Value ask(std::uint32_t question, Value key,
                          std::span<const Value> arguments) const override {
    return own_.ask(question, key, arguments);
  }
  [[nodiscard]] std::size_t size_of(std::uint32_t collection) const override {
    return own_.size_of(collection);
  }
  [[nodiscard]] Value item_of(std::uint32_t collection, std::size_t index) const override {
    return own_.item_of(collection, index);
  }

 private:
  const Viewpoint& own_;
};

bool reads(const Expression& expression, std::uint32_t predicate) {
  return (expression.operation == Operation::fact && expression.index == predicate) ||
         std::ranges::any_of(expression.operands,
                             [&](const Expression& part) { return reads(part, predicate); });
}

class Forecaster {
 public:
  Forecaster(const Act& act, const Situation& situation, const Experience& experience,
             const std::vector<bool>& changeable)
      : situation_(situation),
        experience_(experience),
        changeable_(changeable),
        viewpoint_(situation.beliefs, act.actor),
        evaluator_(viewpoint_, frame_of(act)),
        act_(act) {}

  std::vector<Prospect> run() && {
    const Action& action = situation_.actions[act_.action];
    const double success = chance_in(action.success);
    add(action.effects, Part::effect, success);
    add(action.on_failure, Part::failure, 1 - success);
    add(action.expects, Part::expectation, success);
    if (action.destination && act_.actor == situation_.beliefs.self) {
      const Eventuality what = eventuality(Part::arrival, 0);
      prospects_.push_back({what, whereabouts, evaluator_.value(*action.destination),
                            experience_.chance_of(what, success)});
    }
    return std::move(prospects_);
  }

 private:
  double chance_in(const std::optional<Expression>& chance) {
    return chance ? std::clamp(evaluator_.number(*chance), 0.0, 1.0) : 1;
  }

  [[nodiscard]] Eventuality eventuality(Part part, std::uint32_t index) const {
    const bool own = act_.actor == situation_.beliefs.self;
    return {act_.action, part, index,
            own ? situation_.actions[act_.action].addressee(act_) : act_.actor};
  }

  void add(std::span<const Effect> effects, Part part, double share) {
    for (std::uint32_t index = 0; index < effects.size(); ++index) {
      evaluator_.each(effects[index].loop, [&] {
        add(effects[index], eventuality(part, index), share);
        return true;
      });
    }
  }

  void add(const Effect& effect, const Eventuality& what, double share) {
    Ways when = ways_to(effect.condition, evaluator_, situation_, changeable_);
    if (when.any_of.empty()) return;
    const FactKey key = evaluator_.key(effect.fact);
    const Predicate& predicate = viewpoint_.vocabulary.predicates[key.predicate];
    const bool certain = what.part == Part::effect && !effect.chance;
    if (certain && when.free()) {  // It overrides what the act has set before.
      std::erase_if(prospects_, [&](const Prospect& earlier) { return earlier.key == key; });
    }
    prospects_.push_back({what, key, Evaluator::in_range(predicate, evaluator_.value(effect.value)),
                          experience_.chance_of(what, share * chance_in(effect.chance)), certain,
                          when.free() || evaluator_.holds(effect.condition), std::move(when),
                          predicate.type == Type::number && reads(effect.value, key.predicate)});
  }

  const Situation& situation_;
  const Experience& experience_;
  const std::vector<bool>& changeable_;
  InAnothersShoes viewpoint_;
  Evaluator evaluator_;
  Act act_;
  std::vector<Prospect> prospects_;
};

/// A number has done as expected once it has moved that way at all.
Condition sign_of(const Prospect& prospect, const Situation& situation) {
  if (!prospect.relative) return {prospect.key, Comparison::equal, prospect.value};
  const Value before = situation.value_of(prospect.key);
  if (prospect.value == before) return {prospect.key, Comparison::equal, before};
  return {prospect.key,
          prospect.value.number() > before.number() ? Comparison::more : Comparison::less, before};
}

}  // namespace

bool Prospect::serves(const Condition& condition, const Situation& situation) const {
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

std::vector<Prospect> forecast(const Act& act, const Situation& situation,
                               const Experience& experience, const std::vector<bool>& changeable) {
  return Forecaster(act, situation, experience, changeable).run();
}

Ways ways_to_do(const Act& act, const Situation& situation, const std::vector<bool>& changeable) {
  const Action& action = situation.actions[act.action];
  const InAnothersShoes viewpoint(situation.beliefs, act.actor);
  Evaluator evaluator(viewpoint, frame_of(act));
  Ways ways = ways_to(action.condition, evaluator, situation, changeable);
  const Symbol to = action.addressee(act);
  if (to == act.actor) return {};
  if (!to && act.actor == situation.beliefs.self) return ways;

  // She takes others to be here or, if they are not, wherever the action has to be done.
  const Condition here{whereabouts, Comparison::equal, Value(situation.place)};
  const auto is_elsewhere = [&](const Condition& condition) {
    return condition.key == whereabouts && !situation.holds(condition);
  };
  if (!to || std::ranges::count(situation.present, to) > 0) {
    ways.require({{{here}}});
  } else {
    std::erase_if(ways.any_of,
                  [&](const Requirement& way) { return std::ranges::none_of(way, is_elsewhere); });
  }
  return ways;
}

void learn_from(const Act& act, bool failed, std::span<const Fact> seen, const Situation& situation,
                Time now, const PlanningSettings& settings, Experience& experience) {
  const std::vector<bool> nothing_changes(situation.beliefs.vocabulary.predicates.size());
  std::optional<Eventuality> last;
  for (const Prospect& prospect : forecast(act, situation, experience, nothing_changes)) {
    const Part part = prospect.what.part;
    if (!prospect.applies_now) continue;
    if (part == Part::expectation) {
      const Condition sign = sign_of(prospect, situation);
      if (failed || situation.holds(sign)) continue;
      experience.expect({prospect.what, sign, prospect.chance, now + settings.patience});
    } else if (std::exchange(last, prospect.what) != prospect.what) {  // Once for a whole loop.
      const bool was_set =
          part == Part::arrival || std::ranges::count(seen, prospect.key, &Fact::key) > 0;
      experience.learn(prospect.what, prospect.chance, was_set && failed == (part == Part::failure),
                       settings.learning);
    }
  }
}

}  // namespace troupe
