// The part of the codec that writes what goes with a turn: bids, verdicts, wordings and changes.
#include <cmath>

#include "memory/records/codec.h"

namespace troupe {
namespace {

static_assert(static_cast<int>(Verdict::Finding::acceptable) == v1::Verdict::FINDING_ACCEPTABLE &&
              static_cast<int>(Verdict::Finding::missed_milestone) ==
                  v1::Verdict::FINDING_MISSED_BEAT);

v1::Wording encode_wording(const Codec& codec, const Wording& wording,
                           std::span<const Filling> fillings) {
  v1::Wording message;
  message.set_id(wording.id);
  for (const Filling& filling : fillings) {
    v1::Wording::Slot& slot = *message.add_slots();
    slot.set_name(filling.slot->name);
    slot.set_text(filling.text);
    codec.encode(filling.names, *slot.mutable_names());
    if (filling.number) slot.set_number(*filling.number);
    if (filling.phrase != nullptr) {
      *slot.mutable_phrase() = encode_wording(codec, *filling.phrase, filling.fillings);
    }
  }
  return message;
}

}  // namespace

v1::Wording Codec::encode(const Line& line) const {
  return encode_wording(*this, *line.wording, line.fillings);
}

v1::Verdict Codec::encode(const Verdict& verdict) const {
  v1::Verdict message;
  message.set_finding(static_cast<v1::Verdict::Finding>(verdict.finding));
  message.set_harm(verdict.harm);
  message.set_arc(text(verdict.arc));
  message.set_rule(text(verdict.rule));
  message.set_turns_ahead(static_cast<std::int32_t>(verdict.turns_ahead));
  return message;
}

v1::Bid Codec::encode(const Bid& bid) const {
  v1::Bid message;
  message.set_bidder(text(bid.act.actor));
  *message.mutable_act() = encode(bid.act);
  message.set_motive(text(bid.motive));
  message.set_urge(bid.urge);
  message.set_frustration(bid.frustration);
  message.set_amount(bid.amount);
  message.set_privileged(bid.privileged);
  message.set_remote(bid.remote);
  message.set_planned(bid.planned);
  message.set_second_choice(bid.second_choice);
  if (bid.emotion) message.set_emotion(std::string(nature_of(bid.emotion->type).name));
  if (bid.verdict.finding != Verdict::Finding::not_rehearsed)
    *message.mutable_verdict() = encode(bid.verdict);
  return message;
}

v1::RelationChange Codec::encode(const RelationChange& change) const {
  v1::RelationChange message;
  message.set_relation(text(change.relation));
  message.set_owner(text(change.owner));
  message.set_toward(text(change.toward));
  message.set_before(change.before);
  message.set_after(change.after);
  message.set_level(std::llround(change.after));
  message.set_unexpected(change.unexpected());
  return message;
}

}  // namespace troupe
