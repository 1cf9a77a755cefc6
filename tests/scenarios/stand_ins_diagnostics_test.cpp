#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

std::string questions(int count) {
  std::string yaml = "stand_ins:\n  questions:\n";
  for (int each = 0; each < count; ++each)
    yaml += "    q" + std::to_string(each) + ": {ask: Eh, answers: {a: {say: A}, b: {say: B}}}\n";
  return yaml;
}

TEST_CASE("each mistake in stand-ins, their answers, orders, appointments and recaps is named") {
  const std::string ann = "cast: {Ann: }\n";
  const std::string nature = ann + "stand_ins: {behaviours: [greet], percepts: {sunny: 'true'}, ";
  const auto [yaml, expected] = GENERATE_COPY(table<std::string, std::string>({
      {ann + "stand_ins: {habbits: []}", R"(did you mean "habits"?)"},
      {ann + "stand_ins: {percepts: {who: self}}", "a condition or a number"},
      {ann + "stand_ins: {percepts: {arousal: 'true'}}", R"("arousal" is taken)"},
      {ann + "stand_ins: {body: {hunger: {grows_in: 1h, relieved_by: {wav: 1}}}}",
       R"(did you mean "wave"?)"},
      {nature + "habits: {when: not suny, then: {greet: 1}}}", R"(did you mean "sunny"?)"},
      {nature + "habits: {when: [sunny, not sunny], then: {greet: 1}}}", "both high and low"},
      {nature + "habits: {then: {gret: 1}}}", R"(did you mean "greet"?)"},
      {nature + "habits: {then: {greet: -1}}}", "0 to 1"},
      {nature + "questions: {q: {ask: Eh, answers: {a: {say: A}}}}}", "needs two answers"},
      {ann + questions(13), "12 is the most"},
      {"cast: {Ann: {answers: {}}}\n" + questions(1), R"(the question "q0" has no answer)"},
      {"cast: {Ann: {answers: {q0: c}}}\n" + questions(1), R"(no answer to q0 is called "c")"},
      {"cast: {Ann: {answers: {}}}", "has no stand-ins"},
      {ann + "motives: {m: {behaviour: greet, do: wave, urge: 1}}",
       R"(no behaviour is called "greet")"},
      {nature + "pace: 1m}\nends: inner(Ann, joy) > 0", R"(no inner state is called "joy")"},
      {ann + "orders: {o: {say: hi, do: wave, never: wave}}", "both an order and a limit"},
      {ann + "reactions: {r: {on: wave, books: {with: actor, at: Ann, in: 1h}}}", "no place"},
      {ann + "recap: {meant: {whim: Because.}}", R"(no motive or goal is called "whim")"},
      {ann + "recap: {openning: Hi.}", R"(did you mean "opening"?)"},
  }));
  CAPTURE(yaml);
  CHECK_THAT(load_text("actions: {wave: }\n" + yaml).report(), Catch::Contains(expected));
}

TEST_CASE("the more rules there are, the fewer of the cast can be trained as the story loads") {
  std::string yaml = "stand_ins:\n  habits:\n";
  for (int rule = 0; rule < 160; ++rule) yaml += "    - then: {arousal: 1}\n";
  yaml += "cast:\n";
  for (int role = 0; role < 7; ++role) yaml += "  P" + std::to_string(role) + ": {answers: {}}\n";
  CHECK_THAT(load_text(yaml).report(), Catch::Contains("only 6 of the cast"));
}

}  // namespace
}  // namespace troupe::test
