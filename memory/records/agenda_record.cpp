#include "memory/records/agenda_record.h"

namespace troupe {
namespace {

using Stored = records::Agenda;

/// Each `write` has a `read` that undoes it.
class AgendaCodec {
 public:
  explicit AgendaCodec(const Codec& codec) : codec_(codec), rules_(codec.scenario.rules) {}

  template <typename Item, typename Message>
  void write_all(const std::vector<Item>& items,
                 google::protobuf::RepeatedPtrField<Message>* field) const {
    for (const Item& item : items) write(item, *field->Add());
  }

  template <typename Message>
  auto read_all(const google::protobuf::RepeatedPtrField<Message>& field) const {
    std::vector<decltype(read(field[0]))> items;
    items.reserve(static_cast<std::size_t>(field.size()));
    for (const Message& message : field) items.push_back(read(message));
    return items;
  }

  /// Where each item can do without the others.
  template <typename Message>
  auto read_each(const char* what, const google::protobuf::RepeatedPtrField<Message>& field) const {
    std::vector<decltype(read(field[0]))> items;
    codec_.attempt_each(what, field,
                        [&](const Message& message) { items.push_back(read(message)); });
    return items;
  }

  [[nodiscard]] Act read(const v1::Act& stored) const { return codec_.decode_intended(stored); }

  void write(const Aim& aim, Stored::Aim& stored) const {
    const Goal& goal = rules_.goals[aim.goal];
    stored.set_goal(codec_.text(goal.name));
    codec_.encode(std::span(aim.arguments).first(goal.variables.size()),
                  *stored.mutable_arguments());
  }
  [[nodiscard]] Aim read(const Stored::Aim& stored) const {
    Aim aim{position_of(codec_, rules_.goals, stored.goal())};
    const std::vector<Symbol> arguments = codec_.decode(stored.arguments());
    if (arguments.size() != rules_.goals[aim.goal].variables.size()) {
      throw DamagedRecord("\"" + stored.goal() + "\" has other variables");
    }
    std::ranges::copy(arguments, aim.arguments.begin());
    return aim;
  }

  void write(const Condition& condition, Stored::Condition& stored) const {
    stored.set_comparison(static_cast<Stored::Condition::Comparison>(condition.comparison));
    if (condition.key == whereabouts) return stored.set_place(codec_.text(condition.value.name()));
    *stored.mutable_fact() = codec_.encode(Fact{condition.key, {}, condition.value});
    stored.set_holder(codec_.text(condition.key.holder));
  }
  [[nodiscard]] Condition read(const Stored::Condition& stored) const {
    const auto comparison = static_cast<Comparison>(stored.comparison());
    if (!stored.has_fact()) return {whereabouts, comparison, Value(codec_.name(stored.place()))};
    Fact fact = codec_.decode(stored.fact());
    fact.key.holder = codec_.name(stored.holder());
    return {fact.key, comparison, fact.value};
  }

  void write(const Danger& danger, Stored::Danger& stored) const {
    stored.set_interest(codec_.text(danger.interest));
    stored.set_chance(danger.chance);
  }
  [[nodiscard]] Danger read(const Stored::Danger& stored) const {
    return {rules_.interests[position_of(codec_, rules_.interests, stored.interest())].name,
            stored.chance()};
  }

  void write(const Plan::Step& step, Stored::Plan::Step& stored) const {
    *stored.mutable_act() = codec_.encode(step.act);
    stored.set_after(step.after);
    stored.set_done(step.done);
  }
  [[nodiscard]] Plan::Step read(const Stored::Plan::Step& stored) const {
    return {read(stored.act()), stored.after(), stored.done()};
  }

  void write(const Plan::Link& link, Stored::Plan::Link& stored) const {
    if (link.from != Plan::Link::outside) stored.set_from(link.from);
    if (link.to != Plan::Link::outside) stored.set_to(link.to);
    write(link.condition, *stored.mutable_condition());
    stored.set_held(link.held);
  }
  [[nodiscard]] Plan::Link read(const Stored::Plan::Link& stored) const {
    return {stored.has_from() ? stored.from() : Plan::Link::outside,
            stored.has_to() ? stored.to() : Plan::Link::outside, read(stored.condition()),
            stored.held()};
  }

  void write(const Plan& plan, Stored::Plan& stored) const {
    write_all(plan.steps, stored.mutable_steps());
    write_all(plan.links, stored.mutable_links());
    stored.set_probability(plan.probability);
    write_all(plan.dangers, stored.mutable_dangers());
  }
  [[nodiscard]] Plan read(const Stored::Plan& stored) const {
    Plan plan{read_all(stored.steps()), read_all(stored.links()), stored.probability(),
              read_all(stored.dangers())};
    const auto exists = [&](std::uint32_t step) {
      return step == Plan::Link::outside || step < plan.steps.size();
    };
    const auto is_whole = [&](const Plan::Link& link) {
      return exists(link.from) && exists(link.to);
    };
    if (plan.steps.size() > max_plan_steps || !std::ranges::all_of(plan.links, is_whole)) {
      throw DamagedRecord("a plan's links do not fit its steps");
    }
    return plan;
  }

  void write(const Intention& intention, Stored::Intention& stored) const {
    write(intention.aim, *stored.mutable_aim());
    if (intention.plan) write(*intention.plan, *stored.mutable_plan());
    stored.set_hope(intention.hope);
    stored.set_fear(intention.fear);
    write_all(intention.accepted, stored.mutable_accepted());
    stored.set_tried(intention.tried);
    if (intention.wait_until) stored.set_wait_until(milliseconds_of(*intention.wait_until));
    stored.set_missed_waits(intention.missed_waits);
    codec_.encode_all(intention.barred, *stored.mutable_barred());
    if (intention.nearest) stored.set_nearest(*intention.nearest);
    stored.set_setbacks(intention.setbacks);
    stored.set_engaged(intention.engaged);
    stored.set_method(static_cast<Stored::Intention::Method>(intention.method));
    if (intention.deed) *stored.mutable_deed() = codec_.encode(*intention.deed);
    if (intention.outcome) stored.set_outcome(*intention.outcome);
    codec_.encode_all(intention.taken, *stored.mutable_taken());
    codec_.encode_all(intention.attempts, *stored.mutable_attempts());
  }
  [[nodiscard]] Intention read(const Stored::Intention& stored) const {
    const Aim aim = read(stored.aim());
    std::optional<Plan> plan;
    if (stored.has_plan()) codec_.attempt("plan", [&] { plan = read(stored.plan()); });
    const bool waits = stored.has_wait_until() && plan.has_value() == stored.has_plan();
    return {aim,
            std::move(plan),
            stored.hope(),
            stored.fear(),
            read_each("accepted risk", stored.accepted()),
            stored.tried(),
            waits ? std::optional(time_at(stored.wait_until())) : std::nullopt,
            stored.missed_waits(),
            read_each("past step", stored.barred()),
            stored.has_nearest() ? std::optional(stored.nearest()) : std::nullopt,
            stored.setbacks(),
            stored.engaged(),
            static_cast<Intention::Method>(stored.method()),
            stored.has_deed() ? std::optional(read(stored.deed())) : std::nullopt,
            stored.has_outcome() ? std::optional(stored.outcome()) : std::nullopt,
            read_each("past step", stored.taken()),
            read_each("past step", stored.attempts())};
  }

  void write(const Practice& practice, Stored::Practice& stored) const {
    write(practice.aim, *stored.mutable_aim());
    stored.set_tries(practice.tries);
    stored.set_successes(practice.successes);
    stored.set_uncertainty(practice.uncertainty);
    codec_.encode_all(practice.routine, *stored.mutable_routine());
    stored.set_repeats(practice.repeats);
  }

  [[nodiscard]] Practice read(const Stored::Practice& stored) const {
    return {read(stored.aim()),         stored.tries(),  stored.successes(), stored.uncertainty(),
            read_all(stored.routine()), stored.repeats()};
  }

  void write(const Agenda::Lapse& lapse, Stored::Lapse& stored) const {
    write(lapse.aim, *stored.mutable_aim());
    stored.set_until(milliseconds_of(lapse.until));
    stored.set_recurs(lapse.recurs);
  }
  [[nodiscard]] Agenda::Lapse read(const Stored::Lapse& stored) const {
    return {read(stored.aim()), time_at(stored.until()), stored.recurs()};
  }

  void write(const GoalRecord& record, Stored::Record& stored) const {
    *stored.mutable_history() = codec_.encode(record);
    stored.set_planned(record.planned);
    stored.set_warned(record.warned);
  }
  [[nodiscard]] GoalRecord read(const Stored::Record& stored) const {
    const v1::GoalHistory& history = stored.history();
    return {position_of(codec_, rules_.goals, history.goal()),
            static_cast<std::uint32_t>(history.successes()),
            static_cast<std::uint32_t>(history.failures()),
            static_cast<std::uint32_t>(history.given_up()),
            history.success_shift(),
            history.failure_shift(),
            stored.planned(),
            stored.warned()};
  }

  void write(const Agenda::Resignation& resignation, Stored::Resignation& stored) const {
    stored.set_interest(codec_.text(resignation.interest));
    stored.set_amount(resignation.amount);
  }
  [[nodiscard]] Agenda::Resignation read(const Stored::Resignation& stored) const {
    return {codec_.name(stored.interest()), stored.amount()};
  }

  void write(const Experience::Odds& odds, Stored::Odds& stored) const {
    stored.set_action(codec_.text(rules_.actions[odds.what.action].name));
    stored.set_part(static_cast<Stored::Odds::Part>(odds.what.part));
    stored.set_index(odds.what.index);
    stored.set_partner(codec_.text(odds.what.partner));
    stored.set_chance(odds.chance);
  }
  [[nodiscard]] Experience::Odds read(const Stored::Odds& stored) const {
    return {{ActionId{position_of(codec_, rules_.actions, stored.action())},
             static_cast<Eventuality::Part>(stored.part()), stored.index(),
             codec_.name(stored.partner())},
            stored.chance()};
  }

  void write(const Expectation& expectation, Stored::Expectation& stored) const {
    write(Experience::Odds{expectation.what, expectation.chance}, *stored.mutable_odds());
    write(expectation.condition, *stored.mutable_condition());
    stored.set_until(milliseconds_of(expectation.until));
  }
  [[nodiscard]] Expectation read(const Stored::Expectation& stored) const {
    const auto [what, chance] = read(stored.odds());
    return {what, read(stored.condition()), chance, time_at(stored.until())};
  }

 private:
  const Codec& codec_;
  const Rules& rules_;
};

static_assert(static_cast<int>(Comparison::at_least) == Stored::Condition::AT_LEAST &&
              static_cast<int>(Eventuality::Part::cooperation) == Stored::Odds::COOPERATION &&
              static_cast<int>(Intention::Method::given) == Stored::Intention::GIVEN);

}  // namespace

records::Agenda encode_agenda(const Codec& codec, const Agenda& agenda) {
  const AgendaCodec parts(codec);
  Stored record;
  parts.write_all(agenda.intentions, record.mutable_intentions());
  parts.write_all(agenda.lapses, record.mutable_lapses());
  parts.write_all(agenda.records, record.mutable_records());
  parts.write_all(agenda.resignations, record.mutable_resignations());
  parts.write_all(agenda.experience.odds, record.mutable_odds());
  parts.write_all(agenda.experience.expectations, record.mutable_expectations());
  parts.write_all(agenda.practices, record.mutable_practices());
  if (agenda.pondering) record.set_pondering_since(milliseconds_of(*agenda.pondering));
  return record;
}

Agenda decode_agenda(const Codec& codec, const records::Agenda& record) {
  const AgendaCodec parts(codec);
  return {parts.read_each("intention", record.intentions()),
          parts.read_each("rest from a goal", record.lapses()),
          parts.read_each("history of a goal", record.records()),
          parts.read_each("resignation", record.resignations()),
          {parts.read_each("learned chance", record.odds()),
           parts.read_each("expectation", record.expectations())},
          record.has_pondering_since() ? std::optional(time_at(record.pondering_since()))
                                       : std::nullopt,
          parts.read_each("practice at a goal", record.practices())};
}

}  // namespace troupe
