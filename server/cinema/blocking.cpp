#include "server/cinema/blocking.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "server/cinema/casting.h"

namespace troupe::cinema {
namespace {

/// On the floor, as z + ix, so that its argument is a heading.
using Spot = std::complex<double>;

constexpr double radians_in_a_degree = std::numbers::pi / 180;

// Free spots lie on arcs that open toward the audience, in front of which is what they all face.
constexpr double first_arc = 0.95;
constexpr double between_arcs = 0.9;
constexpr double elbow_room = 0.75;
constexpr double shoulder_width = 0.42;
constexpr double depth_of_a_group = 4;
constexpr int gaps_for_each_arc = 18;
constexpr double widest_on_an_arc = 75 * radians_in_a_degree;
constexpr double focus_in_front = 0.5;
constexpr double pull_of_the_audience = 0.3;  // Against 1 for each face.

Spot spot_of(const Production::Point& point) { return {point[2], point[0]}; }
Spot spot_of(const v1::Mark& mark) { return {mark.position().z(), mark.position().x()}; }
Spot gaze_of(const v1::Mark& mark) { return std::polar(1.0, mark.heading() * radians_in_a_degree); }
double heading_of(Spot direction) { return std::arg(direction) / radians_in_a_degree; }

void set_point(v1::Point& message, const Production::Point& point) {
  message.set_x(point[0]);
  message.set_y(point[1]);
  message.set_z(point[2]);
}

Spot middle_of(const Production::Set& set) {
  Spot sum;
  for (const auto& [name, mark] : set.marks) sum += spot_of(mark.at);
  return sum / std::max(static_cast<double>(set.marks.size()), 1.0);
}

void dress_set(v1::Set& message, const Production::Set& set) {
  message.mutable_look()->insert(set.look.begin(), set.look.end());
  for (const Production::Prop& prop : set.props) {
    v1::Set::Prop& shown = *message.add_props();
    shown.set_kind(prop.kind);
    set_point(*shown.mutable_position(), prop.at);
    shown.mutable_look()->insert(prop.look.begin(), prop.look.end());
  }
}

void take_written_mark(v1::Mark& mark, const Production::Set& set) {
  const Production::Mark& written = set.marks.at(mark.role());
  const Spot faced = written.faces.empty() ? middle_of(set) + focus_in_front
                                           : spot_of(set.marks.at(written.faces).at);
  set_point(*mark.mutable_position(), written.at);
  mark.set_heading(written.heading.value_or(heading_of(faced - spot_of(written.at))));
}

/// False if she has none yet.
bool take_known_mark(v1::Figure& figure, const v1::FilmSceneRequest& request,
                     const v1::Figure* earlier, const Production::Set& set) {
  const auto given = std::ranges::find(request.marks(), figure.mark().role(), &v1::Mark::role);
  const bool is_given = given != request.marks().end();
  figure.set_placed_by_game(is_given || (earlier != nullptr && earlier->placed_by_game()));
  if (is_given) {
    *figure.mutable_mark() = *given;
  } else if (!figure.placed_by_game() && set.marks.contains(figure.mark().role())) {
    take_written_mark(*figure.mutable_mark(), set);
  } else if (earlier != nullptr) {
    *figure.mutable_mark() = earlier->mark();
  } else {
    return false;
  }
  return true;
}

/// The two ends of an arc are taken first, and so face each other. The audience sees them all.
Spot free_spot(Spot middle, std::span<const Spot> taken) {
  for (int arc = 0;; ++arc) {
    const double radius = first_arc + arc * between_arcs;
    const int gaps = 2 + gaps_for_each_arc * arc;
    for (int tried = 0; tried <= gaps; ++tried) {
      const int seat = tried % 2 == 0 ? tried / 2 : gaps - tried / 2;
      const Spot spot = middle - std::polar(radius, widest_on_an_arc * (1 - 2.0 * seat / gaps));
      const auto crowds = [&](Spot other) {
        const bool hides = std::abs((other - spot).imag()) < shoulder_width &&
                           std::abs(other - spot) < depth_of_a_group;
        return hides || std::abs(other - spot) < elbow_room;
      };
      if (std::ranges::none_of(taken, crowds)) return spot;
    }
  }
}

void place_newcomers(std::vector<v1::Mark*> newcomers, const Production::Set& set,
                     std::vector<Spot> taken) {
  for (const auto& [name, mark] : set.marks) taken.push_back(spot_of(mark.at));
  std::ranges::sort(newcomers, {}, &v1::Mark::role);
  const Spot middle = middle_of(set);
  for (v1::Mark* mark : newcomers) {
    const Spot spot = taken.emplace_back(free_spot(middle, taken));
    set_point(*mark->mutable_position(), {spot.imag(), 0, spot.real()});
    mark->set_heading(heading_of(middle + focus_in_front - spot));
  }
}

/// The unit vector toward one who sees the first on her left, and the second on her right.
Spot side_between(const v1::Mark& left, const v1::Mark& right) {
  return std::polar(1.0, std::arg(spot_of(right) - spot_of(left)) - std::numbers::pi / 2);
}

/// The cameras keep the side that they had, or else take the one that shows more of the faces.
void draw_line(v1::Scene& scene, const v1::LineOfAction& earlier) {
  if (scene.figures_size() < 2) return;
  const v1::Mark* left = &scene.figures(0).mark();
  const v1::Mark* right = &scene.figures(1).mark();
  if (right->role() < left->role()) std::swap(left, right);
  const Spot shown = gaze_of(*left) + gaze_of(*right) + pull_of_the_audience;
  if ((shown / side_between(*left, *right)).real() < 0) std::swap(left, right);
  if (earlier.left() == right->role() && earlier.right() == left->role()) std::swap(left, right);
  scene.mutable_line_of_action()->set_left(left->role());
  scene.mutable_line_of_action()->set_right(right->role());
}

}  // namespace

bool is_sound(const v1::Mark& mark) {
  const v1::Point& at = mark.position();
  const auto is_near = [](double number) { return std::abs(number) <= Production::farthest; };
  return is_near(at.x()) && is_near(at.y()) && is_near(at.z()) && is_near(mark.heading());
}

double side_of_cameras(const v1::Scene& scene) {
  return heading_of(side_between(figure_in(scene, scene.line_of_action().left())->mark(),
                                 figure_in(scene, scene.line_of_action().right())->mark()));
}

void block_scene(v1::Scene& scene, const std::string& place, const v1::FilmSceneRequest& request,
                 const Production& production) {
  static const Production::Set bare;
  const auto written = production.sets.find(place);
  const Production::Set& set = written != production.sets.end() ? written->second : bare;
  scene.mutable_set()->set_place(place);
  dress_set(*scene.mutable_set(), set);

  const v1::Scene& previous = request.previous().set().place() == place
                                  ? request.previous()
                                  : v1::Scene::default_instance();
  std::vector<v1::Mark*> newcomers;
  std::vector<Spot> taken;
  for (v1::Figure& figure : *scene.mutable_figures()) {
    const v1::Figure* earlier = figure_in(previous, figure.mark().role());
    if (earlier != nullptr && !is_sound(earlier->mark())) earlier = nullptr;
    if (take_known_mark(figure, request, earlier, set)) {
      taken.push_back(spot_of(figure.mark()));
    } else {
      newcomers.push_back(figure.mutable_mark());
    }
  }
  place_newcomers(std::move(newcomers), set, std::move(taken));
  draw_line(scene, previous.line_of_action());
}

}  // namespace troupe::cinema
