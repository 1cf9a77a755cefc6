#include "server/cinema/editing.h"

#include <algorithm>
#include <cmath>

#include <google/protobuf/util/json_util.h>
#include <nlohmann/json.hpp>

#include "memory/records/codec.h"
#include "server/cinema/casting.h"

namespace troupe::cinema {
namespace {

constexpr int most_shots = 80;
constexpr int most_panels = 6;
constexpr double widest_field_of_view = 179;

void insist(bool holds, const char* complaint) {
  if (!holds) throw std::invalid_argument(complaint);
}

void check_camera(const v1::Camera& camera) {
  insist(camera.has_position() && camera.has_target(), "a camera needs a position and a target");
  insist(camera.field_of_view() > 0 && camera.field_of_view() <= widest_field_of_view,
         "a field of view must be over 0, and 179 at most");
  const v1::Point& from = camera.position();
  const v1::Point& to = camera.target();
  insist(std::isnormal(std::hypot(to.x() - from.x(), to.z() - from.z())),
         "a camera cannot look straight up or down, or at itself");
  insist(std::isfinite(to.y() - from.y()), "a camera's height must be finite");
}

void check_area(const v1::Area& area) {
  insist(area.width() > 0 && area.height() > 0 &&
             std::isfinite(area.x() + area.y() + area.width() + area.height()),
         "an area needs a width and a height over 0");
}

void check_frame(const v1::Frame& frame) {
  const std::string& colour = frame.colour();
  insist(colour.size() == std::string_view("#rrggbb").size() && colour[0] == '#' &&
             colour.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos,
         "a frame's colour must be like \"#f26b21\"");
  insist(frame.strength() >= 0 && frame.strength() <= 1, "a frame's strength must be from 0 to 1");
}

void check_shot(const v1::Shot& shot, const v1::Scene& scene) {
  insist(shot.panels_size() >= 1 && shot.panels_size() <= most_panels,
         "a shot must have 1 to 6 panels");
  for (const v1::Panel& panel : shot.panels()) {
    for (const std::string& subject : panel.subjects())
      insist(figure_in(scene, subject) != nullptr, "a subject is not one of the scene's figures");
    for (const v1::Camera* camera : {&panel.camera(), &panel.end_camera()}) check_camera(*camera);
    for (const v1::Area* area : {&panel.area(), &panel.end_area()}) check_area(*area);
    check_frame(panel.frame());
  }
}

void set_span(v1::Span& span, Duration start, Duration length) {
  *span.mutable_start() = encode_duration(start);
  *span.mutable_duration() = encode_duration(length);
}

}  // namespace

void splice(v1::Scene& scene, const nlohmann::json& take) {
  insist(scene.pre_shots_size() + scene.shots_size() + scene.post_shots_size() < most_shots,
         "a scene can have 80 shots at most");
  const auto milliseconds = take.at("milliseconds").get<double>();
  insist(milliseconds >= 1 && milliseconds <= static_cast<double>(longest_line.count()),
         "a shot must last from 1 ms to 120 s");
  v1::Shot shot;
  const auto parsed = google::protobuf::util::JsonStringToMessage(take.at("shot").dump(), &shot);
  if (!parsed.ok())
    throw std::invalid_argument("a shot is malformed: " + parsed.message().ToString());
  check_shot(shot, scene);

  const Duration start = decode_duration(scene.duration());
  const Duration length(std::llround(milliseconds));
  set_span(*shot.mutable_span(), start, length);
  *scene.mutable_duration() = encode_duration(start + length);
  scene.set_idiom(take.at("idiom").get<std::string>());
  const nlohmann::json& phase = take.at("phase");
  insist(phase == "after" || scene.post_shots().empty(), "the shots are out of order");
  insist(phase != "before" || scene.shots().empty(), "the shots are out of order");
  *(phase == "before"  ? scene.add_pre_shots()
    : phase == "after" ? scene.add_post_shots()
                       : scene.add_shots()) = std::move(shot);
}

void lay_sound(v1::Scene& scene, const Delivery& delivery) {
  insist(!scene.shots().empty(), "the line has no shot");
  const Duration start = decode_duration(scene.shots(0).span().start());
  insist(start + delivery.length <= decode_duration(scene.duration()),
         "the shots end before the line does");
  set_span(*scene.mutable_line(), start, delivery.length);
  for (const Delivery::Peak& peak : delivery.peaks)
    set_span(*scene.add_peaks(), start + peak.start, peak.finish - peak.start);
}

}  // namespace troupe::cinema
