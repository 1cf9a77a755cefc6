#include "memory/session/long_term_memory.h"

#include <algorithm>

#include "agents/community/scene.h"
#include "agents/mind/outlook.h"
#include "memory/records/codec.h"

namespace troupe {
namespace {

/// By activation, by whether the cue did it, and by whether its feeling suits her mood.
void keep_readiest(std::vector<Trace>& traces, const Community& community, const Cue& cue) {
  const MemorySettings& settings = community.scenario->rules.settings.memory;
  const Agent& agent = community.agent(cue.agent);
  // What is fresh is the most active of all, and would crowd out everything else.
  std::erase_if(traces, [&](const Trace& trace) {
    return agent.memory.is_fresh(trace.episode.number, community.now, settings);
  });
  if (traces.empty()) return;
  const Scene scene = scene_of(community, cue.agent);
  const Outlook outlook(agent, scene.surroundings());
  const double mood = outlook.affect().mood();

  std::map<std::uint64_t, double> readiness;
  for (const Trace& trace : traces) {
    const Episode& episode = trace.episode;
    const std::optional<EmotionType> felt =
        outlook.surroundings.emotion_named(episode.impression.feeling);
    readiness[episode.number] = trace.activation(community.now, settings) +
                                (cue.name && episode.act.actor == cue.name ? settings.agency : 0) +
                                (felt ? settings.mood * mood * nature_of(*felt).valence : 0);
  }
  std::ranges::stable_sort(traces, std::greater{},
                           [&](const Trace& trace) { return readiness[trace.episode.number]; });
  if (traces.size() > settings.per_cue) traces.resize(settings.per_cue);
}

}  // namespace

LongTermMemory::LongTermMemory(const Community& community, const Changes& stock)
    : shelves_(nullptr, {}) {
  const Codec codec(community);
  for (const records::Remembered& row : stock.episodes) {
    if (const auto trace = unless_outdated(
            [&] { return codec.decode_trace(row.memory(), codec.name(row.agent())); }))
      shelves_.put(community, *trace);
  }
  for (const records::Learned& row : stock.knowledge) {
    if (const auto known =
            unless_outdated([&] { return codec.decode(row.knowledge(), codec.name(row.agent())); }))
      shelves_.put(*known);
  }
}

std::vector<input::Recall> LongTermMemory::keep(const Community& community,
                                                const Outcome& outcome) {
  const MemorySettings& settings = community.scenario->rules.settings.memory;
  std::vector<input::Recall> insights;
  for (const Episode& episode : outcome.episodes) {
    // A chapter may have begun since, after a long gap.
    const Time learned = episode.source ? community.now : std::max(episode.time, Time{});
    Trace trace = trace_of(episode, learned, settings);
    if (settings.lifelike && !episode.source) {
      Generality generality = shelves_.generality(community, episode);
      if (fold(episode, generality, settings)) trace.fades = learned;
      shelves_.put(generality);
      log_.knowledge.push_back(generality);
      if (generality.times == settings.repeats)
        insights.push_back({{episode.owner, episode.act.actor}, {}, {generality}});
    }
    put(community, trace);
  }

  for (const Reminder& reminder : outcome.reminders) {
    std::optional<Trace> trace = shelves_.trace(community, reminder.agent, reminder.number);
    if (!trace) continue;
    trace->use(reminder.time, settings);
    trace->highlight = trace->highlight || reminder.highlight;
    for (const Symbol listener : reminder.told.names()) trace->episode.company.add(listener);
    put(community, *trace);
  }
  return insights;
}

std::optional<input::Recall> LongTermMemory::recall(const Community& community, const Cue& cue) {
  const MemorySettings& settings = community.scenario->rules.settings.memory;
  std::vector<Trace> traces = shelves_.strongest(community, cue);
  input::Recall recall{cue};
  if (settings.lifelike) {
    keep_readiest(traces, community, cue);
    if (cue.name) recall.knowledge = shelves_.commonest(community, cue);
    std::erase_if(recall.knowledge,
                  [&](const Generality& each) { return each.times < settings.repeats; });
  }

  for (Trace& trace : traces) {
    recall.episodes.push_back(trace.episode);
    // One that was made before a patch turned lifelike memory on has no uses.
    const bool is_fresh =
        !trace.uses.empty() && community.now - trace.uses.back() < settings.stretch;
    if (!settings.lifelike || is_fresh) continue;
    trace.use(community.now, settings);
    put(community, trace);
  }
  if (recall.episodes.empty() && recall.knowledge.empty()) return std::nullopt;
  return recall;
}

MemoryLog LongTermMemory::take_log() {
  shelves_.note_stored();
  return std::exchange(log_, {});
}

void LongTermMemory::put(const Community& community, const Trace& trace) {
  shelves_.put(community, trace);
  log_.traces.push_back(trace);
}

}  // namespace troupe
