#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

Names lines_of(const std::string& script, int count, const std::string& manner = "plain") {
  Stage stage(R"(
kinds: {fruit: [äpple, pear, plum]}
cast: {Ann: , Bo: }
actions: {talk: {manners: [warm, cold]}}
motives: {chat: {when: self == Ann, do: talk, urge: 1, manner: )" +
              manner + "}}\n" + script);
  stage.steps(count);
  Names lines;
  for (const event::Turn& turn : stage.all<event::Turn>()) lines.push_back(turn.line.text);
  return lines;
}

TEST_CASE("no wording repeats while a fresh one is left, and then the stalest does") {
  const Names lines = lines_of("lines: {talk: [{when: true, say: first}, a, b, c]}", 6);
  CHECK(lines[0] == "first");
  CHECK_THAT(Names(lines.begin() + 1, lines.begin() + 4),
             Catch::UnorderedEquals(Names{"a", "b", "c"}));
  CHECK(lines[4] == lines[0]);
  CHECK(lines[5] == lines[1]);
}

TEST_CASE("a line must fit the speaker, the manner and the occasion") {
  const std::string script = R"(
lines:
  talk:
    - {voice: Bo, say: not mine}
    - {when: false, say: not now}
    - {manner: warm, say: warmly}
    - plainly
)";
  CHECK(lines_of(script, 2) == Names{"plainly", "plainly"});
  CHECK(lines_of(script, 2, "warm") == Names{"warmly", "warmly"});
  CHECK(lines_of(script, 1, "cold") == Names{"plainly"});
}

TEST_CASE("slots give names, numbers and lists, with a capital where a sentence starts") {
  CHECK(lines_of(R"(lines: {talk: "{x for x in fruit}. {1 + 1}, {12.345}... {pear} {{ok}}"})", 1) ==
        Names{"Äpple, pear and plum. Two, 12.35... pear {ok}"});
}

TEST_CASE("a phrase keeps to the first group that fits, and may be empty") {
  const std::string script = R"(
phrases:
  taste(x): [{when: x == pear, say: sweet}, sour]
  never: {when: false, say: x}
lines: {talk: "{never} {taste(pear)} and {taste(plum)}"}
)";
  CHECK(lines_of(script, 2) == Names{"Sweet and sour", "Sweet and sour"});
}

TEST_CASE("a story's own lines shut out a pack's") {
  Stage stage(
      "{import: conversation, cast: {Ann: , Bo: , Cy: }, lines: {reply_to_greeting: Hej.}}");
  stage.steps(3);
  const auto turns = stage.all<event::Turn>();
  CHECK(turns[0].line.text.starts_with("Hello"));
  CHECK(turns[1].line.text == "Hej.");
  CHECK(turns[2].line.text == "Hej.");
}

}  // namespace
}  // namespace troupe::test
