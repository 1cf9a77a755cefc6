#include "agents/community/recap.h"

#include "agents/community/accounts.h"
#include "agents/community/player.h"
#include "agents/community/recap_plan.h"

namespace troupe {
namespace {

using Part = Sentence::Sort;

Value count_of(std::size_t things) { return Value(static_cast<double>(things)); }

class Raconteur {
 public:
  Raconteur(const Community& community, Symbol role)
      : scenario_(*community.scenario),
        words_(scenario_.script.recap),
        scene_(scene_of(community, role)),
        outlook_(community.agent(role), scene_.surroundings()),
        writer_(scenario_.script, outlook_,
                Dice(community.seed, Purpose::wording)
                    .keyed(community.directory->key(role))
                    .keyed(outlook_.agent.debriefing.last),
                used_) {}

  std::vector<Sentence> tell(std::span<const RecapItem> items, Duration span) {
    const Frame frame{Value(in_seconds(span)), count_of(items.size())};
    add({Part::opening}, words_.opening, frame);
    for (std::size_t index = 0; index < items.size(); ++index) {
      const RecapItem& item = items[index];
      const Episode* previous = index > 0 ? &items[index - 1].episode : nullptr;
      tell_event(item, previous);
      tell_purpose(item.episode);
      tell_feeling(item);
      if (item.state) tell_state(item.episode, *item.state, previous);
    }
    add({Part::closing}, words_.closing, frame);
    return std::exchange(sentences_, {});
  }

 private:
  void add(Sentence sentence, const Passage& passage, const Frame& frame) {
    sentence.line = writer_.write_phrase(passage, frame, {});
    if (!sentence.line.text.empty()) sentences_.push_back(std::move(sentence));
  }

  void tell_event(const RecapItem& item, const Episode* previous) {
    const Episode& episode = item.episode;
    Sentence sentence{
        episode.act.actor == outlook_.self ? Part::did : Part::saw, {}, {episode.number}};
    std::ranges::copy(item.repeats, std::back_inserter(sentence.memories));
    if (item.same_before) sentence.memories.push_back(item.same_before->number);

    writer_.mid_sentence = !words_.event.empty();
    const Line account = account_of(episode, scenario_, outlook_, writer_);
    writer_.mid_sentence = false;
    writer_.given[0] = as_a_clause(account);
    const Time before = previous != nullptr ? previous->time : outlook_.agent.debriefing.since;
    sentence.line = writer_.write_phrase(
        words_.event,
        {Value(previous == nullptr), Value(in_seconds(episode.time.time_since_epoch())),
         Value(in_seconds(episode.time - before)), Value(episode.place),
         Value(previous == nullptr || previous->place != episode.place),
         count_of(1 + item.repeats.size()), Value(item.same_before.has_value()),
         Value(episode.source), Value(episode.failed)},
        {});
    if (sentence.line.text.empty()) sentence.line = account;
    sentences_.push_back(std::move(sentence));
  }

  /// An account is a whole sentence, but here it goes inside another.
  static Line as_a_clause(Line account) {
    if (account.text.ends_with('.')) account.text.pop_back();
    return account;
  }

  /// She gives each reason once.
  void tell_purpose(const Episode& episode) {
    const auto passage = words_.purposes.find(episode.purpose);
    const auto is_it = [&](const Sentence& told) {
      return told.sort == Part::meant && told.subject == episode.purpose;
    };
    if (passage == words_.purposes.end() || std::ranges::any_of(sentences_, is_it)) return;
    add({Part::meant, {}, {episode.number}, episode.purpose}, passage->second, {});
  }

  void tell_feeling(const RecapItem& item) {
    if (!item.tells_feeling) return;
    const Impression& impression = item.episode.impression;
    Sentence sentence{Part::felt, {}, {item.episode.number}, impression.feeling};
    if (item.felt_before) sentence.memories.push_back(item.felt_before->number);
    add(std::move(sentence), words_.feeling,
        {Value(impression.feeling), Value(impression.weight),
         Value(item.felt_before ? item.felt_before->impression.weight : 0)});
  }

  void tell_state(const Episode& episode, std::size_t state, const Episode* previous) {
    const Symbol name = scenario_.rules.stand_ins.inner_states[state];
    const auto passage = words_.states.find(name);
    if (passage == words_.states.end()) return;
    Sentence sentence{Part::state, {}, {episode.number}, name};
    Frame frame{Value(episode.inner_level(state))};
    if (previous != nullptr) {
      sentence.memories.push_back(previous->number);
      frame[1] = Value(previous->inner_level(state));
      frame[2] = Value(in_seconds(episode.time - previous->time));
      frame[3] = Value(std::ranges::count(sentences_, name, &Sentence::subject) > 0);
    }
    add(std::move(sentence), passage->second, frame);
  }

  const Scenario& scenario_;
  const Script::Recap& words_;
  Scene scene_;
  Outlook outlook_;
  UsedWordings used_;
  Writer writer_;
  std::vector<Sentence> sentences_;
};

}  // namespace

std::vector<Sentence> tell_recap(const Community& community, Symbol role,
                                 std::vector<Episode> candidates) {
  const Debriefing& debriefing = community.agent(role).debriefing;
  const Duration span = debriefing.until - debriefing.since;
  const std::vector<RecapItem> items =
      plan_recap(std::move(candidates), span, community.scenario->rules.stand_ins.orders);
  // She goes through her earlier tellings first, so that this one has other words.
  constexpr std::uint64_t tellings_in_a_cycle = 12;
  Raconteur raconteur(community, role);
  for (std::uint64_t earlier = (debriefing.tellings - 1) % tellings_in_a_cycle; earlier > 0;
       --earlier)
    raconteur.tell(items, span);
  return raconteur.tell(items, span);
}

}  // namespace troupe
