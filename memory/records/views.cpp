#include "memory/records/views.h"

#include <algorithm>

namespace troupe {
namespace {

template <typename Message>
using Repeated = google::protobuf::RepeatedPtrField<Message>;

template <typename Message, typename Owner>
void keep_own(Repeated<Message>& field, const Owner& owner, const std::string& role) {
  const auto anothers = [&](const Message& each) { return std::invoke(owner, each) != role; };
  field.erase(std::remove_if(field.begin(), field.end(), anothers), field.end());
}

/// For any event that tells what an act did to minds.
template <typename Message>
void keep_own_mind(Message& message, const std::string& role) {
  keep_own(*message.mutable_relation_changes(), &v1::RelationChange::owner, role);
  keep_own(*message.mutable_emotions(), &v1::Emotion::agent, role);
  keep_own(*message.mutable_drive_changes(), &v1::DriveChange::agent, role);
}

/// A bidder learns who else bid. They come by name, since their order would give a verdict away.
void keep_own_bid(Repeated<v1::Bid>& bids, const std::string& role) {
  if (!bids.empty() && bids.rbegin()->second_choice()) bids.RemoveLast();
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

/// Whether it can be seen from outside any mind. Kinds that are added later are not, until listed.
bool is_on_stage(const records::Event& record) {
  switch (record.event().kind_case()) {
    case v1::Event::kNarration:
    case v1::Event::kTurn:
    case v1::Event::kResolution:
    case v1::Event::kOutburst:
    case v1::Event::kRitual:
    case v1::Event::kReport:
    case v1::Event::kWaiting:
    case v1::Event::kArrival:
    case v1::Event::kDisplay:
    case v1::Event::kUtterance:
    case v1::Event::kEpisodeStart:
    case v1::Event::kEpisodeEnd:
    case v1::Event::kEnding:
      return record.for_everyone() || !record.audience().empty();
    default:
      return false;
  }
}

}  // namespace

std::optional<v1::Event> view_event(const records::Event& record, const Onlooker& onlooker) {
  const std::string& role = onlooker.role;
  if (onlooker.is_the_game()) return record.event();
  const bool is_seen = onlooker.is_spectator ? is_on_stage(record)
                                             : record.for_everyone() ||
                                                   std::ranges::count(record.audience(), role) > 0;
  if (!is_seen) return std::nullopt;
  v1::Event event = record.event();
  if (event.has_turn()) {
    event.mutable_turn()->clear_overridden();
    event.mutable_turn()->clear_tension();
    event.mutable_turn()->clear_rehearsals();
    keep_own_bid(*event.mutable_turn()->mutable_bids(), role);
    keep_own_mind(*event.mutable_turn(), role);
  }
  if (event.has_outburst()) {
    if (event.outburst().act().actor() != role) event.mutable_outburst()->clear_motive();
    keep_own_mind(*event.mutable_outburst(), role);
  }
  if (event.has_ritual()) {
    event.mutable_ritual()->clear_missed();
    keep_own_mind(*event.mutable_ritual(), role);
  }
  if (event.has_resolution()) keep_own_mind(*event.mutable_resolution(), role);
  if (event.has_report()) keep_own_mind(*event.mutable_report(), role);
  return event;
}

}  // namespace troupe
