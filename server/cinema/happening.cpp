#include "server/cinema/happening.h"

#include <algorithm>

#include "memory/records/codec.h"

namespace troupe::cinema {
namespace {

void stir(Happening& happening, const std::string& agent, const std::optional<v1::Face>& face) {
  if (!face) return;
  v1::Face& strongest = happening.stirred.try_emplace(agent, *face).first->second;
  if (face->intensity() > strongest.intensity()) strongest = *face;
}

void take_display(Happening& happening, const v1::Display& display) {
  stir(happening, display.agent(),
       face_of(display.emotion(), display.intensity(), display.target()));
}

/// Returns those whom it may be addressed to, the likeliest first.
template <typename Body>
std::vector<std::string> take_act(Happening& happening, const Body& body) {
  happening.actor = body.act().actor();
  happening.action = body.act().action();
  happening.manner = body.act().manner();
  happening.words = body.result();
  happening.is_narrated = true;
  if constexpr (requires { body.line(); }) {
    if (!body.line().empty()) {
      happening.words = body.line();
      happening.is_narrated = body.narrated();
    }
  }
  for (const v1::Emotion& felt : body.emotions()) {
    // What she hopes and fears for her plans has no cause in the scene, and shows only by a
    // display.
    if (felt.has_cause())
      stir(happening, felt.agent(), face_of(felt.type(), felt.intensity(), felt.target()));
  }
  happening.changes.assign(body.relation_changes().begin(), body.relation_changes().end());
  std::vector<std::string> named;
  for (const v1::Argument& argument : body.act().arguments())
    named.insert(argument.name() == "to" ? named.begin() : named.end(), argument.value());
  return named;
}

std::optional<std::vector<std::string>> take_event(Happening& happening, const v1::Event& event) {
  switch (event.kind_case()) {
    case v1::Event::kTurn:
      return take_act(happening, event.turn());
    case v1::Event::kOutburst:
      return take_act(happening, event.outburst());
    case v1::Event::kResolution:
      return take_act(happening, event.resolution());
    case v1::Event::kReport:
      return take_act(happening, event.report());
    case v1::Event::kRitual:
      return take_act(happening, event.ritual());
    case v1::Event::kDisplay:
      happening.actor = event.display().agent();
      happening.words = event.display().line();
      happening.is_narrated = event.display().narrated();
      take_display(happening, event.display());
      return std::vector{event.display().target()};
    case v1::Event::kUtterance:
      happening.actor = event.utterance().role();
      happening.words = event.utterance().text();
      return std::vector<std::string>{};
    case v1::Event::kNarration:
      happening.words = event.narration().text();
      happening.is_narrated = true;
      return std::vector<std::string>{};
    case v1::Event::kArrival:
      happening.actor = event.arrival().agent();
      happening.is_narrated = true;
      return std::vector<std::string>{};
    default:
      return std::nullopt;
  }
}

/// Whether it is something new, and no longer in the wake of the event before it.
bool starts_afresh(const v1::Event& event) {
  Happening ignored;
  if (event.has_display() || event.has_narration()) return false;
  return event.has_facts_set() || event.has_handover() || event.has_episode_start() ||
         take_event(ignored, event);
}

void take_wake(Happening& happening, std::span<const records::Event> later,
               const Onlooker& onlooker) {
  for (const records::Event& record : later) {
    const v1::Event& event = record.event();
    if (decode_duration(event.time()) != happening.time || starts_afresh(event)) return;
    if (event.has_display() && event.place() == happening.place && view_event(record, onlooker))
      take_display(happening, event.display());
  }
}

/// A report's witnesses may be anywhere, and need not know of each other.
void keep_those_seen(Happening& happening, const std::string& role,
                     std::span<const std::string> named) {
  std::erase_if(happening.present, [&](const std::string& name) {
    return name != role && name != happening.actor && !happening.stirred.contains(name) &&
           std::ranges::count(named, name) == 0;
  });
}

/// The opening is told to all, and in no place. It shows those with whom the onlooker starts.
void set_at_the_start(Happening& happening, const std::string& role, const Scenario& scenario) {
  const Directory& names = *scenario.directory;
  const auto is_hers = [&](const Agent& agent) {
    return role.empty() || names.text(agent.name) == role;
  };
  const auto first = std::ranges::find_if(scenario.cast, is_hers);
  if (first == scenario.cast.end() || !scenario.chapters.empty()) return;
  happening.place = names.text(first->place);
  for (const Agent& agent : scenario.cast) {
    if (agent.place == first->place) happening.present.push_back(names.text(agent.name));
  }
}

/// An episode's narration is told to all its cast. It shows none who might be waiting elsewhere.
void drop_those_in_the_wings(Happening& happening, const Scenario& scenario) {
  const Directory& names = *scenario.directory;
  for (const Chapter& chapter : scenario.chapters) {
    if (names.text(chapter.place) != happening.place) continue;
    for (const auto& [role, place] : chapter.cast) {
      if (place.operation != Operation::constant || place.constant.name() != chapter.place)
        std::erase(happening.present, names.text(role));
    }
  }
}

bool is_in_cast(const Scenario& scenario, const std::string& name) {
  return bool{scenario.directory->member(KindId::cast, name)};
}

}  // namespace

std::optional<v1::Face> face_of(const std::string& emotion, double intensity,
                                const std::string& target) {
  const auto* nature = std::ranges::find(emotion_natures, emotion, &EmotionNature::name);
  const bool is_felt = intensity > 0;
  if (nature == emotion_natures.end() || !is_felt) return std::nullopt;
  v1::Face face;
  face.set_emotion(emotion);
  face.set_intensity(std::min(intensity, full_scale));
  face.set_target(target);
  face.set_pleasure(nature->pad.pleasure);
  face.set_arousal(nature->pad.arousal);
  face.set_dominance(nature->pad.dominance);
  return face;
}

std::optional<Happening> happening_in(std::span<const records::Event> records,
                                      const Onlooker& onlooker, const Scenario& scenario) {
  const std::optional<v1::Event> event =
      records.empty() ? std::nullopt : view_event(records.front(), onlooker);
  if (!event) return std::nullopt;
  Happening happening{event->sequence(),
                      decode_duration(event->time()),
                      event->place(),
                      {records.front().audience().begin(), records.front().audience().end()}};
  const auto named = take_event(happening, *event);
  if (!named) return std::nullopt;
  if (!event->has_narration()) {
    take_wake(happening, records.subspan(1), onlooker);
  } else if (event->place().empty() && event->turn_number() == 0) {
    set_at_the_start(happening, onlooker.role, scenario);
  } else {
    drop_those_in_the_wings(happening, scenario);
    if (!onlooker.role.empty() && std::ranges::count(happening.present, onlooker.role) == 0)
      return std::nullopt;
  }

  if (event->has_report() && !onlooker.is_the_game())
    keep_those_seen(happening, onlooker.role, *named);
  std::vector<std::string>& present = happening.present;
  if (std::ranges::count(present, happening.actor) == 0) {
    if (is_in_cast(scenario, happening.actor)) {
      present.push_back(happening.actor);
    } else {
      happening.actor.clear();
    }
  }
  const auto addressee = std::ranges::find_if(*named, [&](const std::string& name) {
    return name != happening.actor && std::ranges::count(present, name) > 0;
  });
  if (addressee != named->end() && !happening.actor.empty()) happening.addressee = *addressee;
  return happening;
}

}  // namespace troupe::cinema
