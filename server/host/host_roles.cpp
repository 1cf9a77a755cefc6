// The host's calls about one member of a cast.
#include "agents/community/player.h"
#include "memory/records/codec.h"
#include "memory/records/resources.h"
#include "memory/records/views.h"
#include "server/host/host.h"

namespace troupe {
namespace {

/// Returns the sequence number of the handover, which is the first event that the input causes.
std::int64_t hand_over(Resident& resident, Input input) {
  return resident.take(std::move(input)).events.front().event().sequence();
}

Symbol role_of(Resident& resident, const AgentName& name, const char* field) {
  return role_in(resident.session().community(), name.role, field);
}

void check_bid(const v1::PlaceBidRequest& request) {
  if (request.auction_id() < 0)
    throw Failure(Code::invalid_argument, "auction_id", "it is negative");
  if (!request.has_act()) {
    if (request.urge() == 0 && request.line().empty()) return;
    throw Failure(Code::invalid_argument, "act", "it is missing; a pass has no urge and no line");
  }
  const bool is_in_range = request.urge() > 0 && request.urge() <= 1;
  if (!is_in_range)
    throw Failure(Code::invalid_argument, "urge", "it must be above 0, and 1 at most");
  if (const Illegibility fault = illegibility_of(request.line());
      !request.line().empty() && fault != Illegibility::none)
    throw Failure(Code::invalid_argument, "line", describe(fault));
}

}  // namespace

void Host::call(const v1::GetAgentRequest& request, v1::Agent& response, Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  submit(name.community, "name", request, response, std::move(done), [&, name](Resident& resident) {
    const Symbol role = role_of(resident, name, "name");
    response = describe_agent(resident.session().community(), role, resident.now());
    response.set_name(request.name());
  });
}

void Host::call(const v1::JoinRequest& request, v1::JoinResponse& response, Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  submit(name.community, "name", request, response, std::move(done), [&, name](Resident& resident) {
    response.set_sequence(hand_over(
        resident, input::Join{role_of(resident, name, "name"),
                              request.program() ? Controller::program : Controller::player}));
  });
}

void Host::call(const v1::ListMovesRequest& request, v1::ListMovesResponse& response, Done done) {
  const AgentName name = agent_name_in(request.parent(), "parent");
  const std::int64_t size = page_size_in(request.page_size());
  const auto first = static_cast<std::size_t>(position_in(request.page_token()));
  submit(name.community, "parent", request, response, std::move(done),
         [&, name, size, first](Resident& resident) {
           const Community& community = resident.session().community();
           const Codec codec(community);
           const std::vector<OpenMove> moves =
               open_moves(community, role_of(resident, name, "parent"));
           for (std::size_t index = first; index < moves.size(); ++index) {
             if (response.moves_size() == size) {
               return response.set_next_page_token(std::to_string(index));
             }
             v1::Move& move = *response.add_moves();
             *move.mutable_act() = codec.encode(moves[index].act);
             const Line& label = moves[index].label;
             move.set_label(label.text);
             if (!label.wording->id.empty()) *move.mutable_wording() = codec.encode(label);
             move.set_reply(moves[index].is_reply);
             codec.encode(moves[index].manners, *move.mutable_manners());
           }
         });
}

void Host::call(const v1::ActRequest& request, v1::ActResponse& response, Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  submit(name.community, "name", request, response, std::move(done), [&, name](Resident& resident) {
    const Act act =
        act_in(resident.session().community(), role_of(resident, name, "name"), request.act());
    response.set_last_sequence(resident.take_and_play_on(input::Request{act}));
  });
}

void Host::call(const v1::SayRequest& request, v1::SayResponse& response, Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  submit(name.community, "name", request, response, std::move(done), [&, name](Resident& resident) {
    const Changes& changes =
        resident.take(input::Say{role_of(resident, name, "name"), request.text()});
    for (const records::Event& record : changes.events) {
      if (record.event().has_utterance())
        *response.mutable_utterance() = record.event().utterance();
      if (auto event = view_event(record, {name.role})) *response.add_events() = std::move(*event);
    }
  });
}

void Host::call(const v1::PlaceBidRequest& request, v1::PlaceBidResponse& response, Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  check_bid(request);
  submit(name.community, "name", request, response, std::move(done), [&, name](Resident& resident) {
    input::Offer offer{role_of(resident, name, "name"),
                       static_cast<std::uint64_t>(request.auction_id())};
    if (offer.call != 0 && resident.session().community().ended)
      fail(Refusal{Refusal::Reason::auction_closed});
    if (request.has_act())
      offer.tender = {act_in(resident.session().community(), offer.role, request.act()),
                      request.urge(), request.line()};
    resident.take(std::move(offer));
  });
}

void Host::call(const v1::LeaveRequest& request, v1::LeaveResponse& response, Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  submit(name.community, "name", request, response, std::move(done), [&, name](Resident& resident) {
    response.set_sequence(hand_over(resident, input::Leave{role_of(resident, name, "name")}));
  });
}

}  // namespace troupe
