#include "scenarios/fatima/properties.h"

#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "scenarios/fatima/beliefs.h"
#include "scenarios/fatima/dialogue.h"
#include "scenarios/fatima/social.h"
#include "scenarios/fatima/witnessed.h"

namespace troupe::fatima {
namespace {

using Calculator = Operand (*)(Query&, const Name&);

/// The toolkit answers about nobody but the one who asks.
const std::string& asker(Query& query, const Name& property) {
  query.match(property.parts[0], query.self);
  return query.self.text;
}

Operand mood(Query& query, const Name& property) {
  return Operand::computed(fmt::format("mood({})", asker(query, property)));
}

/// The tick that it is now.
std::string ticks_so_far(Draft& draft) {
  draft.remark("time alone does not wake a story in which nobody has anything to do");
  return "time / " + tick_word(draft);
}

Operand tick(Query& query, const Name& property) {
  asker(query, property);
  return Operand::computed(fmt::format("round({})", ticks_so_far(query.draft)));
}

Operand goal_likelihood(Query& query, const Name& property) {
  const std::string goal = query.use(query.argument(property.parts[0], goal_names(query.draft)));
  const std::string fact = goal_fact(query.draft, "likelihood", goal);
  return Operand::computed(fact, Sort::number, "knows(" + fact + ")");
}

Operand emotion_intensity(Query& query, const Name& property) {
  const std::string& who = asker(query, property);
  const Name& wanted = property.parts[1];
  const bool is_open = query.is_free(wanted);
  const Operand emotion = is_open ? Operand::computed(query.loop("e", "emotion"), Sort::emotion)
                                  : as_emotion(query.draft, query.product(wanted));
  if (is_open) query.bind(wanted, emotion);
  const std::string about = fmt::format("({}, {})", who, query.use(emotion));
  return Operand::computed("intensity" + about, Sort::number, "feels" + about);
}

Operand emotion_unless_none(const std::string& text) {
  return {.text = text, .sort = Sort::emotion, .guard = text + " != none", .is_flat = true};
}

Operand strongest_emotion(Query& query, const Name& property) {
  return emotion_unless_none(fmt::format("strongest_emotion({})", asker(query, property)));
}

Operand strongest_of_a_family(Query& query, const Name& property) {
  const char* family = property.is("strongestwellbeingemotion") ? "joy, distress"
                       : property.is("strongestcompoundemotion")
                           ? "gratification, remorse, gratitude, anger"
                           : "pride, shame, admiration, reproach";
  Draft& draft = query.draft;
  const std::string word = draft.speller.word(property.shape(), property.text);
  if (draft.is_first(word)) {
    draft[Leaf::vocabulary].add(
        "definitions",
        field(word + "(who)",
              fmt::format("best(intensity(who, e) for e in [{}] if feels(who, e))", family)));
  }
  return emotion_unless_none(fmt::format("{}({})", word, asker(query, property)));
}

Operand math(Query& query, const Name& property) {
  static const std::map<std::string, char> signs{
      {"plus", '+'}, {"minus", '-'}, {"times", '*'}, {"div", '/'}};
  const auto sign = signs.find(property.parts[1].key());
  if (sign == signs.end())
    throw Unconvertible("Math has Plus, Minus, Times and Div, but no " +
                        property.parts[1].written());
  const std::string left = query.number(property.parts[0]);
  return Operand::computed(
      fmt::format("({} {} {})", left, sign->second, query.number(property.parts[2])));
}

/// A whole number from the first up to the second, which it never reaches.
Operand random(Query& query, const Name& property) {
  const std::string lowest = query.number(property.parts[0]);
  query.draft.remark("Random gives one number to a rule for a whole turn");
  return Operand::computed(fmt::format("round({0} - 0.5 + chance() * ({1} - {0}))", lowest,
                                       query.number(property.parts[1])));
}

Operand rounded(Query& query, const Name& property) {
  constexpr double most_digits = 15;
  constexpr double base = 10;
  const Name& digits = property.parts[1];
  if (digits.form != Name::Form::number || std::abs(digits.number) > most_digits)
    throw Unconvertible("the digits to round to must be written out, and 15 at most");
  const bool to_tens = property.is("roundtotensmethod");
  return Operand::computed(fmt::format("(round({0} {1} {3}) {2} {3})",
                                       query.number(property.parts[0]), to_tens ? '/' : '*',
                                       to_tens ? '*' : '/', std::pow(base, digits.number)));
}

Operand count_subs(Query& query, const Name& property) {
  if (property.parts[0].form != Name::Form::variable)
    throw Unconvertible("CountSubs counts a variable");
  return query.count_of(property.parts[0]);
}

void find_value(Query& query, const Name& property) {
  query.use(query.evaluate(property.parts[0]));
}

Operand exists(Query& query, const Name& property) {
  Query search = query.inner();
  find_value(search, property);
  return Operand::computed("(" + search.holds() + ")", Sort::truth);
}

Operand ask_again(Query& query, const Name& property) { return query.evaluate(property.parts[0]); }

void find_event(Query& query, const Name& property) { query.use(event_id(query, property)); }

Operand event_id_or_none(Query& query, const Name& property) {
  query.draft.remark("an event's id is the tick at which it last happened");
  const Operand id = event_id(query, property);
  Operand value = Operand::computed(fmt::format("(if {} then {} else -1)", id.guard, id.text));
  if (property.is("eventid")) value.events = property;
  return value;
}

Operand elapsed_time(Query& query, const Name& property) {
  const std::string id = query.number(property.parts[0]);
  return Operand::computed(fmt::format("round({} - {})", ticks_so_far(query.draft), id),
                           Sort::number, id + " >= 0");
}

}  // namespace

Operand ask(Query& query, const Name& property) {
  static const std::map<std::string, Calculator> calculators{
      {"ask/1", ask_again},
      {"countsubs/1", count_subs},
      {"emotionintensity/2", emotion_intensity},
      {"eventelapsedtime/1", elapsed_time},
      {"eventid/4", event_id_or_none},
      {"exists/1", exists},
      {"goallikelihood/1", goal_likelihood},
      {"isagent/1", is_agent},
      {"lasteventid/4", event_id_or_none},
      {"math/3", math},
      {"mood/1", mood},
      {"random/2", random},
      {"roundmethod/2", rounded},
      {"roundtotensmethod/2", rounded},
      {"si/1", social_importance},
      {"strongestattributionemotion/1", strongest_of_a_family},
      {"strongestcompoundemotion/1", strongest_of_a_family},
      {"strongestemotion/1", strongest_emotion},
      {"strongestwellbeingemotion/1", strongest_of_a_family},
      {"tick/1", tick},
      {"validdialogue/4", valid_dialogue},
      {"volition/4", volition}};
  for (const char* lacking :
       {"tell", "hasliteral", "squaredistance", "identitysalient", "strongestemotionforevent"}) {
    if (property.is(lacking)) throw Unconvertible("a story has nothing like " + property.text);
  }
  if (property.is("tom") && property.parts.size() == 2 &&
      calculators.contains(property.parts[1].shape()))
    throw Unconvertible(
        fmt::format("{} cannot be asked from another's viewpoint", property.parts[1].text));
  const auto calculator = calculators.find(property.shape());
  return calculator != calculators.end() ? calculator->second(query, property)
                                         : read_belief(query, property);
}

std::optional<Search> search_for(const Name& property) {
  const std::string shape = property.shape();
  if (shape == "exists/1") return Search{Name::Form::truth, 0, 1, 1, find_value};
  if (shape == "eventid/4" || shape == "lasteventid/4")
    return Search{Name::Form::number, -1, 0, std::numeric_limits<double>::max(), find_event};
  return std::nullopt;
}

std::string tick_word(Draft& draft) { return draft.speller.word("tick", "tick"); }

std::string goal_fact(Draft& draft, const std::string& measure, const std::string& goal) {
  const std::string word = draft.speller.word(measure, measure);
  if (draft.is_first(word)) {
    draft[Leaf::vocabulary].add(
        "facts", fmt::format("{}(goal): {}\n", word,
                             measure == "likelihood" ? "{range: [0, 1]}" : "number"));
  }
  return fmt::format("{}({})", word, goal);
}

Range& goal_names(Draft& draft) { return draft.survey.range("goals", "goal_name"); }

}  // namespace troupe::fatima
