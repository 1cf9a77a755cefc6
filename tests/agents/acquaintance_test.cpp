// The calendar, strangers, and the directory of places.
#include <catch2/catch.hpp>

#include "memory/records/snapshot.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

TEST_CASE(
    "a calendar has one appointment for each person, the soonest first, and lets old ones lapse") {
  Calendar calendar;
  for (std::uint32_t who = 1; who <= 9; ++who)
    calendar.book({Symbol{who}, {}, Time(who * 1h)}, Time{});
  CHECK(calendar.find(Time{}, Symbol{9}) == nullptr);
  calendar.book({Symbol{1}, {}, Time(150min)}, Time{});
  CHECK(calendar.appointments.size() == 8);
  CHECK(calendar.find(Time{})->with == Symbol{2});
  CHECK(calendar.find(Time(26h + 1s))->with == Symbol{1});
}

TEST_CASE("a mind wakes for an appointment, and goes to keep it") {
  Stage stage(R"yaml(
places: [home, cafe]
cast: {Ann: , Bo: {at: cafe}}
events: {phone: }
actions: {go: {with: {spot: place}, when: spot != here, goes_to: spot}, hug: {with: {to: cast}}}
reactions:
  fixed: {on: phone, when: self == Ann, books: {with: Bo, at: cafe, in: 3h, notice: 10m}}
  kept: {on: hug, cancels: to}
motives:
  set off: {when: "due_in(self, Bo) <= 10m", do: "go(meeting_place(self, Bo))", urge: 1}
  meet: {when: "due_in(self, Bo) <= 0", do: hug(next_appointment(self)), urge: 1}
)yaml");
  stage.report("Ann", "phone");
  CHECK(restore_snapshot(stage.community().scenario, take_snapshot(stage.community())) ==
        stage.community());
  CHECK(stage.step() == "Ann go cafe");
  CHECK(stage.community().now == Time(170min));
  CHECK(stage.step() == "Ann hug Bo");
  CHECK(stage.community().now == Time(3h));
  CHECK(stage.step() == "quiet");
}

TEST_CASE(
    "what she has heard of a name and seen of a stranger stay apart, until she identifies him") {
  Stage stage(R"yaml(
places: [inn, road]
cast: {Ann: {likes: {Bo: -2}, believes: thief(Bo)}, Bo: {at: road}}
relations: {likes: {range: [-3, 3], default: 0.5}}
facts: {thief(who): boolean, named(who): boolean}
identified: named(x)
actions: {go: {with: {spot: place}, goes_to: spot}, smile: , introduce: {effects: named(actor)}}
reactions: {charmed: {on: smile, when: self != actor, effects: "likes(self, actor) += 1"}}
)yaml");
  const auto liking = [&] { return stage.fact("likes", {"Ann", "Bo"}).number(); };
  stage.join("Bo");
  stage.play("Bo", "go", {"inn"});
  CHECK(liking() == 0.5);
  CHECK(stage.belief("Ann", "thief", {"Bo"}) == nullptr);
  stage.play("Bo", "smile");
  stage.play("Bo", "go", {"road"});
  CHECK(liking() == -2);
  CHECK(restore_snapshot(stage.community().scenario, take_snapshot(stage.community())) ==
        stage.community());
  stage.play("Bo", "go", {"inn"});
  CHECK(liking() == 1.5);

  stage.play("Bo", "introduce");
  CHECK(liking() == -1);
  CHECK(stage.fact("thief", {"Bo"}, "Ann").truth());
  CHECK(stage.agent("Ann").strangers.empty());
}

TEST_CASE("a directory grows by looking around and by asking the way") {
  Stage stage(R"yaml(
import: directory
places: [square, cellar]
kinds: {amenity: [wine, shade]}
cast: {Ann: , Bo: {believes: "offers(cellar, wine)"}}
secrets: ["offers(cellar, wine)", "offers(square, shade)"]
)yaml");
  const auto place_for = [&](const char* what) {
    return stage.text(stage.fact("place_for", {"Ann", what}, "Ann").name());
  };
  stage.join("Ann");
  CHECK((place_for("wine") + place_for("shade")).empty());
  stage.play("Ann", "ask_the_way", {"Bo", "shade"});
  CHECK(stage.step() == "Bo know_no_way Ann");
  stage.play("Ann", "ask_the_way", {"Bo", "wine"});
  stage.step();
  CHECK(place_for("wine") == "cellar");
  stage.play("Ann", "look_around");
  CHECK(place_for("shade") == "square");
}

}  // namespace
}  // namespace troupe::test
