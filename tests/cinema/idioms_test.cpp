// Which idiom films what, and what it shows.
#include <catch2/catch.hpp>

#include "server/cinema/casting.h"
#include "tests/support/studio.h"

namespace troupe::test {
namespace {

const v1::Mark& mark_of(const v1::Scene& scene, const std::string& role) {
  return cinema::figure_in(scene, role)->mark();
}

/// How the gap between a shot's two panels changes.
double drift_of(const v1::Shot& shot) {
  REQUIRE(shot.panels_size() == 2);
  return std::abs(shot.panels(0).end_area().x() - shot.panels(1).end_area().x()) -
         std::abs(shot.panels(0).area().x() - shot.panels(1).area().x());
}

bool is_warm(const v1::Frame& frame) {
  return frame.colour().substr(1, 2) > frame.colour().substr(5, 2);
}

TEST_CASE_METHOD(Studio, "the most specific idiom that fits is chosen") {
  std::string expected = "two_talk";
  SECTION("two") {}
  SECTION("alone") {
    happening = {.place = "hall", .present = {"Ann"}, .actor = "Ann"};
    expected = "monologue";
  }
  SECTION("three") {
    happening.present.emplace_back("Cy");
    CHECK(film().idiom() == "three_talk");  // And then the same two go on.
  }
  SECTION("anger at the speaker") {
    stir("Bo", "anger", 5, "Ann");
    expected = "angry_two_talk";
  }
  SECTION("anger at somebody else") { stir("Bo", "anger", 5, "Cy"); }
  SECTION("a bystander who minds more than the listener") {
    happening.present.emplace_back("Cy");
    stir("Bo", "anger", 4, "Ann");
    stir("Cy", "pity", 5, "Bo");
    expected = "bystander_reaction";
  }
  SECTION("a blow from a friend") {
    shift(2, 1, true);
    expected = "falling_out";
  }
  SECTION("a friend's slight") { shift(2, 1.8, true); }
  SECTION("a blow that is no surprise") { shift(-1, -2); }
  SECTION("a kindness from a foe") {
    shift(-1, 0);
    expected = "reconciliation";
  }
  SECTION("one too slight to mend anything") { shift(-1, -0.99); }
  SECTION("a rise in a relation that is not their rapport") {
    shift(-1, 0);
    happening.changes[0].set_relation("envies");
  }
  SECTION("thanks, from one who was angry in the scene before") {
    stir("Bo", "anger", 5, "Ann");
    film();
    stir("Bo", "gratitude", 5, "Ann");
    expected = "reconciliation";
  }
  CHECK(film().idiom() == expected);
}

TEST_CASE_METHOD(Studio, "panels drift apart in cold frames, and together in warm ones") {
  shift(-1, -2);
  const v1::Shot parting = film().post_shots(0);
  CHECK(drift_of(parting) > 0);
  CHECK(parting.panels(0).frame().shape() == v1::Frame::SHAPE_JAGGED);
  CHECK_FALSE(is_warm(parting.panels(0).frame()));
  const bool ann_is_left = previous.line_of_action().left() == "Ann";
  CHECK((parting.panels(0).area().x() < parting.panels(1).area().x()) == ann_is_left);

  shift(1, 2);
  const v1::Shot nearing = film().post_shots(0);
  CHECK(drift_of(nearing) < 0);
  CHECK(nearing.panels(0).frame().shape() == v1::Frame::SHAPE_ROUND);
  CHECK(is_warm(nearing.panels(0).frame()));
}

TEST_CASE_METHOD(Studio, "a line that hurts is framed coldly, however its speaker enjoys it") {
  stir("Ann", "joy", 5, "");
  CHECK(film().shots(0).panels(0).frame().shape() == v1::Frame::SHAPE_ROUND);
  stir("Ann", "pride", 5, "");
  stir("Bo", "distress", 4, "");
  CHECK(film().shots(0).panels(0).frame().shape() == v1::Frame::SHAPE_JAGGED);
  CHECK(previous.figures(0).reaction().emotion() == "pride");
}

TEST_CASE_METHOD(Studio, "a place is established once, and again when somebody comes or moves") {
  CHECK(film().pre_shots(0).panels(0).subjects_size() == 2);
  CHECK(film().pre_shots().empty());
  happening.present.emplace_back("Cy");
  CHECK(film().pre_shots(0).panels(0).subjects_size() == 3);
  CHECK(film().pre_shots().empty());
  CHECK_FALSE(film("marks { role: 'Bo' position { x: 4 } }").pre_shots().empty());
  happening.place = "yard";
  CHECK_FALSE(film().pre_shots().empty());
}

TEST_CASE_METHOD(Studio, "a short line is padded, and the game's timing beats the estimate") {
  film();
  const v1::Scene brief = film("line_duration { nanos: 500000000 }");
  CHECK(seconds_in(brief.line().duration()) == 0.5);
  CHECK(brief.post_shots(0).panels(0).type() == "stay");
  CHECK(brief.post_shots(0).panels(0).camera().ShortDebugString() ==
        brief.shots(0).panels(0).end_camera().ShortDebugString());

  happening.words = "Well. Get out! Now.";
  const v1::Scene guessed = film();
  CHECK(seconds_in(guessed.line().duration()) == Approx(0.6 + 19 * 0.06));
  CHECK(seconds_in(guessed.peaks(0).duration()) == Approx(1.74 * 9 / 19).margin(0.002));
  CHECK(film("peaks {}").peaks().empty());

  const v1::Scene told = film(
      "line_duration { seconds: 9 } peaks { spans { start { seconds: 3 } duration { seconds: 1 } } "
      "}");
  CHECK(seconds_in(told.peaks(0).start()) == seconds_in(told.line().start()) + 3);
  CHECK(seconds_in(told.shots(1).span().start()) == seconds_in(told.peaks(0).start()));
}

TEST_CASE_METHOD(Studio, "a face lingers from scene to scene, and fades") {
  stir("Bo", "fear", 5, "Ann");
  CHECK(cinema::figure_in(film(), "Bo") != nullptr);
  CHECK_FALSE(previous.figures(1).has_face());
  CHECK(previous.figures(1).reaction().emotion() == "fear");
  happening.stirred.clear();
  CHECK(film().figures(1).face().intensity() == Approx(3));
  happening.time += std::chrono::hours(1);
  CHECK_FALSE(film().figures(1).has_face());
}

TEST_CASE("a mark is the game's, or else the scenario's, or else a free spot that she keeps") {
  Studio studio(R"yaml(
figures: {Ann: {height: 1.5, look: {hair: red}}}
sets:
  hall:
    marks: {Ann: {at: [-1, 0], faces: Bo}, Bo: {at: [1, 0.5, 0], faces: -45}}
    props: {kind: table, at: [0, -2]}
)yaml");
  studio.happening.present.emplace_back("Di");
  const v1::Scene written = studio.film();
  CHECK(mark_of(written, "Ann").heading() == Approx(90));
  CHECK(mark_of(written, "Bo").position().y() == 0.5);
  CHECK(written.figures(0).look().at("hair") == "red");
  CHECK(written.set().props(0).position().z() == -2);
  CHECK(written.line_of_action().left() == "Ann");

  studio.happening.present.emplace_back("Cy");
  studio.film("marks { role: 'Ann' position { x: -5 } }");
  const v1::Scene later = studio.film();
  CHECK(mark_of(later, "Ann").position().x() == -5);
  CHECK(mark_of(later, "Di").ShortDebugString() == mark_of(written, "Di").ShortDebugString());
  CHECK(std::hypot(mark_of(later, "Cy").position().x() - mark_of(later, "Di").position().x(),
                   mark_of(later, "Cy").position().z() - mark_of(later, "Di").position().z()) >
        0.7);
}

TEST_CASE_METHOD(Studio, "in a crowd on free spots, nobody stands straight behind another") {
  happening.present = {"Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"};
  std::vector<double> across;
  film();
  for (const v1::Figure& figure : previous.figures())
    across.push_back(figure.mark().position().x());
  std::ranges::sort(across);
  CHECK(std::ranges::adjacent_find(
            across, [](double left, double right) { return right - left < 0.4; }) == across.end());
  CHECK(across.back() - across.front() < 5);
}

TEST_CASE_METHOD(Studio, "a close-up is taken from where she faces") {
  happening = {.place = "hall", .present = {"Ann"}, .actor = "Ann"};
  const auto camera_for = [&](const char* heading) {
    return film(fmt::format("marks {{ role: 'Ann' heading: {} }}", heading))
        .shots(0)
        .panels(0)
        .camera()
        .position();
  };
  CHECK(camera_for("0").z() > 1);
  CHECK(camera_for("180").z() < -1);
  CHECK(camera_for("90").x() > 1);
}

TEST_CASE("a camera steps aside for a clear view, or else names who is in the way") {
  Studio studio("",
                "idiom('one', {fits = {cue.acted}, during = 'it', states = {it = {shot = 'full', "
                "on = 'speaker'}}})");
  studio.happening.present.emplace_back("Cy");
  const auto with_cy_at = [&](double x, double z) {
    return studio
        .film(fmt::format("marks [{{ role: 'Ann' }}, {{ role: 'Bo' position {{ x: 3 }} }}, "
                          "{{ role: 'Cy' position {{ x: {} z: {} }} }}]",
                          x, z))
        .shots(0)
        .panels(0);
  };
  const v1::Panel clear = with_cy_at(0, -9);
  CHECK(clear.in_the_way().empty());
  const v1::Point& eye = clear.camera().position();
  CHECK(with_cy_at(0.9 * eye.x(), 0.9 * eye.z()).camera().position().x() != eye.x());
  CHECK(std::ranges::count(with_cy_at(0.05, 0.05).in_the_way(), "Cy") == 1);
}

TEST_CASE("a mistake in the staging is reported with a hint") {
  const auto [yaml, complaint] = GENERATE(table<std::string, std::string>({
      {"figures: {Anne: {height: 2}}", "did you mean \"Ann\"?"},
      {"figures: {Ann: {height: 170}}", "from 0.2 to 5"},
      {"figures:\n  Ann:\n    look:\n      hair: #aa3300", "quote a colour"},
      {"sets: {hal: {}}", "did you mean \"hall\"?"},
      {"sets: {hall: {marks: {Ann: {at: 3}}}}", "write [x, z]"},
      {"sets: {hall: {marks: {Ann: {at: [0, 0], faces: Bo}}}}", "Bo has no mark in this set"},
      {"sets: {hall: {props: [{at: [0, 0]}]}}", "\"kind\" is missing"},
      {"rapport: like", "did you mean \"likes\"?"},
      {"import: gone.lua", "cannot read \"gone.lua\""},
  }));
  CHECK_THAT(load_studio(yaml).report(), Catch::Contains(complaint));
}

}  // namespace
}  // namespace troupe::test
