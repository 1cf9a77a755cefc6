#include "server/cinema/casting.h"

#include <algorithm>
#include <cmath>

namespace troupe::cinema {
namespace {

constexpr double fading_in_a_scene = 0.6;
constexpr double half_life_of_a_face = 300;  // Simulated seconds.
constexpr double faintest_face = 0.5;
constexpr double share_that_replaces = 0.6;  // Of the intensity of what she already shows.

double how_stirred(const Happening& happening, const std::string& name) {
  const auto found = happening.stirred.find(name);
  return found != happening.stirred.end() ? found->second.intensity() : 0;
}

std::vector<std::string> in_order_of_interest(const Happening& happening,
                                              const v1::Scene& previous) {
  std::vector<std::string> names = happening.present;
  std::ranges::stable_sort(names, std::greater{}, [&](const std::string& name) {
    return std::tuple(name == happening.actor, name == happening.addressee,
                      how_stirred(happening, name), name == previous.speaker(),
                      figure_in(previous, name) != nullptr);
  });
  names.resize(std::min(names.size(), most_figures));
  return names;
}

/// What is left of what she showed in the scene before.
std::optional<v1::Face> lingering(const Happening& happening, const v1::Scene& previous,
                                  const std::string& name) {
  const v1::Figure* earlier = figure_in(previous, name);
  if (earlier == nullptr) return std::nullopt;
  const v1::Face& face = earlier->has_reaction() ? earlier->reaction() : earlier->face();
  const double since = in_seconds(happening.time) - static_cast<double>(previous.time().seconds());
  const double intensity = std::min(face.intensity(), full_scale) * fading_in_a_scene *
                           std::exp2(-std::max(since, 0.0) / half_life_of_a_face);
  if (intensity < faintest_face) return std::nullopt;
  const bool is_here = std::ranges::count(happening.present, face.target()) > 0;
  return face_of(face.emotion(), intensity, is_here ? face.target() : "");
}

/// The actor feels it as she acts, unless it is the pleasure of having struck home. The others do
/// once it has sunk in.
bool is_felt_at_once(const Happening& happening, const std::string& name) {
  const auto heard = happening.stirred.find(happening.addressee);
  const bool hurts = heard != happening.stirred.end() && heard->second.pleasure() < 0;
  const v1::Face& own = happening.stirred.at(name);
  const bool comes_after = hurts && own.pleasure() > 0 && own.emotion() != "gloating";
  return name == happening.actor && !comes_after;
}

void put_on_faces(v1::Figure& figure, const Happening& happening, const v1::Scene& previous) {
  const std::string& name = figure.mark().role();
  if (const std::optional<v1::Face> face = lingering(happening, previous, name))
    *figure.mutable_face() = *face;
  const double stirred = how_stirred(happening, name);
  if (stirred < faintest_face || stirred < share_that_replaces * figure.face().intensity()) return;
  *(is_felt_at_once(happening, name) ? figure.mutable_face() : figure.mutable_reaction()) =
      happening.stirred.at(name);
}

}  // namespace

const v1::Figure* figure_in(const v1::Scene& scene, const std::string& role) {
  const auto found = std::ranges::find_if(
      scene.figures(), [&](const v1::Figure& figure) { return figure.mark().role() == role; });
  return found != scene.figures().end() ? &*found : nullptr;
}

void cast_scene(v1::Scene& scene, const Happening& happening, const v1::Scene& previous,
                const Production& production) {
  const std::vector<std::string> names = in_order_of_interest(happening, previous);
  scene.set_speaker(happening.actor);
  if (!happening.actor.empty() && names.size() > 1) scene.set_listener(names[1]);
  for (const std::string& name : names) {
    const auto written = production.figures.find(name);
    const Production::Figure looks =
        written != production.figures.end() ? written->second : Production::Figure{};
    v1::Figure& figure = *scene.add_figures();
    figure.mutable_mark()->set_role(name);
    figure.set_height(looks.height);
    figure.mutable_look()->insert(looks.look.begin(), looks.look.end());
    figure.set_looks_at(name == happening.actor ? happening.addressee : happening.actor);
    put_on_faces(figure, happening, previous);
  }
}

}  // namespace troupe::cinema
