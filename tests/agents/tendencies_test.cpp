#include <catch2/catch.hpp>

#include "agents/community/player.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

const std::string quarrel = R"(
cast: {Ann: , Bo: }
actions:
  poke: {with: {to: cast}}
  shout: {with: {to: cast}}
  yelp:
  soothe: {with: {to: cast}, when: 'feels(to, distress)'}
  sulk: {when: 'not feels(self, anger)'}
reactions:
  poked: {on: poke, when: self == to, appraise: {desirability: harm, praiseworthiness: -8}}
constants: {harm: -4}
)";

TEST_CASE("an action tendency bids a tenth of its emotion, once for each time that is stirred") {
  Stage stage(
      quarrel +
      "motives: {lash out: {feeling: anger, do: shout(target)}}\nsettings: {emotions.decay: 0}");
  stage.report("Bo", "poke", {"Ann"});
  CHECK(stage.play_out() == Names{"Ann shout Bo"});
  CHECK(stage.last_turn().bids.at(0).urge == Approx(0.6));
  stage.report("Bo", "poke", {"Ann"});
  CHECK(stage.play_out() == Names{"Ann shout Bo"});
}

TEST_CASE("an outburst needs no turn, and is witnessed") {
  Stage stage(quarrel + R"(
motives:
  start it: {when: self == Bo and turn == 0, do: poke(Ann), urge: 1}
  ow: {feeling: distress, when: cause == poke and intensity > 3, do: yelp, outburst: true}
)");
  SECTION("by a mind") {
    stage.play_out();
    CHECK(stage.acts() == Names{"Bo poke Ann", "Ann yelp"});
    CHECK(stage.community().turn == 1);
    CHECK(stage.describe(stage.agent("Bo").memory.recent.back().act) == "Ann yelp");
  }
  SECTION("but not by a player's character") {
    stage.join("Ann");
    stage.step();
    CHECK(stage.acts() == Names{"Bo poke Ann"});
  }
}

TEST_CASE("an outburst that would break a never rule is held back") {
  Stage stage(quarrel + R"(
motives: {hit back: {feeling: anger, do: poke(target), outburst: true}}
drama: {peace: {never: {feud: 'feels(Bo, anger)'}, states: {calm: }}}
)");
  stage.report("Bo", "poke", {"Ann"});
  CHECK(stage.acts().empty());
}

TEST_CASE("a never rule that holds somebody back from storming off can read the minds she leaves") {
  const bool is_forbidden = GENERATE(true, false);
  Stage stage(R"(
places: [hall, yard]
cast: {Ann: , Bo: , Cy: {at: yard}}
constants: {strict: true}
facts: {heard(x): , sulked: }
actions:
  sulk: {effects: sulked}
  explain: {with: {to: cast}, only_in_reply: true, effects: heard(to)}
  storm_off: {goes_to: if here == hall then yard else hall}
goals: {clear_the_air: {who: Ann, for: x in others, succeeds: heard(x), importance: 10, by: explain}}
motives:
  leave: {feeling: disappointment, outburst: true, do: storm_off}
  mope: {when: self == Bo and not sulked, do: sulk, urge: 1}
reactions: {hurt: {on: sulk, when: self == Bo, appraise: {desirability: -9}}}
drama:
  loyalty:
    cast: [Ann, Bo]
    never: {desertion: 'strict and Ann in present and Cy in present and believes(Bo, sulked)'}
    states: {calm: }
)",
              {{"strict", is_forbidden ? "true" : "false"}});
  stage.play_out();
  CHECK(stage.all<event::Outburst>().empty() == is_forbidden);
}

TEST_CASE("outbursts that set each other off for ever are cut short, with a warning") {
  Stage stage(quarrel +
              "motives: {tit for tat: {feeling: anger, do: poke(target), outburst: true}}");
  stage.report("Bo", "poke", {"Ann"});
  CHECK(stage.play_out().empty());
  CHECK(stage.acts().size() == 6);
  CHECK(stage.text(stage.all<event::Warning>().at(0).rule) == "tit for tat");
}

TEST_CASE("a strong emotion shows, colours her lines, and opens or closes moves") {
  const bool strong = GENERATE(false, true);
  Stage stage(quarrel + R"(
shows: {reproach: {narrate: "{self} scowls at {target}."}}
lines: {yelp: [{when: "intensity(self, distress) > 3", say: OW}, Ow]}
)",
              {{"harm", strong ? "-4" : "-1"}});
  const auto is_open = [&](const Act& act) { return !check_request(stage.community(), act); };
  CHECK(is_open(stage.act("Ann", "sulk")));
  stage.report("Bo", "poke", {"Ann"});
  CHECK(stage.all<event::Display>().at(0).line.text == "Ann scowls at Bo.");
  CHECK_FALSE(is_open(stage.act("Ann", "sulk")));
  CHECK(is_open(stage.act("Bo", "soothe", {"Ann"})) == strong);  // A faint one cannot be seen.
  stage.join("Ann");
  stage.play("Ann", "yelp");
  CHECK(stage.last_turn().line.text == (strong ? "OW" : "Ow"));
}

}  // namespace
}  // namespace troupe::test
