#include "scenarios/fatima/world.h"

#include <algorithm>

#include <fmt/format.h>

#include "scenarios/fatima/appraisals.h"
#include "scenarios/fatima/beliefs.h"
#include "scenarios/fatima/deeds.h"

namespace troupe::fatima {
namespace {

using WorldRule = Source::WorldRule;

/// Whether the first pattern gives a name at the first point where the other is open.
std::strong_ordering by_specificity(const Name& one, const Name& other) {
  const auto is_given = [](const Name& name) { return name.is_ground() || !name.parts.empty(); };
  if (is_given(one) != is_given(other))
    return is_given(one) ? std::strong_ordering::greater : std::strong_ordering::less;
  return std::lexicographical_compare_three_way(
      one.parts.begin(), one.parts.end(), other.parts.begin(), other.parts.end(), by_specificity);
}

/// Only one pattern fires: that of the highest priority, and then the most specific.
bool comes_before(const WorldRule& one, const WorldRule& other) {
  if (one.priority != other.priority) return one.priority > other.priority;
  const std::strong_ordering order = by_specificity(one.event.whole(), other.event.whole());
  return std::is_eq(order) ? &one < &other : std::is_gt(order);
}

/// Returns false if another rule always fires in its place.
bool give_way(Query& query, const Deed& deed, const WorldRule& rule) {
  Draft& draft = query.draft;
  const std::vector<std::string> own = query.tests();
  for (const WorldRule& rival : draft.source.world) {
    if (&rival == &rule || !overlap(rival.event, rule.event) || !comes_before(rival, rule))
      continue;
    const Name& action = rival.event.action;
    if (!action.is_open() && action.shape() != deed.example.shape()) continue;
    std::vector<std::string> tests;
    try {
      tests = witness_of(draft, deed, rival.event).tests();
    } catch (const Unconvertible&) {
      continue;  // It can never fire.
    }
    std::erase_if(tests,
                  [&](const std::string& test) { return std::ranges::count(own, test) > 0; });
    if (tests.empty()) return false;
    query.test(tests.size() == 1 ? "not " + tests[0] : "not (" + all_of(tests) + ")");
  }
  return true;
}

/// Adds the test that she is one of those who perceive the change.
void observe(Query& query, const Source::Change& change) {
  if (change.observer.form == Name::Form::wildcard) return;
  if (change.observer.form == Name::Form::self || change.observer.form == Name::Form::nil)
    throw Unconvertible("its observer must be a name, a variable or *");
  const Operand observer = query.as_name(query.product(change.observer));
  if (observer.literal &&
      !query.draft.survey.cast().members.contains(query.draft.survey.literal(change.observer)))
    throw Unconvertible(
        fmt::format("its observer, {}, is no character", change.observer.written()));
  query.test("self == " + observer.text);
}

void write_world_rule(Draft& draft, const WorldRule& rule) {
  bool can_fire = false;
  for (const Deed* deed : deeds_in(draft, rule.event)) {
    Query query = witness_of(draft, *deed, rule.event);
    if (!give_way(query, *deed, rule)) continue;
    can_fire = true;
    std::vector<std::string> effects;
    std::vector<const Source::Change*> made;
    for (const Source::Change& change : rule.changes) {
      draft.attempt(change.place, [&] {
        Query effect = query.inner();
        observe(effect, change);
        std::ranges::move(set_belief(effect, change.property, effect.evaluate(change.value)),
                          std::back_inserter(effects));
        made.push_back(&change);
      });
    }
    if (effects.empty()) continue;
    add_reactions(draft, Leaf::world, "after",
                  {{deed, field("when", query.tests()) + field("effects", effects)}});
    for (const Source::Change* change : made) {
      Query witness = query;
      observe(witness, *change);
      appraise_change(witness, *deed, change->property, change->value.form == Name::Form::nil);
    }
  }
  if (!can_fire)
    throw Unconvertible("it can never apply, as another pattern always comes before it");
}

}  // namespace

void write_world(Draft& draft) {
  for (const WorldRule& rule : draft.source.world)
    draft.attempt(rule.place, [&] { write_world_rule(draft, rule); });
}

}  // namespace troupe::fatima
