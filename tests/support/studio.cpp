#include "tests/support/studio.h"

#include <array>
#include <cmath>
#include <numbers>

#include "memory/records/codec.h"

namespace troupe::test {
namespace {

using Vector = std::array<double, 3>;

Vector between(const v1::Point& from, const v1::Point& to, double share) {
  return {std::lerp(from.x(), to.x(), share), std::lerp(from.y(), to.y(), share),
          std::lerp(from.z(), to.z(), share)};
}
Vector minus(const Vector& a, const Vector& b) { return {a[0] - b[0], a[1] - b[1], a[2] - b[2]}; }
double dot(const Vector& a, const Vector& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
Vector cross(const Vector& a, const Vector& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}
Vector unit(const Vector& a) {
  const double length = std::sqrt(dot(a, a));
  return {a[0] / length, a[1] / length, a[2] / length};
}

}  // namespace

Loaded load_studio(const std::string& more_yaml, const std::string& script) {
  std::string story = R"yaml(
places: [hall, yard]
cast: {Ann: , Bo: , Cy: , Di: , Ed: , Flo: , Gus: , Hal: , Ida: , Jo: , Kit: , Lu: , Mo: , Ned: }
relations: {likes: {range: [-3, 3], is_liking: true}, envies: {range: [0, 1]}}
)yaml" + more_yaml;
  if (!script.empty()) story += "\nimport: own.lua";
  return load_scenario(Sources{.files = {{"story.yaml", story}, {"own.lua", script}}});
}

v1::Scene Studio::film(const std::string& directions) {
  auto request = message<v1::FilmSceneRequest>(directions);
  *request.mutable_previous() = previous;
  return previous = cinema::film(happening, request, *scenario);
}

void Studio::stir(const std::string& who, const std::string& emotion, double intensity,
                  const std::string& target) {
  happening.stirred[who] = cinema::face_of(emotion, intensity, target).value();
}

void Studio::shift(double before, double after, bool unexpected) {
  happening.changes = {message<v1::RelationChange>(
      fmt::format("relation: 'likes' owner: 'Bo' toward: 'Ann' before: {} after: {} unexpected: {}",
                  before, after, unexpected))};
}

double seconds_in(const google::protobuf::Duration& duration) {
  return in_seconds(decode_duration(duration));
}

std::vector<v1::Shot> all_shots(const v1::Scene& scene) {
  std::vector<v1::Shot> all;
  for (const auto* shots : {&scene.pre_shots(), &scene.shots(), &scene.post_shots()})
    all.insert(all.end(), shots->begin(), shots->end());
  return all;
}

std::pair<double, double> on_screen(const v1::Figure& figure, double level, const v1::Panel& panel,
                                    double progress, double aspect) {
  const Vector eye = between(panel.camera().position(), panel.end_camera().position(), progress);
  const Vector ahead =
      unit(minus(between(panel.camera().target(), panel.end_camera().target(), progress), eye));
  const Vector right = unit(cross(ahead, {0, 1, 0}));
  const v1::Point& feet = figure.mark().position();
  const Vector seen = minus({feet.x(), feet.y() + level * figure.height(), feet.z()}, eye);
  const double angle =
      std::lerp(panel.camera().field_of_view(), panel.end_camera().field_of_view(), progress);
  const double half = std::max(dot(seen, ahead), 0.0) * std::tan(angle * std::numbers::pi / 360);
  const double shape = aspect *
                       std::lerp(panel.area().width(), panel.end_area().width(), progress) /
                       std::lerp(panel.area().height(), panel.end_area().height(), progress);
  return {dot(seen, right) / half / shape, dot(seen, cross(right, ahead)) / half};
}

}  // namespace troupe::test
