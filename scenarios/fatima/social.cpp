#include "scenarios/fatima/social.h"

#include <algorithm>

#include <fmt/format.h>

#include "scenarios/fatima/witnessed.h"

namespace troupe::fatima {
namespace {

/// What is worked out for each exchange, and for any of them by its name.
enum Measure : std::uint8_t { step_measure, openness_measure, volition_measure };
constexpr std::array<const char*, 3> measure_names{"step", "is_open", "volition"};

Range& exchange_names(Draft& draft) { return draft.survey.range("exchanges", "exchange"); }
Range& step_names(Draft& draft) { return draft.survey.range("steps", "step_name"); }
Range& mode_names(Draft& draft) { return draft.survey.range("modes", "exchange_mode"); }

std::string importance_word(Draft& draft) { return draft.speller.word("importance", "importance"); }

std::string parameters_of(Measure measure) {
  return measure == volition_measure ? "who, other, mode" : "who, other";
}

std::string word_for(Draft& draft, const std::string& exchange, Measure measure) {
  const std::string wanted = fmt::format("{}_{}", exchange, measure_names[measure]);
  return draft.speller.word("measure " + wanted, wanted);
}

/// For a definition of `who` and `other`, in which the rule's target is the other.
Query toward(Draft& draft, const Name& target) {
  Query query(draft, "who");
  query.reserve("mode");
  query.match(target, {.text = "other", .range = &draft.survey.cast()});
  return query;
}

std::string sum_of(const std::vector<std::string>& terms) {
  return terms.empty() ? "0" : fmt::format("{}", fmt::join(terms, " + "));
}

/// The terms one after another, and then `last`. Each term ends in what joins it to the next. Those
/// that would make the expression too long go to further definitions, with these parameters.
std::string in_series(Draft& draft, const std::string& word, const std::string& parameters,
                      std::span<const std::string> terms, std::string last) {
  constexpr std::size_t most_terms = 20;
  if (terms.size() > most_terms) {
    const std::string wanted = fmt::format("{}_last_{}", word, terms.size() - most_terms);
    const std::string head = fmt::format("{}({})", draft.speller.word(wanted, wanted), parameters);
    draft[Leaf::social].add("definitions", field(head, in_series(draft, word, parameters,
                                                                 terms.subspan(most_terms), last)));
    last = head;
  }
  return fmt::format("{}{}", fmt::join(terms.first(std::min(terms.size(), most_terms)), ""), last);
}

std::string weight_of(const Query& around, const Source::Influence& influence) {
  Draft& draft = around.draft;
  Query query = around.inner();
  draft.survey.add(mode_names(draft), influence.mode);
  query.test(fmt::format("mode in [none, {}]", draft.name(influence.mode)));
  query.require(influence.conditions);
  return fmt::format("(if {} then {} else 0)", query.holds(), influence.value);
}

/// The step after the one that the other has just said to her, or else the first.
std::string current_step(Draft& draft, const Source::Exchange& exchange) {
  const Name said = parse_name(fmt::format(
      "EventId(Action-End, [other], Speak(*, *, SE({}, [step]), *), SELF)", exchange.name.text));
  std::string choice;
  for (std::size_t step = 0; step < exchange.steps.size(); ++step) {
    draft.survey.add(step_names(draft), exchange.steps[step]);
    if (step == 0) continue;
    Query query = toward(draft, parse_name("[other]"));
    query.bind(parse_name("[step]"), Operand::of(exchange.steps[step - 1]));
    choice += fmt::format("if {} then {} else ", is_latest_line(query, said),
                          draft.name(exchange.steps[step]));
  }
  return choice + draft.name(exchange.steps[0]);
}

/// The conditions for starting can bind variables of the influence rules, for the first step only.
std::string volition_for(Draft& draft, const Source::Exchange& exchange, const Query& opening,
                         const std::string& is_first_step) {
  std::vector<std::string> at_first;
  std::vector<std::string> later;
  for (const Source::Influence& influence : exchange.influences) {
    draft.attempt(influence.place, [&] {
      const std::string first = weight_of(opening, influence);
      at_first.push_back(first);
      std::string weight;
      try {
        weight = weight_of(toward(draft, exchange.target), influence);
      } catch (const Unconvertible&) {
        return draft.remark("it counts only for the first step, which binds its variables");
      }
      const std::string word = draft.speller.word(
          influence.place, fmt::format("{}_influence_{}", exchange.name.text, at_first.size()));
      draft[Leaf::social].add("definitions", field(word + "(who, other, mode)", bare(weight)),
                              influence.place);
      later.push_back(word + "(who, other, mode)");
      if (first == weight) at_first.back() = later.back();
    });
  }
  if (at_first == later) return sum_of(later);
  return fmt::format("if {} then {} else {}", is_first_step,
                     Query(opening).outside(Operand::computed("(" + sum_of(at_first) + ")")),
                     sum_of(later));
}

void write_exchange(Draft& draft, const Source::Exchange& exchange) {
  if (exchange.steps.empty()) throw Unconvertible("it has no steps");
  if (!draft.is_first("exchange " + exchange.name.key()))
    throw Unconvertible("another exchange has its name");
  const auto head = [&](Measure measure) {
    return fmt::format("{}({})", word_for(draft, draft.spelling(exchange.name), measure),
                       parameters_of(measure));
  };
  Query opening = toward(draft, exchange.target);
  opening.require(exchange.opening);
  const std::string step = current_step(draft, exchange);
  const std::string is_first_step =
      fmt::format("{} == {}", head(step_measure), draft.name(exchange.steps[0]));
  Sheet& sheet = draft[Leaf::social];
  sheet.add("definitions",
            comment(exchange.name.text +
                    (exchange.description.empty() ? "" : ": " + exchange.description)));
  const std::string wish = volition_for(draft, exchange, opening, is_first_step);
  sheet.add("definitions",
            field(head(step_measure), step) +
                field(head(openness_measure), fmt::format("other != who and (not {} or {})",
                                                          is_first_step, opening.holds())) +
                field(head(volition_measure), wish),
            exchange.place);
}

}  // namespace

void write_social_importance(Draft& draft) {
  std::vector<std::string> terms;
  for (const Source::Attribution& rule : draft.source.attributions) {
    draft.attempt(rule.place, [&] {
      Query query = toward(draft, rule.target);
      query.require(rule.conditions);
      const std::string head =
          draft.speller.word(rule.place, rule.name.empty() ? "attribution" : rule.name) +
          "(who, other)";
      const std::string worth =
          query.has_loops() ? fmt::format("{} * count({} for {})", rule.value,
                                          all_of(query.tests()), query.loops())
                            : fmt::format("if {} then {} else 0", query.holds(), rule.value);
      draft[Leaf::social].add("definitions", field(head, worth), rule.place);
      terms.push_back(head);
    });
  }
  if (draft.source.attributions.empty()) return;
  const std::string last = terms.empty() ? "0" : terms.back();
  terms.resize(std::max<std::size_t>(terms.size(), 1) - 1);
  for (std::string& term : terms) term += " + ";
  const std::string sum = in_series(draft, importance_word(draft), "who, other", terms, last);
  draft[Leaf::social].add_entry("relations", importance_word(draft),
                                field("default", fmt::format("max(1, {})", sum)));
}

void write_exchanges(Draft& draft) {
  std::vector<Name> names;
  for (const Source::Exchange& exchange : draft.source.exchanges) {
    draft.attempt(exchange.place, [&] {
      draft.survey.add(exchange_names(draft), exchange.name);
      write_exchange(draft, exchange);
      names.push_back(exchange.name);
    });
  }
  if (draft.source.exchanges.empty()) return;
  draft[Leaf::social].add("definitions",
                          comment("Any exchange, by its name. A mode of none stands for all."));
  for (const auto& [measure, otherwise] :
       {std::pair(step_measure, "none"), {openness_measure, "false"}, {volition_measure, "0"}}) {
    std::vector<std::string> choices;
    choices.reserve(names.size());
    for (const Name& name : names) {
      choices.push_back(fmt::format("if which == {} then {}({}) else ", draft.name(name),
                                    word_for(draft, draft.spelling(name), measure),
                                    parameters_of(measure)));
    }
    const std::string word = word_for(draft, "exchange", measure);
    const std::string parameters = "which, " + parameters_of(measure);
    const std::string choice = in_series(draft, word, parameters, choices, otherwise);
    draft[Leaf::social].add("definitions", field(fmt::format("{}({})", word, parameters), choice));
  }
}

Operand social_importance(Query& query, const Name& property) {
  Draft& draft = query.draft;
  const std::string other = query.use(query.argument(property.parts[0], draft.survey.cast()));
  if (draft.source.attributions.empty()) return Operand::of(name_of_number(1));
  return Operand::computed(
      fmt::format("{}({}, {})", importance_word(draft), query.self.text, other));
}

Operand volition(Query& query, const Name& property) {
  Draft& draft = query.draft;
  if (draft.source.exchanges.empty())
    throw Unconvertible("it can never apply, as there are no social exchanges");
  const std::string exchange = query.use(query.argument(property.parts[0], exchange_names(draft)));
  const std::string other = query.use(query.argument(property.parts[2], draft.survey.cast()));
  const auto call = [&](Measure measure, const std::string& more = "") {
    return fmt::format("{}({}, {}, {}{})", word_for(draft, "exchange", measure), exchange,
                       query.self.text, other, more);
  };
  query.test(call(openness_measure));
  query.match(property.parts[1], {.text = call(step_measure), .range = &step_names(draft)});
  const Name& mode = property.parts[3];
  const std::string asked = mode.form == Name::Form::wildcard
                                ? "none"
                                : query.use(query.argument(mode, mode_names(draft)));
  return Operand::computed(call(volition_measure, ", " + asked));
}

}  // namespace troupe::fatima
