#include <catch2/catch.hpp>

#include "tests/support/stage.h"

namespace troupe::test {
namespace {

/// A blunt remark would distress Bo by 8, and a gentle one by 3. Only she knows if it would not.
const std::string remark = R"yaml(
cast: {Ann: {temperament: {tact: care}}, Bo: }
constants: {care: 0, fondness: 1}
relations: {likes: {range: [-1, 1], default: fondness, is_liking: true}}
facts: {thick_skinned: boolean}
actions:
  criticize: {with: {to: cast}, manners: gentle}
  ask: {with: {to: cast}, obliges: criticize}
  hum:
motives:
  candour: {when: self == Ann, do: criticize(Bo), urge: 0.8}
  honesty: {answering: ask, do: criticize(actor)}
  idling: {when: self == Ann, do: hum, urge: 0.1}
reactions:
  wounded:
    on: criticize
    when: self == to and not thick_skinned
    appraise: {desirability: if manner == gentle then -3 else -8}
)yaml";

std::string played(Stage& stage) {
  const std::string act = stage.step();
  return act + " " + stage.text(stage.last_turn().granted_bid().act.manner);
}

TEST_CASE("a tactful character softens a line that would hurt, or keeps it back") {
  const auto [care, act] =
      GENERATE(table<std::string, std::string>({{"0.1", "Ann criticize Bo plain"},
                                                {"0.5", "Ann criticize Bo gentle"},
                                                {"0.9", "Ann hum plain"}}));
  Stage stage(remark, {{"care", care}});
  CHECK(played(stage) == act);
  const auto restraints = stage.all<Restraint>();
  REQUIRE(restraints.size() == (care == "0.1" ? 0 : 1));
  if (!restraints.empty()) CHECK(restraints[0].hurt == Approx(8));
  if (care == "0.9") CHECK(stage.agent("Bo").feelings.emotions.empty());
}

TEST_CASE("she spares nobody whom she loathes") {
  Stage stage(remark, {{"care", "0.9"}, {"fondness", "-1"}});
  CHECK(played(stage) == "Ann criticize Bo plain");
}

TEST_CASE("an answer that she owes is softened, and never kept back") {
  Stage stage(remark, {{"care", "0.9"}});
  stage.report("Bo", "ask", {"Ann"});
  CHECK(played(stage) == "Ann criticize Bo gentle");
}

TEST_CASE("she goes by her own picture of the listener, which may be wrong") {
  const auto [knower, act] = GENERATE(table<std::string, std::string>(
      {{"Bo", "Ann hum plain"}, {"Ann", "Ann criticize Bo plain"}}));
  Stage stage(remark, {{"care", "0.9"}});
  stage.take(
      input::SetFacts{{{stage.key("thick_skinned"), {}, Value(true)}}, {{stage.name(knower)}}});
  CHECK(played(stage) == act);
}

}  // namespace
}  // namespace troupe::test
