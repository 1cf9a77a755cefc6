#include "memory/records/events.h"

#include <fmt/core.h>

#include "memory/records/codec.h"
#include "memory/records/snapshot.h"

namespace troupe {
namespace {

static_assert(static_cast<int>(Hearing::Result::vague) + 1 == v1::Utterance::RESULT_VAGUE);
static_assert(static_cast<int>(Thought::Sort::experimenting) + 1 ==
              v1::Thought::SORT_EXPERIMENTING);

class EventEncoder {
 public:
  EventEncoder(const Community& community, Time time, v1::Event& message)
      : community_(community), codec_(community), time_(time), message_(message) {}

  void operator()(const event::Narration& body) {
    message_.mutable_narration()->set_text(body.line.text);
    *message_.mutable_narration()->mutable_wording() = codec_.encode(body.line);
  }

  void operator()(const event::Turn& body) {
    v1::Turn& turn = *message_.mutable_turn();
    const Act& act = body.granted_bid().act;
    encode_act(act, body, turn);
    encode_line(body.line, turn);
    const Action& action = codec_.scenario.rules.actions[act.action];
    *turn.mutable_duration() = encode_duration(action.lasts);
    if (action.takes > Duration::zero()) *turn.mutable_takes() = encode_duration(action.takes);
    turn.set_typed(body.typed);
    turn.set_tension(body.tension);
    turn.set_rehearsals(static_cast<std::int32_t>(body.rehearsals));
    turn.set_overridden(body.granted > 0);
    codec_.encode_all(body.bids, *turn.mutable_bids());
  }

  void operator()(const event::Utterance& body) {
    v1::Utterance& utterance = *message_.mutable_utterance();
    utterance.set_role(codec_.text(body.role));
    utterance.set_text(body.text);
    utterance.set_result(
        static_cast<v1::Utterance::Result>(static_cast<int>(body.hearing.result) + 1));
    codec_.encode_all(body.hearing.acts, *utterance.mutable_acts());
  }

  void operator()(const event::Intervention& body) {
    v1::Intervention& intervention = *message_.mutable_intervention();
    intervention.set_arc(codec_.text(body.arc));
    intervention.set_effector(codec_.text(body.effector));
    intervention.set_sort(std::string(effector_sorts[static_cast<std::size_t>(body.sort)]));
    intervention.set_agent(codec_.text(body.who));
    if (body.aim) codec_.encode_aim(*body.aim, intervention);
    codec_.encode_all(body.acts, *intervention.mutable_acts());
    codec_.encode_all(body.facts, *intervention.mutable_facts());
    *intervention.mutable_averted() = codec_.encode(body.averted);
    intervention.set_harm_left(body.harm_left);
  }

  void operator()(const event::MilestoneStep& body) {
    message_.mutable_beat()->set_arc(codec_.text(body.arc));
    message_.mutable_beat()->set_beat(codec_.text(body.name));
    message_.mutable_beat()->set_missed(body.missed);
  }

  void operator()(const Restraint& body) {
    v1::Restraint& restraint = *message_.mutable_restraint();
    *restraint.mutable_act() = codec_.encode(body.act);
    restraint.set_listener(codec_.text(body.listener));
    restraint.set_hurt(body.hurt);
    restraint.set_softened(codec_.text(body.softened));
  }

  void operator()(const event::Resolution& body) {
    encode_act(body.act, body, *message_.mutable_resolution());
  }

  void operator()(const event::Outburst& body) {
    encode_act(body.act, body, *message_.mutable_outburst());
    encode_line(body.line, *message_.mutable_outburst());
    message_.mutable_outburst()->set_motive(codec_.text(body.motive));
  }

  void operator()(const event::Report& body) {
    encode_act(body.act, body, *message_.mutable_report());
  }

  void operator()(const event::Ritual& body) {
    v1::Ritual& ritual = *message_.mutable_ritual();
    encode_act(body.act, body, ritual);
    const v1::Ritual::Stage end =
        body.failed ? v1::Ritual::STAGE_BOTCHED : v1::Ritual::STAGE_COMPLETED;
    ritual.set_stage(body.begins ? v1::Ritual::STAGE_BEGUN : end);
    ritual.set_culture(codec_.text(body.culture));
    if (body.missed) *ritual.mutable_missed() = codec_.encode(*body.missed);
  }

  void operator()(const event::FactsSet& body) {
    codec_.encode_all(body.facts, *message_.mutable_facts_set()->mutable_facts());
  }

  void operator()(const event::Display& body) {
    v1::Display& display = *message_.mutable_display();
    display.set_agent(codec_.text(body.agent));
    encode_line(body.line, display);
    if (!body.emotion) return;
    display.set_emotion(std::string(nature_of(body.emotion->type).name));
    display.set_intensity(body.emotion->intensity);
    display.set_target(codec_.text(body.emotion->target));
  }

  void operator()(const Thought& body) {
    v1::Thought& thought = *message_.mutable_thought();
    thought.set_agent(codec_.text(body.agent));
    thought.set_sort(static_cast<v1::Thought::Sort>(static_cast<int>(body.sort) + 1));
    codec_.encode_aim(body.aim, thought);
    if (body.sort == Thought::Sort::heeded) thought.clear_arguments();
    codec_.encode_all(body.steps, *thought.mutable_steps());
    thought.set_probability(body.probability);
    thought.set_interest(codec_.text(body.interest));
    thought.set_dread(body.dread);
    thought.set_pull(body.pull);
  }

  void operator()(const event::ChapterStart& body) {
    v1::EpisodeStart& start = *message_.mutable_episode_start();
    start.set_episode(codec_.text(body.name));
    codec_.encode(body.cast, *start.mutable_cast());
    codec_.encode_all(body.facts, *start.mutable_facts());
  }

  void operator()(const event::ChapterEnd& body) {
    message_.mutable_episode_end()->set_episode(codec_.text(body.name));
  }

  void operator()(const event::Warning& body) {
    message_.mutable_warning()->set_rule(codec_.text(body.rule));
    message_.mutable_warning()->set_message(describe(community_, body));
  }

  void operator()(const event::Impasse& body) {
    codec_.encode_all(body.bids, *message_.mutable_impasse()->mutable_bids());
  }

  void operator()(const event::Waiting& body) {
    message_.mutable_waiting()->set_role(codec_.text(body.role));
    *message_.mutable_waiting()->mutable_patience() = encode_duration(body.until - time_);
  }

  void operator()(const event::Auction& body) {
    v1::Auction& auction = *message_.mutable_auction();
    auction.set_role(codec_.text(body.role));
    auction.set_id(message_.sequence());
    *auction.mutable_patience() = encode_duration(body.until - time_);
    codec_.encode_all(body.owed, *auction.mutable_owed());
  }

  void operator()(const event::RequestDropped& body) {
    *message_.mutable_request_dropped()->mutable_act() = codec_.encode(body.act);
  }

  void operator()(const event::Arrival& body) {
    message_.mutable_arrival()->set_agent(codec_.text(body.agent));
  }

  void operator()(const event::Handover& body) {
    message_.mutable_handover()->set_role(codec_.text(body.role));
    message_.mutable_handover()->set_played(body.to == Controller::player);
    message_.mutable_handover()->set_program(body.to == Controller::program);
    message_.mutable_handover()->set_stand_in(body.to_stand_in);
  }

  void operator()(const event::Recollection& body) {
    *message_.mutable_recollection() = codec_.encode(body.cue, body.episodes, body.knowledge);
  }

  void operator()(const event::ArcStep& body) {
    const Arc& arc = codec_.scenario.arcs[body.arc];
    v1::ArcStep& step = *message_.mutable_arc_step();
    step.set_arc(codec_.text(arc.name));
    step.set_from_state(codec_.text(arc.states[body.from].name));
    step.set_to_state(codec_.text(arc.states[body.to].name));
  }

  void operator()(const event::Ending& /*body*/) {
    message_.mutable_ending()->set_arc_completed(arcs_completed(community_));
    message_.mutable_ending()->set_state_hash(state_hash(community_));
  }

 private:
  template <typename Message>
  void encode_act(const Act& act, const event::Aftermath& aftermath, Message& message) const {
    *message.mutable_act() = codec_.encode(act);
    message.set_failed(aftermath.failed);
    message.set_result(aftermath.result.text);
    if (aftermath.result.wording != nullptr)
      *message.mutable_result_wording() = codec_.encode(aftermath.result);
    codec_.encode_all(aftermath.facts, *message.mutable_facts());
    codec_.encode_all(aftermath.relations, *message.mutable_relation_changes());
    codec_.encode_all(aftermath.emotions, *message.mutable_emotions());
    codec_.encode_all(aftermath.drives, *message.mutable_drive_changes());
  }

  template <typename Message>
  void encode_line(const Line& line, Message& message) const {
    message.set_line(line.text);
    message.set_narrated(line.narrated);
    if (line.wording != nullptr) *message.mutable_wording() = codec_.encode(line);
  }

  const Community& community_;
  Codec codec_;
  Time time_;
  v1::Event& message_;
};

}  // namespace

records::Event encode_event(const Community& community, const Event& event) {
  const Codec codec(community);
  records::Event record;
  record.set_for_everyone(event.audience.everyone);
  codec.encode(event.audience.roles, *record.mutable_audience());
  v1::Event& message = *record.mutable_event();
  message.set_sequence(static_cast<std::int64_t>(event.sequence));
  message.set_turn_number(static_cast<std::int64_t>(event.turn));
  *message.mutable_time() = encode_time(event.time);
  message.set_place(codec.text(event.place));
  std::visit(EventEncoder(community, event.time, message), event.body);
  return record;
}

std::string describe(const Community& community, const event::Warning& warning) {
  const std::string& rule = community.directory->text(warning.rule);
  const std::string& agent = community.directory->text(warning.agent);
  switch (warning.ending.value_or(Thought::Sort{})) {
    case Thought::Sort::going_in_circles:
      return fmt::format(
          R"({} has given up the goal "{}", since plan after plan brought it no nearer)", agent,
          rule);
    case Thought::Sort::no_plan:
      return fmt::format(R"({} has no plan for the goal "{}", and has never had one)", agent, rule);
    case Thought::Sort::budget_spent:
      return fmt::format(
          "{} ran out of budget in planning for the goal \"{}\": narrow its \"by\", or raise "
          "planner.nodes or planner.acts",
          agent, rule);
    default:
      return fmt::format(
          "outbursts keep setting each other off, and were stopped after {} at the motive \"{}\"",
          community.scenario->rules.settings.outbursts, rule);
  }
}

}  // namespace troupe
