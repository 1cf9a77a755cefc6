#include "server/cinema/cinematographer.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "memory/records/codec.h"
#include "scenarios/loader/sources.h"
#include "server/cinema/blocking.h"
#include "server/cinema/brief.h"
#include "server/cinema/casting.h"
#include "server/cinema/editing.h"
#include "server/cinema/sandbox.h"

namespace troupe {

/// Defined in a source file that the build generates.
std::span<const ShippedFile> shipped_scripts();

namespace cinema {
namespace {

constexpr int scenes_remembered = 4;
constexpr std::size_t largest_earlier_scene = 1024;  // Bytes. It comes from the caller.

const std::vector<CompiledScript>& our_scripts() {
  static const std::vector<CompiledScript> scripts = [] {
    std::vector<CompiledScript> in_order;
    for (const std::string name : {"library", "catalogue", "geometry", "frames", "layouts", "cues",
                                   "shots", "idioms", "director"}) {
      const auto file = std::ranges::find(shipped_scripts(), name + ".lua", &ShippedFile::path);
      in_order.emplace_back(std::string(file->path), file->bytes);
    }
    return in_order;
  }();
  return scripts;
}

void carry_history(v1::Scene& scene, const v1::Scene& previous) {
  if (previous.shots().empty() || previous.set().place() != scene.set().place()) return;
  v1::Scene::Earlier& last = *scene.add_history();
  last.set_idiom(previous.idiom());
  for (const auto* shots : {&previous.pre_shots(), &previous.shots(), &previous.post_shots()}) {
    for (const v1::Shot& shot : *shots) {
      if (!shot.panels().empty()) last.add_shots(shot.panels(0).type());
    }
  }
  for (const v1::Scene::Earlier& earlier : previous.history()) {
    if (scene.history_size() < scenes_remembered) *scene.add_history() = earlier;
  }
  for (v1::Scene::Earlier& earlier : *scene.mutable_history()) {
    if (earlier.ByteSizeLong() > largest_earlier_scene) earlier.Clear();
  }
}

v1::Scene shoot(v1::Scene scene, const nlohmann::json& brief, const Delivery& delivery,
                std::span<const Production::Script> scripts) {
  run_scripts(our_scripts(), scripts, brief, [&](const nlohmann::json& take) {
    take.is_null() ? lay_sound(scene, delivery) : splice(scene, take);
  });
  return scene;
}

}  // namespace

v1::Scene film(const Happening& happening, const v1::FilmSceneRequest& request,
               const Scenario& scenario) {
  const Production& production = scenario.production;
  v1::Scene scene;
  scene.set_sequence(happening.sequence);
  *scene.mutable_time() = encode_duration(happening.time);
  cast_scene(scene, happening, request.previous(), production);
  block_scene(scene, happening.place, request, production);
  carry_history(scene, request.previous());
  const Delivery delivery = delivery_of(happening, scene.figures(0).face(), request);
  nlohmann::json brief = brief_for(scene, happening, delivery, request, scenario);
  try {
    return shoot(scene, brief, delivery, production.scripts);
  } catch (const ScriptFailure& failure) {
    scene.mutable_fault()->set_file(failure.file);
    scene.mutable_fault()->set_line(failure.line);
    scene.mutable_fault()->set_message(failure.what());
    brief["by_default"] = true;
    return shoot(scene, brief, delivery, {});
  }
}

}  // namespace cinema
}  // namespace troupe
