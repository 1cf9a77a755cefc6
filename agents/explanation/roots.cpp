#include "agents/explanation/roots.h"

#include <algorithm>

#include "agents/explanation/auction_links.h"

namespace troupe {
namespace {

using enum Link::Layer;
using RuleSort = Declaration::Sort;

Link link_of_act(const Notation& write, const Event& cause, const Act& done) {
  const std::string* words = nullptr;
  std::string sentence =
      fmt::format("{} did {}", done.actor ? write.of(done.actor) : "The world", write.of(done));
  if (const auto* turn = std::get_if<event::Turn>(&cause.body)) words = &turn->line.text;
  if (const auto* outburst = std::get_if<event::Outburst>(&cause.body))
    words = &outburst->line.text;
  if (std::holds_alternative<event::Report>(cause.body))
    sentence = "It was reported: " + write.deed(done);
  if (const auto* ritual = std::get_if<event::Ritual>(&cause.body))
    sentence = fmt::format("The ritual {} {}", write.of(done), ritual->begins ? "began" : "ended");
  if (aftermath_in(cause)->failed) sentence += ", which failed";
  sentence += words != nullptr && !words->empty() ? fmt::format(": \"{}\"", *words) : ".";
  return {Link::Layer::event,
          sentence,
          write.site_of(RuleSort::action, write.name_of(done)),
          write.of(write.name_of(done)),
          {},
          done.actor ? write.of(done.actor) : ""};
}

Link link_of_event(const Notation& write, const Event& cause) {
  constexpr Link::Layer layer = Link::Layer::event;
  if (const Act* done = act_in(cause)) return link_of_act(write, cause, *done);
  if (const auto* start = std::get_if<event::ChapterStart>(&cause.body)) {
    return {layer, fmt::format("The episode {} began.", write.of(start->name)),
            write.site_of(RuleSort::episode, start->name), write.of(start->name)};
  }
  if (const auto* arrival = std::get_if<event::Arrival>(&cause.body))
    return {layer,
            fmt::format("{} arrived at {}.", write.of(arrival->agent), write.of(cause.place))};
  if (const auto* typed = std::get_if<event::Utterance>(&cause.body))
    return {layer, fmt::format(R"({}'s player typed "{}".)", write.of(typed->role), typed->text)};
  if (const auto* lever = std::get_if<event::Intervention>(&cause.body))
    return link_of_intervention(write, *lever);
  return {layer, "Facts were set from outside."};
}

void trace_appraisal(Chain& chain, const Workings::Appraised& appraised, const Event& cause) {
  const Notation& write = chain.write;
  const Appraisal& meaning = appraised.appraisal;
  Link link{appraisal, "", write.site_of(RuleSort::reaction, appraised.reason),
            write.of(appraised.reason)};
  std::vector<std::string> parts;
  const auto mention = [&](const char* variable, double size, const std::string& words) {
    if (size == 0) return;
    parts.push_back(fmt::format("{} {}", words, rounded(size)));
    link.figures.emplace_back(variable, size);
  };
  mention("desirability", meaning.desirability, "desirability");
  mention("praiseworthiness", meaning.praiseworthiness, "praiseworthiness");
  mention("for_other", meaning.for_other, "desirability for " + write.of(meaning.other));
  mention("appeal", meaning.appeal, write.of(meaning.object) + "'s appeal");
  mention("potential", meaning.outright.size,
          fmt::format("a potential for {} of", nature_of(meaning.outright.type).name));
  const bool is_authored = link.site.line > 0;
  if (!is_authored) link.site = write.site_of(RuleSort::action, appraised.reason);
  link.sentence = fmt::format(
      "To {}, by {}, {} had {}.", chain.name,
      is_authored ? "the reaction " + write.rule(appraised.reason) : "drives and culture",
      write.deed(appraised.act), in_a_row(parts));
  chain.add(link, cause);
}

/// What an event gave her, and by what appraisal.
void trace_stirring(Chain& chain, const Emotion& emotion, const Cause& cause) {
  const event::Aftermath& aftermath = *aftermath_in(*cause);
  trace_event(chain, cause);
  bool is_appraised = false;
  Site site;
  for (const Workings::Appraised& appraised : aftermath.workings.appraisals) {
    if (appraised.agent != chain.outlook.self || appraised.reason != emotion.reason) continue;
    trace_appraisal(chain, appraised, *cause);
    is_appraised = true;
    site = chain.write.site_of(RuleSort::reaction, appraised.reason);
  }
  const std::string felt =
      fmt::format("{} of {}", chain.write.of(emotion), rounded(emotion.intensity));
  chain.add({feeling,
             is_appraised ? fmt::format("That gave {} {}.", chain.name, felt)
                          : fmt::format("{} caught {} from {}.", chain.name, felt,
                                        chain.write.of(emotion.reason)),
             site,
             chain.write.of(emotion.reason),
             {{"intensity", emotion.intensity}}},
            *cause);
}

/// The emotions of one event that moved her liking, if that is what the key is. Returns whether any
/// did.
bool trace_regard(Chain& chain, const FactKey& key, const Cause& cause) {
  if (!chain.rules.liking || chain.rules.liking->predicate != key.predicate) return false;
  bool has_moved = false;
  for (const auto& [agent, emotion] : aftermath_in(*cause)->emotions) {
    if (agent != chain.outlook.self || !emotion.cause || emotion.target != key.arguments[1] ||
        nature_of(emotion.type).regard == 0)
      continue;
    trace_stirring(chain, emotion, cause);
    has_moved = true;
  }
  return has_moved;
}

void trace_belief(Chain& chain, const Grounds::Belief& ground, const Cause& cause) {
  const FactKey& key = ground.key;
  const Notation& write = chain.write;
  const Symbol self = chain.outlook.self;
  const Predicate& predicate = chain.rules.vocabulary.predicates[key.predicate];
  const Value value = chain.outlook.value_of(key);
  Link link{belief, "", link_of_event(write, *cause).site};
  std::string how = "After that";
  std::string before;
  trace_event(chain, cause);
  if (const event::Aftermath* aftermath = aftermath_in(*cause)) {
    for (const auto& [agent, reaction, inferred] : aftermath->workings.inferences) {
      if (agent != self || inferred != key) continue;
      how = "From what was told";
      if (!reaction) continue;
      how = "By the reaction " + write.rule(reaction);
      link.site = write.site_of(RuleSort::reaction, reaction);
      link.rule = write.of(reaction);
    }
    for (const RelationChange& change : aftermath->relations) {
      if (!chain.outlook.is_own_relation(key) || change.owner != self ||
          change.relation != predicate.name || change.toward != key.arguments[1])
        continue;
      before = rounded(change.before);
      link.figures.emplace_back("before", change.before);
    }
    if (!before.empty() && trace_regard(chain, key, cause) && link.rule.empty())
      how = "For feeling so";
  }
  if (predicate.type == Type::number) link.figures.emplace_back("value", value.number());
  const std::string now = write.of(value, predicate.type);
  link.sentence =
      before.empty()
          ? fmt::format("{}, {} took `{}` to be {}.", how, chain.name, write.of(key), now)
          : fmt::format("{}, `{}` went from {} to {}.", how, write.of(key), before, now);
  if (ground.through != nullptr) {
    const std::string_view call = write.scenario.provenance.text_of(*ground.through);
    if (!call.empty())
      link.sentence += fmt::format(" It bears on `{}`.", call.substr(0, call.find('(')));
  }
  chain.add(link, *cause);
}

template <typename Item, typename Rank>
void keep_highest(std::vector<Item>& items, std::size_t most, const Rank& rank) {
  std::ranges::stable_sort(items, std::greater{}, rank);
  items.resize(std::min(items.size(), most));
}

void trace_drive(Chain& chain, Drive drive) {
  if (!chain.outlook.agent.needs) return;
  const Symbol self = chain.outlook.self;
  const std::string_view name = drive_names[static_cast<std::size_t>(drive)];
  const double level = chain.outlook.levels_of(self).of(drive);
  chain.add({need,
             fmt::format("{}'s {} stood at {} of {}.", chain.name, name, rounded(level), satiety),
             {},
             "",
             {{"level", level}}});
  const Cause cause = chain.moment.past.last_fall(self, drive);
  if (!cause) return;
  trace_event(chain, cause);
  for (const DriveChange& change : aftermath_in(*cause)->drives) {
    if (change.agent != self || change.drive != drive) continue;
    chain.add({need,
               fmt::format("That took {}'s {} from {} to {}.", chain.name, name,
                           rounded(change.before), rounded(change.after)),
               link_of_event(chain.write, *cause).site,
               "",
               {{"before", change.before}, {"after", change.after}}},
              *cause);
  }
}

}  // namespace

void trace_event(Chain& chain, const Cause& cause) {
  if (cause) chain.add(link_of_event(chain.write, *cause), *cause);
}

void trace_emotion(Chain& chain, const Emotion& emotion) {
  const Notation& write = chain.write;
  const double intensity = chain.outlook.affect().intensity(emotion);
  Link link{feeling, "", {}, write.of(emotion.reason), {{"intensity", intensity}}};
  for (const RuleSort sort :
       {RuleSort::action, RuleSort::interest, RuleSort::goal, RuleSort::reaction}) {
    const bool is_prospect = sort == RuleSort::interest || sort == RuleSort::goal;
    const Site site = write.site_of(sort, emotion.reason);
    if (site.line > 0 && is_prospect != emotion.cause.has_value()) link.site = site;
  }
  link.sentence =
      fmt::format("{} felt {} of {}, over {}.", chain.name, write.of(emotion), rounded(intensity),
                  emotion.cause ? write.deed(*emotion.cause) : link.rule);
  chain.add(link);
  const Cause cause =
      emotion.cause ? chain.moment.past.last_stirring(chain.outlook.self, emotion) : nullptr;
  if (!cause) return;
  for (const Felt& felt : aftermath_in(*cause)->emotions) {
    if (felt.agent == chain.outlook.self && felt.emotion.same_as(emotion))
      trace_stirring(chain, felt.emotion, cause);
  }
}

void trace_memory(Chain& chain, const Episode& episode) {
  const Notation& write = chain.write;
  const Impression& impression = episode.impression;
  Link link{memory,
            fmt::format(
                "{} had {} in mind, from {}", chain.name, write.deed(episode.act),
                episode.time < Time{} ? "before the story" : fmt::format("turn {}", episode.turn)),
            write.site_of(RuleSort::reaction, impression.reason),
            "",
            {{"weight", impression.weight}}};
  if (link.site.line > 0) {
    link.rule = write.of(impression.reason);
  } else {
    link.site = write.site_of(RuleSort::action, write.name_of(episode.act));
  }
  if (episode.source) link.sentence += fmt::format(", as told by {}", write.of(episode.source));
  if (impression.feeling)
    link.sentence += fmt::format(", with {} at a weight of {}", write.of(impression.feeling),
                                 rounded(impression.weight));
  if (const Cause recall = chain.moment.past.last_recall(episode)) {
    const Symbol cue = std::get<event::Recollection>(recall->body).cue.name;
    link.sentence +=
        fmt::format(". The thought of {} had brought it back", cue ? write.of(cue) : "that time");
  }
  link.sentence += ".";
  chain.add(link);
  if (const Cause cause = chain.moment.past.last_doing(episode.act);
      cause && cause->turn == episode.turn)
    trace_event(chain, cause);
}

void trace_grounds(Chain& chain, Grounds grounds) {
  constexpr std::size_t most_beliefs = 3;
  constexpr std::size_t most_others = 2;
  const Outlook& outlook = chain.outlook;
  using Belief = Grounds::Belief;
  const auto cause_of = [&](const Belief& each) {
    return chain.moment.past.last_change(outlook.self, each.key);
  };
  std::erase_if(grounds.beliefs, [&](const Belief& each) { return !cause_of(each); });
  keep_highest(grounds.beliefs, most_beliefs,
               [&](const Belief& each) { return cause_of(each)->sequence; });
  keep_highest(grounds.emotions, most_others,
               [&](const Emotion* each) { return outlook.affect().intensity(*each); });
  keep_highest(grounds.episodes, most_others, [](const Episode* each) {
    return std::pair(each->impression.weight, each->number);
  });
  for (const Belief& each : grounds.beliefs) trace_belief(chain, each, cause_of(each));
  for (const Emotion* emotion : grounds.emotions) trace_emotion(chain, *emotion);
  for (const Episode* episode : grounds.episodes) {
    // What she has only just witnessed is no memory yet.
    const bool is_latest =
        episode->number == outlook.agent.memory.episodes && !episode->source && episode->turn > 0;
    if (is_latest) {
      trace_event(chain, chain.moment.past.last_doing(episode->act));
    } else {
      trace_memory(chain, *episode);
    }
  }
  for (const Drive drive : grounds.drives) trace_drive(chain, drive);
  if (!grounds.mood) return;
  const double mood = outlook.affect().mood();
  const double arousal = outlook.affect().arousal();
  chain.add({feeling,
             fmt::format("{}'s mood was {}, at an arousal of {}.", chain.name, rounded(mood),
                         rounded(arousal)),
             {},
             "",
             {{"mood", mood}, {"arousal", arousal}}});
}

}  // namespace troupe
