#include "agents/explanation/chronicle.h"

#include <algorithm>

namespace troupe {

const Act* act_in(const Event& event) {
  return std::visit(
      []<typename Body>(const Body& body) -> const Act* {
        if constexpr (std::is_same_v<Body, event::Turn>) {
          return &body.granted_bid().act;
        } else if constexpr (std::is_base_of_v<event::Aftermath, Body>) {
          return &body.act;
        } else {
          return nullptr;
        }
      },
      event.body);
}

const event::Aftermath* aftermath_in(const Event& event) {
  return std::visit(
      []<typename Body>(const Body& body) -> const event::Aftermath* {
        if constexpr (std::is_base_of_v<event::Aftermath, Body>) {
          return &body;
        } else {
          return nullptr;
        }
      },
      event.body);
}

void Chronicle::follow(const Community& community, std::span<const Event> events,
                       std::span<const TracedAuction> auctions,
                       const std::function<void(const Moment&)>& look) {
  if (scenario_ != community.scenario) *this = {};
  scenario_ = community.scenario;
  const auto note_up_to = [&](std::uint64_t sequence, std::span<const Event>& rest) {
    for (; !rest.empty() && rest.front().sequence <= sequence; rest = rest.subspan(1))
      note(rest.front());
  };
  for (std::size_t index = 0; index < auctions.size(); ++index) {
    const auto& [before, place, after_remedy] = auctions[index];
    note_up_to(before.events, events);
    const std::uint64_t last =
        index + 1 < auctions.size() ? auctions[index + 1].before.events : community.events;
    const std::span<const Event> its_own = events.first(last - before.events);
    const Community& at_bids = after_remedy ? *after_remedy : before;
    note_up_to(at_bids.events, events);
    const event::Turn* turn = nullptr;
    for (const Event& event : its_own) {
      if (const auto* played = std::get_if<event::Turn>(&event.body)) turn = played;
    }
    look({*this, at_bids, place, its_own, turn});
  }
  note_up_to(community.events, events);
}

Cause Chronicle::last_change(Symbol who, const FactKey& key) const {
  const Cause own = find(beliefs_, holding(who, key));
  const Cause common = find(beliefs_, holding({}, key));
  return own && (!common || own->sequence > common->sequence) ? own : common;
}

std::vector<Chronicle::Turning> Chronicle::course_of(Symbol who, const Aim& aim) const {
  const Pursuit pursuit{who, aim.goal, aim.arguments};
  std::vector<Turning> course = find(courses_, pursuit);
  if (const Turning advice = find(advice_, std::pair(who, aim.goal)); advice.thought)
    course.push_back(advice);
  if (const Cause lever = find(levers_, pursuit)) course.push_back({lever});
  return course;
}

void Chronicle::note(const Event& event) {
  const Cause cause = std::make_shared<const Event>(event);
  if (const Act* act = act_in(event)) {
    note_act(cause, *act, *aftermath_in(event));
  } else if (const auto* thought = std::get_if<Thought>(&event.body)) {
    note_thought(cause, *thought);
  } else if (const auto* setting = std::get_if<event::FactsSet>(&event.body)) {
    note_facts(cause, setting->facts);
  } else if (const auto* start = std::get_if<event::ChapterStart>(&event.body)) {
    note_facts(cause, start->facts);
    for (const Symbol role : start->cast) witnessed_[role] = cause;
  } else if (std::holds_alternative<event::Arrival>(event.body)) {
    for (const Symbol role : event.audience.roles) witnessed_[role] = cause;
  } else if (const auto* utterance = std::get_if<event::Utterance>(&event.body)) {
    if (utterance->hearing.result == Hearing::Result::understood) typed_[utterance->role] = cause;
  } else if (const auto* recollection = std::get_if<event::Recollection>(&event.body)) {
    for (const Episode& episode : recollection->episodes)
      recalls_[{episode.owner, episode.number}] = cause;
  } else if (const auto* lever = std::get_if<event::Intervention>(&event.body)) {
    if (lever->aim) levers_[{lever->who, lever->aim->goal, lever->aim->arguments}] = cause;
    for (const Fact& fact : lever->facts) beliefs_[holding(lever->who, fact.key)] = cause;
  }
}

void Chronicle::note_act(const Cause& cause, const Act& act, const event::Aftermath& aftermath) {
  acts_[act] = cause;
  for (const Symbol role : cause->audience.roles) witnessed_[role] = cause;
  note_facts(cause, aftermath.facts);
  for (const auto& [agent, reaction, key] : aftermath.workings.inferences)
    beliefs_[holding(agent, key)] = cause;
  const std::vector<Predicate>& predicates = scenario_->rules.vocabulary.predicates;
  for (const RelationChange& change : aftermath.relations) {
    const auto relation =
        std::ranges::find(predicates, change.relation, &Predicate::name) - predicates.begin();
    beliefs_[holding(change.owner, {static_cast<std::uint32_t>(relation),
                                    {change.owner, change.toward}})] = cause;
  }
  for (const auto& [agent, emotion] : aftermath.emotions) {
    if (emotion.cause) emotions_[{agent, emotion.type, emotion.target}] = cause;
  }
  for (const DriveChange& change : aftermath.drives) {
    if (change.after < change.before) drives_[{change.agent, change.drive}] = cause;
  }
}

void Chronicle::note_facts(const Cause& cause, std::span<const Fact> facts) {
  for (const Fact& fact : facts) {
    if (cause->audience.everyone) beliefs_[holding({}, fact.key)] = cause;
    for (const Symbol role : cause->audience.roles) beliefs_[holding(role, fact.key)] = cause;
  }
}

void Chronicle::note_thought(const Cause& cause, const Thought& thought) {
  const Turning turning{cause, last_witnessed_by(thought.agent)};
  if (thought.sort == Thought::Sort::heeded) {
    advice_[{thought.agent, thought.aim.goal}] = turning;
    return;
  }
  std::vector<Turning>& course = courses_[{thought.agent, thought.aim.goal, thought.aim.arguments}];
  // Only the latest of each sort still bears on what she does.
  std::erase_if(course, [&](const Turning& earlier) {
    return thought.sort == Thought::Sort::adopted ||
           std::get<Thought>(earlier.thought->body).sort == thought.sort;
  });
  course.push_back(turning);
}

}  // namespace troupe
