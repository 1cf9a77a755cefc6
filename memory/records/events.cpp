#include "memory/records/events.h"

#include <algorithm>
#include <cmath>

#include "memory/records/codec.h"
#include "memory/records/snapshot.h"

namespace troupe {
namespace {

template <typename Message>
using Repeated = google::protobuf::RepeatedPtrField<Message>;

static_assert(static_cast<int>(Verdict::Finding::acceptable) == v1::Verdict::FINDING_ACCEPTABLE &&
              static_cast<int>(Verdict::Finding::forbidden) == v1::Verdict::FINDING_FORBIDDEN);

class EventEncoder {
 public:
  EventEncoder(const Community& community, Time time, v1::Event& message)
      : community_(community), codec_(community), time_(time), message_(message) {}

  void operator()(const event::Narration& body) {
    message_.mutable_narration()->set_text(body.text);
  }

  void operator()(const event::Turn& body) {
    v1::Turn& turn = *message_.mutable_turn();
    const Act& act = body.bids[body.granted].act;
    *turn.mutable_act() = codec_.encode(act);
    turn.set_line(body.line.text);
    turn.set_narrated(body.line.narrated);
    *turn.mutable_duration() = encode_duration(codec_.scenario.rules.actions[act.action].lasts);
    turn.set_overridden(body.granted > 0);
    encode_bids(body.bids, *turn.mutable_bids());
    codec_.encode_all(body.facts, *turn.mutable_facts());
    encode_changes(body.relations, *turn.mutable_relation_changes());
  }

  void operator()(const event::Resolution& body) {
    v1::Resolution& resolution = *message_.mutable_resolution();
    *resolution.mutable_act() = codec_.encode(body.act);
    resolution.set_failed(body.failed);
    codec_.encode_all(body.facts, *resolution.mutable_facts());
    encode_changes(body.relations, *resolution.mutable_relation_changes());
  }

  void operator()(const event::Impasse& body) {
    encode_bids(body.bids, *message_.mutable_impasse()->mutable_bids());
  }

  void operator()(const event::Waiting& body) {
    message_.mutable_waiting()->set_role(codec_.text(body.role));
    *message_.mutable_waiting()->mutable_patience() = encode_duration(body.until - time_);
  }

  void operator()(const event::RequestDropped& body) {
    *message_.mutable_request_dropped()->mutable_act() = codec_.encode(body.act);
  }

  void operator()(const event::Arrival& body) {
    message_.mutable_arrival()->set_agent(codec_.text(body.agent));
  }

  void operator()(const event::Handover& body) {
    message_.mutable_handover()->set_role(codec_.text(body.role));
    message_.mutable_handover()->set_played(body.to_player);
  }

  void operator()(const event::Recollection& body) {
    *message_.mutable_recollection() = codec_.encode(body.cue, body.episodes);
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
  void encode_bids(std::span<const Bid> bids, Repeated<v1::Bid>& field) const {
    for (const Bid& bid : bids) {
      v1::Bid& message = *field.Add();
      message.set_bidder(codec_.text(bid.act.actor));
      *message.mutable_act() = codec_.encode(bid.act);
      message.set_motive(codec_.text(bid.motive));
      message.set_urge(bid.urge);
      message.set_frustration(bid.frustration);
      message.set_amount(bid.amount);
      message.set_privileged(bid.privileged);
      if (bid.verdict.finding == Verdict::Finding::not_rehearsed) continue;
      v1::Verdict& verdict = *message.mutable_verdict();
      verdict.set_finding(static_cast<v1::Verdict::Finding>(bid.verdict.finding));
      verdict.set_harm(bid.verdict.harm);
      verdict.set_arc(codec_.text(bid.verdict.arc));
      verdict.set_rule(codec_.text(bid.verdict.rule));
    }
  }

  void encode_changes(std::span<const RelationChange> changes,
                      Repeated<v1::RelationChange>& field) const {
    for (const RelationChange& change : changes) {
      v1::RelationChange& message = *field.Add();
      message.set_relation(codec_.text(change.relation));
      message.set_owner(codec_.text(change.owner));
      message.set_toward(codec_.text(change.toward));
      message.set_before(change.before);
      message.set_after(change.after);
      message.set_level(std::llround(change.after));
      message.set_unexpected(change.unexpected());
    }
  }

  const Community& community_;
  Codec codec_;
  Time time_;
  v1::Event& message_;
};

void keep_own_changes(Repeated<v1::RelationChange>& changes, const std::string& role) {
  const auto anothers = [&](const v1::RelationChange& change) { return change.owner() != role; };
  changes.erase(std::remove_if(changes.begin(), changes.end(), anothers), changes.end());
}

/// A bidder learns who else bid. They come by name, since their order would give a verdict away.
void keep_own_bid(Repeated<v1::Bid>& bids, const std::string& role) {
  if (std::ranges::count(bids, role, &v1::Bid::bidder) == 0) return bids.Clear();
  for (v1::Bid& bid : bids) {
    bid.clear_verdict();
    if (bid.bidder() == role) continue;
    v1::Bid name_only;
    name_only.set_bidder(bid.bidder());
    bid = name_only;
  }
  std::sort(
      bids.pointer_begin(), bids.pointer_end(),
      [](const v1::Bid* left, const v1::Bid* right) { return left->bidder() < right->bidder(); });
}

}  // namespace

records::Event encode_event(const Community& community, const Event& event) {
  const Codec codec(community);
  records::Event record;
  record.set_for_everyone(event.audience.everyone);
  codec.encode(event.audience.roles, *record.mutable_audience());
  v1::Event& message = *record.mutable_event();
  message.set_sequence(static_cast<std::int64_t>(event.sequence));
  message.set_turn_number(static_cast<std::int64_t>(event.turn));
  *message.mutable_time() = encode_duration(event.time.time_since_epoch());
  message.set_place(codec.text(event.place));
  std::visit(EventEncoder(community, event.time, message), event.body);
  return record;
}

std::optional<v1::Event> view_event(const records::Event& record, const std::string& role) {
  if (role.empty()) return record.event();
  if (!record.for_everyone() && std::ranges::count(record.audience(), role) == 0) {
    return std::nullopt;
  }
  v1::Event event = record.event();
  if (event.has_turn()) {
    event.mutable_turn()->clear_overridden();
    keep_own_bid(*event.mutable_turn()->mutable_bids(), role);
    keep_own_changes(*event.mutable_turn()->mutable_relation_changes(), role);
  }
  if (event.has_resolution()) {
    keep_own_changes(*event.mutable_resolution()->mutable_relation_changes(), role);
  }
  return event;
}

}  // namespace troupe
