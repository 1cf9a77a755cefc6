#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

TEST_CASE("each mistake in phrases, nouns, conversations, beats, effectors and bots is named") {
  const std::string arc = "drama: {d: {states: {s: }, ";
  const std::string talk = "conversations: {c: {between: [Ann, Bo], states: ";
  const auto [yaml, expected] = GENERATE_COPY(table<std::string, std::string>({
      {"hears: {wav: hi}", R"(did you mean "wave"?)"},
      {"hears: {storm: hi}", "no action that a player could choose"},
      {"hears: {wave: '(hi|ho'}", "never closed"},
      {"hears: {wave: 'hi|ho'}", "outside any brackets"},
      {"hears: {wave: '(hi|)'}", "no words here"},
      {"hears: {wave: 'hi {who}'}", R"(no parameter "who")"},
      {"hears: {wave: <hi>}", R"(no word list is called "hi")"},
      {"hears: {wave: '" + std::string(500, '(') + "'}", "nest over 12 deep"},
      {"hears: {wave: {say: hi, opposite: ho}}", R"(no meaning is called "ho")"},
      {"hears: {hi: {say: hi, do: wave(madly)}}", "madly"},
      {"word_lists: {a: <b>, b: x <a>}", "leads back to itself"},
      {"typing: {filers: [um]}", R"(did you mean "fillers"?)"},
      {"typing: {fillers: [you know]}", "one word"},
      {"fallbacks: {unknwn: Eh?}", R"(did you mean "unknown"?)"},
      {"nouns: {An: Annie}", R"(did you mean "Ann"?)"},
      {"nouns: {Ann: {gender: her}}", R"(no gender is called "her")"},
      {"lines: {wave: '{to.hee}'}", R"(did you mean "he"?)"},
      {"lines: {wave: [{id: a, say: One.}, {id: a, say: Two.}]}", R"(the id "a" is taken)"},
      {"lines: {wave: {id: a, say: [One., Two.]}}", "for one wording"},
      {"written_in: not a tag", "is not a language"},
      {"settings: {language: sv}", "sv"},
      {"conversations: {c: {between: Ann, states: {s: }}}", "between two characters"},
      {talk + "{s: {hi: {by: Cy}}}}}", R"(is called "Cy")"},
      {talk + "{start: {hi: {by: Ann, next: stat}}}}}", R"(did you mean "start"?)"},
      {talk + "{s: {hi: {by: Ann}}, t: {hi: {by: Bo}}}}}", "given twice"},
      {arc + "beats: {b: {by: lit}}}}", R"("happens" is missing)"},
      {arc + "effectors: {e: {when: lit}}}}", "exactly one thing"},
      {arc + "effectors: {e: {stage: wave(Bo)}}}}", "only an event can be staged"},
      {arc + "effectors: {e: {who: Ann, add_goal: fly}}}}", R"(no goal is called "fly")"},
      {arc + "effectors: {e: {stage: storm, in: t}}}}", R"(no state is called "t")"},
      {"bots: {b: {likes: {wav: 1}}}", R"(did you mean "wave"?)"},
  }));
  CAPTURE(yaml);
  const Loaded loaded = load_text(
      "cast: {Ann: , Bo: }\nfacts: {lit: boolean}\nactions: {wave: {with: {to: cast}}}\nevents: "
      "{storm: }\n" +
      yaml);
  CHECK_THAT(loaded.report(), Catch::StartsWith("story.yaml:5:") && Catch::Contains(expected));
}

TEST_CASE(
    "a story that reshapes a pack's actions, or takes the name of one of its meanings, still "
    "loads") {
  CHECK(load_text("import: conversation\ncast: {Ann: }\n"
                  "actions: {greet: {with: {how: place}, obliges: reply_to_greeting}}\n"
                  "motives: {open the talk: off}")
            .report()
            .empty());
  CHECK(load_text("import: negotiation\ncast: {Ann: }\nactions: {'yes': , 'no': , thanks: }")
            .report()
            .empty());
}

}  // namespace
}  // namespace troupe::test
