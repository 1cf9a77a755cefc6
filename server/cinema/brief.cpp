#include "server/cinema/brief.h"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "server/cinema/blocking.h"
#include "server/cinema/casting.h"

namespace troupe::cinema {
namespace {

using nlohmann::json;

constexpr double usual_aspect = 16.0 / 9;

json name_or_null(const std::string& name) { return name.empty() ? json() : json(name); }

json describe_face(const v1::Face& face) {
  if (face.emotion().empty()) return {};
  return {{"emotion", face.emotion()},   {"intensity", face.intensity()},
          {"pleasure", face.pleasure()}, {"target", name_or_null(face.target())},
          {"arousal", face.arousal()},   {"dominance", face.dominance()}};
}

json describe_figure(const v1::Figure& figure) {
  const v1::Point& at = figure.mark().position();
  return {{"name", figure.mark().role()},
          {"position", {{"x", at.x()}, {"y", at.y()}, {"z", at.z()}}},
          {"heading", figure.mark().heading()},
          {"height", figure.height()},
          {"looks_at", name_or_null(figure.looks_at())},
          {"face", describe_face(figure.face())},
          {"reaction", describe_face(figure.reaction())}};
}

/// From -1 to 1 over the relation's range, or over one of -10 to 10 if it has none.
double on_common_scale(const Scenario& scenario, const std::string& relation, double value) {
  const std::vector<Predicate>& predicates = scenario.rules.vocabulary.predicates;
  const auto found =
      std::ranges::find(predicates, scenario.directory->find(relation), &Predicate::name);
  const bool has_range = found != predicates.end() && found->highest > found->lowest &&
                         found->highest < std::numeric_limits<double>::max();
  return has_range ? 2 * (value - found->lowest) / (found->highest - found->lowest) - 1
                   : value / full_scale;
}

/// The shift is the greatest change in the rapport of speaker and listener, either way round.
void add_changes(json& brief, const v1::Scene& scene, const Happening& happening,
                 const Scenario& scenario) {
  double greatest = 0;
  for (const v1::RelationChange& change : happening.changes) {
    if (figure_in(scene, change.owner()) == nullptr) continue;
    const double before = on_common_scale(scenario, change.relation(), change.before());
    const double size = on_common_scale(scenario, change.relation(), change.after()) - before;
    brief["changes"].push_back({{"relation", change.relation()},
                                {"owner", change.owner()},
                                {"toward", change.toward()},
                                {"before", before},
                                {"size", size},
                                {"unexpected", change.unexpected()}});
    const bool is_rapport =
        change.relation() == scenario.production.rapport &&
        std::set{change.owner(), change.toward()} == std::set{scene.speaker(), scene.listener()};
    if (is_rapport && std::abs(size) > greatest) {
      greatest = std::abs(size);
      brief["shift"] = brief["changes"].back();
    }
  }
}

void add_continuity(json& brief, const v1::Scene& scene, const v1::Scene& previous) {
  for (const v1::Scene::Earlier& earlier : scene.history()) {
    brief["history"].push_back(
        {{"idiom", earlier.idiom()},
         {"shots", std::vector<std::string>(earlier.shots().begin(), earlier.shots().end())}});
  }
  const auto has_moved = [&](const v1::Figure& figure) {
    const v1::Figure* earlier = figure_in(previous, figure.mark().role());
    return earlier == nullptr || earlier->mark().position().SerializeAsString() !=
                                     figure.mark().position().SerializeAsString();
  };
  const bool is_same_place = !scene.history().empty();
  brief["new_faces"] = !is_same_place || std::ranges::any_of(scene.figures(), has_moved);
  brief["same_pair"] = is_same_place && scene.has_line_of_action() &&
                       previous.line_of_action().left() == scene.line_of_action().left() &&
                       previous.line_of_action().right() == scene.line_of_action().right();
}

}  // namespace

json brief_for(const v1::Scene& scene, const Happening& happening, const Delivery& delivery,
               const v1::FilmSceneRequest& request, const Scenario& scenario) {
  json brief{{"place", happening.place},
             {"action", name_or_null(happening.action)},
             {"manner", name_or_null(happening.manner)},
             {"narrated", happening.is_narrated},
             {"speaker", name_or_null(scene.speaker())},
             {"listener", name_or_null(scene.listener())},
             {"addressed", !happening.addressee.empty()},
             {"duration", in_seconds(delivery.length)},
             {"aspect", request.aspect_ratio() > 0 ? request.aspect_ratio() : usual_aspect}};
  for (const char* list : {"figures", "peaks", "changes", "history"}) brief[list] = json::array();
  for (const v1::Figure& figure : scene.figures())
    brief["figures"].push_back(describe_figure(figure));
  if (!scene.speaker().empty() && scene.figures_size() > 2)
    brief["bystander"] = scene.figures(2).mark().role();
  if (scene.has_line_of_action()) {
    brief["line"] = {{"left", scene.line_of_action().left()},
                     {"right", scene.line_of_action().right()},
                     {"bearing", side_of_cameras(scene)}};
  }
  for (const Delivery::Peak& peak : delivery.peaks)
    brief["peaks"].push_back(
        {{"start", in_seconds(peak.start)}, {"finish", in_seconds(peak.finish)}});
  add_changes(brief, scene, happening, scenario);
  add_continuity(brief, scene, request.previous());
  return brief;
}

}  // namespace troupe::cinema
