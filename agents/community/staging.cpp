#include "agents/community/staging.h"

#include <algorithm>

#include "agents/community/narrator.h"
#include "agents/community/telling.h"
#include "agents/mind/strangers.h"

namespace troupe {
namespace {

event::Aftermath aftermath_of(Community& community, const Scene& scene, Beat& beat) {
  event::Aftermath aftermath{.failed = beat.failed,
                             .facts = std::move(beat.facts),
                             .relations = std::move(beat.stir.relations),
                             .emotions = beat.stir.emotions,
                             .drives = std::move(beat.stir.drives),
                             .workings = std::move(beat.stir.workings)};
  if (beat.act) {
    const Script::Results& results = community.scenario->script.results[beat.act->action];
    aftermath.result = write_line(community, scene, Narrator(scene),
                                  beat.failed ? results.failure : results.success,
                                  frame_of(*beat.act), beat.act->manner);
  }
  return aftermath;
}

void hand_out(Beat& beat, Outcome& outcome) {
  append(outcome.episodes, std::move(beat.stir.episodes));
  append(outcome.reminders, std::move(beat.stir.reminders));
  append(outcome.cues, std::move(beat.cues));
}

void tell_of_beats(Community& community, const Scene& scene, Consequences& consequences,
                   Outcome& outcome) {
  const Symbol here = scene.place().name;
  std::vector<Symbol> vocal(consequences.outbursts.size());
  std::ranges::transform(consequences.outbursts, vocal.begin(),
                         [](const auto& outburst) { return outburst.speaker->name; });
  tell_of_minds(community, scene, consequences.beat.stir, vocal, outcome);
  hand_out(consequences.beat, outcome);
  for (auto& [act, culture, end, missed] : consequences.rituals) {
    outcome.emit(community, here, {.roles = scene.place().present},
                 event::Ritual{end ? aftermath_of(community, scene, *end) : event::Aftermath{}, act,
                               culture, !end, missed});
    if (!end) continue;
    tell_of_minds(community, scene, end->stir, vocal, outcome);
    hand_out(*end, outcome);
  }
  for (auto& [motive, emotion, speaker, beat] : consequences.outbursts) {
    const Act act = beat.act.value();
    Line line = speak(community, scene, *speaker, act);
    outcome.emit(community, here, {.roles = scene.place().present},
                 event::Outburst{aftermath_of(community, scene, beat), act, motive, std::move(line),
                                 emotion});
    tell_of_minds(community, scene, beat.stir, vocal, outcome);
    hand_out(beat, outcome);
  }
  if (consequences.runaway) {
    outcome.emit(community, here, {}, event::Warning{consequences.runaway});
  }
}

void arrive(Community& community, Symbol traveller, Occasion occasion, Outcome& outcome) {
  const Symbol there = community.agent(traveller).place;
  const std::size_t destination = community.place_index(there);
  const std::vector<Symbol>& company = community.places[destination].present;
  outcome.emit(community, there, {.roles = company}, event::Arrival{traveller});
  introduce(community, traveller, outcome);
  think_over(community, company, occasion, outcome);
  open_auction(community, destination);
  end_story_if_over(community, destination, outcome);
}

void miss_pending_milestones(Community& community, std::size_t place, Outcome& outcome) {
  for (std::size_t index = 0; index < community.arcs.size(); ++index) {
    const Arc& arc = community.scenario->arcs[index];
    for (std::size_t milestone = 0; milestone < arc.milestones.size(); ++milestone) {
      Milestone::Status& status = community.arcs[index].milestones[milestone];
      if (status != Milestone::Status::pending) continue;
      status = Milestone::Status::missed;
      outcome.emit(community, community.places[place].name, {},
                   event::MilestoneStep{arc.name, arc.milestones[milestone].name, true});
    }
  }
}

}  // namespace

event::Aftermath aftermath_of(Community& community, Performance& performance) {
  return aftermath_of(community, performance.scene, performance.consequences.beat);
}

void stage(Community& community, Performance performance, Outcome& outcome) {
  Scene& scene = performance.scene;
  Consequences& consequences = performance.consequences;
  const std::size_t place = scene.place_index;
  const Symbol here = scene.place().name;
  const Audience witnesses{.roles = scene.place().present};
  tell_of_beats(community, scene, consequences, outcome);
  for (const Consequences::ArcStep& step : consequences.arc_steps) {
    const auto& [arc, progress] = scene.arcs[step.arc];
    outcome.emit(community, here, {}, event::ArcStep{arc, step.from, progress.state});
    const Passage& narration = community.scenario->arcs[arc].states[progress.state].narration;
    narrate(community, scene, narration, witnesses, outcome);
  }
  for (const auto& [in_play, milestone] : consequences.milestone_steps) {
    const auto& [index, progress] = scene.arcs[in_play];
    const Arc& arc = community.scenario->arcs[index];
    outcome.emit(community, here, {},
                 event::MilestoneStep{arc.name, arc.milestones[milestone].name,
                                      progress.milestones[milestone] == Milestone::Status::missed});
  }
  commit(community, std::move(scene));

  const std::vector<Symbol>& remaining = community.places[place].present;
  if (remaining.size() < witnesses.roles.size())
    think_over(community, remaining, consequences.occasion, outcome);
  for (const Symbol role : witnesses.roles) {
    if (!community.ended && community.agent(role).place != here)
      arrive(community, role, consequences.occasion, outcome);
  }
  end_story_if_over(community, place, outcome);
}

void think_over(Community& community, std::span<const Symbol> roles, Occasion occasion,
                Outcome& outcome) {
  const Rules& rules = community.scenario->rules;
  if (rules.goals.empty() && !rules.identified) return;
  for (const Symbol role : roles) {
    if (!community.agent(role).place) continue;
    Scene scene = take_scene(community, community.place_index(community.agent(role).place));
    Stir stir;
    Mind mind(scene.edit_agent(role), scene.surroundings(), stir);
    look_at_faces(mind);
    reflect(mind, occasion);
    let_notice(scene, stir);
    tell_of_minds(community, scene, stir, {}, outcome);
    commit(community, std::move(scene));
  }
}

void introduce(const Community& community, Symbol newcomer, Outcome& outcome) {
  const Symbol place = community.agent(newcomer).place;
  if (community.scenario->rules.settings.memory.lifelike) outcome.cues.push_back({newcomer, place});
  for (const Symbol other : community.places[community.place_index(place)].present) {
    if (other == newcomer) return;
    outcome.cues.push_back({newcomer, other});
    outcome.cues.push_back({other, newcomer});
  }
}

void end_story_if_over(Community& community, std::size_t place, Outcome& outcome) {
  if (community.ended) return;
  const Expression& ends = community.scenario->end_condition;
  if (ends.operation == Operation::constant && !ends.constant.truth()) return;
  const Scene scene(community, place);
  const Narrator narrator(scene);
  if (Evaluator(narrator).holds(ends)) {
    end_story(community, place, outcome);
  }
}

void end_story(Community& community, std::size_t place, Outcome& outcome) {
  miss_pending_milestones(community, place, outcome);
  narrate(community, Scene(community, place), community.scenario->closing, {.everyone = true},
          outcome);
  outcome.emit(community, {}, {.everyone = true}, event::Ending{});
  outcome.cues.clear();
  community.ended = true;
  cancel_wake_ups(community);
}

}  // namespace troupe
