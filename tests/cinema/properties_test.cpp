// What the shipped idioms keep to, whoever stands where.
#include <random>
#include <set>

#include <catch2/catch.hpp>

#include "memory/records/codec.h"
#include "server/cinema/casting.h"
#include "tests/support/studio.h"

namespace troupe::test {
namespace {

using cinema::figure_in;

const Names everybody{"Ann", "Bo",  "Cy", "Di",  "Ed", "Flo", "Gus",
                      "Hal", "Ida", "Jo", "Kit", "Lu", "Mo",  "Ned"};

/// A few scenes in a row on one random staging, which the game sometimes changes.
class RandomStaging {
 public:
  explicit RandomStaging(std::uint32_t seed) : random_(seed), studio_(heights()) {
    aspect = one_of({0.4, 9.0 / 16, 1.0, 4.0 / 3, 16.0 / 9, 4.0});
    spread_ = one_of({0.0, 0.3, 2.0, 2.0, 2.0, 8.0, 300.0});
    present_.assign(everybody.begin(), everybody.begin() + one_of({1, 2, 2, 3, 3, 3, 4, 6, 14}));
  }

  v1::Scene next_scene() {
    std::ranges::shuffle(present_, random_);
    cinema::Happening& happening = studio_.happening = {.place = "hall", .present = present_};
    if (!chance(0.05)) happening.actor = present_[0];
    if (!happening.actor.empty() && present_.size() > 1 && chance(0.8))
      happening.addressee = present_[1];
    happening.is_narrated = chance(0.1);
    for (int count = one_of({0, 1, 1, 2, 4, 9}); count > 0; --count)
      happening.words += one_of({"No!", "Well.", "That is not what you told me last week. "});
    for (const std::string& name : present_) {
      if (chance(0.4))
        studio_.stir(name, one_of({"anger", "gratitude", "fear", "joy"}), from(0.1, 10),
                     present_[name == present_[0] ? present_.size() - 1 : 0]);
    }
    if (chance(0.4)) studio_.shift(from(-3, 3), from(-3, 3), chance(0.3));
    return studio_.film(directions());
  }

  double aspect;

 private:
  double from(double lowest, double highest) {
    return std::lerp(lowest, highest, static_cast<double>(random_()) / std::mt19937::max());
  }
  bool chance(double share) { return from(0, 1) < share; }
  template <typename Choice>
  Choice one_of(std::initializer_list<Choice> choices) {
    return std::data(choices)[random_() % choices.size()];
  }

  std::string heights() {
    std::string yaml = "figures:\n";
    for (const std::string& name : everybody)
      yaml +=
          fmt::format("  {}: {{height: {:.2f}}}\n", name, chance(0.1) ? from(0.2, 5) : from(1, 2));
    return yaml;
  }

  static std::string duration(double seconds) {
    return "{" + encode_duration(Duration(std::lround(seconds * 1000))).ShortDebugString() + "} ";
  }

  std::string directions() {
    std::string text = fmt::format("aspect_ratio: {} ", aspect);
    const bool is_first = studio_.previous.figures().empty();
    for (const std::string& name : present_) {
      if (!chance(is_first ? 0.8 : 0.1)) continue;
      text += fmt::format("marks {{ role: '{}' heading: {} position {{ x: {} y: {} z: {} }} }} ",
                          name, from(-360, 360), from(-spread_, spread_),
                          chance(0.1) ? from(-2, 2) : 0, from(-spread_, spread_));
    }
    if (chance(0.5)) return text;
    const double length = from(0, one_of({2.0, 10.0, 10.0, 120.0}));
    text += "line_duration " + duration(length) + "peaks { ";
    for (int count = one_of({0, 1, 2, 8}); count > 0; --count)
      text += "spans { start " + duration(from(0, length)) + "duration " +
              duration(from(0, one_of({0.0, 1.0, 12.0}))) + "} ";
    return text + "}";
  }

  std::mt19937 random_;
  Studio studio_;
  double spread_;
  Names present_;
};

bool is_in_frame(const v1::Figure& figure, const v1::Panel& panel, double progress, double aspect) {
  return std::ranges::all_of(std::array{0.8, 0.9, 1.0}, [&](double level) {
    const auto [x, y] = on_screen(figure, level, panel, progress, aspect);
    return std::abs(x) <= 1 && std::abs(y) <= 1;
  });
}

bool is_held(const v1::Figure& figure, const v1::Panel& panel, double aspect) {
  return std::ranges::all_of(std::array{0.0, 0.25, 0.5, 0.75, 1.0}, [&](double progress) {
    return is_in_frame(figure, panel, progress, aspect);
  });
}

void check_subjects(const v1::Scene& scene, const v1::Panel& panel, double aspect) {
  REQUIRE_FALSE(panel.subjects().empty());
  if (panel.type() == "pan") {
    REQUIRE(is_in_frame(*figure_in(scene, panel.subjects(0)), panel, 0, aspect));
    REQUIRE(is_in_frame(*figure_in(scene, *panel.subjects().rbegin()), panel, 1, aspect));
    return;
  }
  for (const std::string& subject : panel.subjects())
    REQUIRE(is_held(*figure_in(scene, subject), panel, aspect));
}

/// From the camera's side, the turn from `left` to `right` goes clockwise seen from above.
void check_side(const v1::Scene& scene, const v1::Camera& camera) {
  if (!scene.has_line_of_action()) return;
  const v1::Point& left = figure_in(scene, scene.line_of_action().left())->mark().position();
  const v1::Point& right = figure_in(scene, scene.line_of_action().right())->mark().position();
  if (left.x() == right.x() && left.z() == right.z()) return;
  const v1::Point& eye = camera.position();
  REQUIRE((right.x() - left.x()) * (eye.z() - left.z()) >
          (right.z() - left.z()) * (eye.x() - left.x()));
}

Duration end_of(const v1::Span& span) {
  return decode_duration(span.start()) + decode_duration(span.duration());
}

void check_timing(const v1::Scene& scene) {
  Duration reached{};
  for (const v1::Shot& shot : all_shots(scene)) {
    REQUIRE(decode_duration(shot.span().start()) == reached);
    REQUIRE(seconds_in(shot.span().duration()) >= 2);
    REQUIRE(seconds_in(shot.span().duration()) <= 8);
    reached = end_of(shot.span());
  }
  REQUIRE(reached == decode_duration(scene.duration()));
  REQUIRE(seconds_in(scene.line().start()) == seconds_in(scene.shots(0).span().start()));
  REQUIRE(end_of(scene.line()) <= end_of(scene.shots().rbegin()->span()));
}

/// Returns how many shots had a peak.
int check_peaks(const v1::Scene& scene, double aspect) {
  int count = 0;
  for (const v1::Span& peak : scene.peaks()) {
    for (const v1::Shot& shot : all_shots(scene)) {
      if (decode_duration(shot.span().start()) >= end_of(peak) ||
          end_of(shot.span()) <= decode_duration(peak.start()))
        continue;
      REQUIRE(shot.panels(0).subjects(0) == scene.speaker());
      REQUIRE(is_held(*figure_in(scene, scene.speaker()), shot.panels(0), aspect));
      ++count;
    }
  }
  return count;
}

TEST_CASE("on random stagings, shots are timed, framed and placed by the rules of film") {
  std::set<std::string> idioms;
  std::set<std::string> types;
  int peaks = 0;
  for (std::uint32_t seed = 0; seed < 400; ++seed) {
    RandomStaging staging(seed);
    v1::LineOfAction line;
    for (int number = 0; number < 6; ++number) {
      const v1::Scene scene = staging.next_scene();
      CAPTURE(seed, number, scene.idiom(), scene.fault().message());
      REQUIRE_FALSE(scene.has_fault());
      check_timing(scene);
      peaks += check_peaks(scene, staging.aspect);
      if (scene.has_line_of_action())
        REQUIRE((scene.line_of_action().left() != line.right() ||
                 scene.line_of_action().right() != line.left()));
      line = scene.line_of_action();
      idioms.insert(scene.idiom());
      for (const v1::Shot& shot : all_shots(scene)) {
        for (const v1::Panel& panel : shot.panels()) {
          CAPTURE(panel.type());
          types.insert(panel.type());
          check_subjects(scene, panel, staging.aspect);
          check_side(scene, panel.camera());
          check_side(scene, panel.end_camera());
        }
      }
    }
  }
  CHECK(peaks > 1000);
  CHECK(idioms == std::set<std::string>{"angry_two_talk", "bystander_reaction", "default",
                                        "falling_out", "monologue", "reconciliation", "three_talk",
                                        "two_talk"});
  CHECK(types == std::set<std::string>{"apex2", "apex3", "close_up", "full", "over_the_shoulder",
                                       "pan", "stay", "zoom"});
}

}  // namespace
}  // namespace troupe::test
