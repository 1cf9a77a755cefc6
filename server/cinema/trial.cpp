#include "server/cinema/trial.h"

#include <algorithm>

#include "server/cinema/cinematographer.h"

namespace troupe::cinema {
namespace {

constexpr std::size_t most_on_trial = 3;
constexpr double strongly = 6;

/// Alone and in company, by nobody, to all and to one, and taken calmly, well and badly.
std::vector<Happening> made_up_for(const Scenario& scenario) {
  const Directory& directory = *scenario.directory;
  std::vector<Happening> all;
  Happening plain{.words = "This line is long enough for more than one shot. And it has a peak!"};
  if (const auto places = directory.members(KindId::place); !places.empty())
    plain.place = directory.text(places.back());
  for (const Agent& agent : scenario.cast) {
    if (plain.present.size() == most_on_trial) break;
    plain.present.push_back(directory.text(agent.name));
    const std::string& first = plain.present.front();
    const std::string& last = plain.present.back();
    all.push_back(plain);
    all.emplace_back(plain).actor = first;
    if (first == last) continue;
    for (const char* emotion : {"", "gratitude", "anger"}) {
      Happening& spoken = all.emplace_back(plain);
      spoken.actor = first;
      spoken.addressee = plain.present[1];
      if (const auto face = face_of(emotion, strongly, first)) spoken.stirred[last] = *face;
    }
  }
  return all;
}

}  // namespace

std::vector<v1::ScriptFault> try_scripts(const Scenario& scenario) {
  std::vector<v1::ScriptFault> faults;
  if (scenario.production.scripts.empty()) return faults;
  v1::FilmSceneRequest request;
  for (const Happening& happening : made_up_for(scenario)) {
    *request.mutable_previous() = film(happening, request, scenario);
    const v1::ScriptFault& fault = request.previous().fault();
    const auto is_same = [&](const v1::ScriptFault& known) {
      return known.file() == fault.file() && known.line() == fault.line();
    };
    if (request.previous().has_fault() && std::ranges::none_of(faults, is_same))
      faults.push_back(fault);
  }
  return faults;
}

}  // namespace troupe::cinema
