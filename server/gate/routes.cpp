#include "server/gate/routes.h"

#include <map>

#include <fmt/core.h>

#include "memory/store/digest.h"
#include "server/host/host.h"

namespace troupe {
namespace {

using google::protobuf::Empty;
using Rank = Caller::Rank;

void confine_name(const Caller& caller, const std::string& name, const char* field) {
  const std::string community = std::string(community_prefix) + caller.community;
  const std::string agent = community + "/agents/" + caller.role;
  if (name == community || (caller.rank == Rank::player && name == agent)) return;
  throw Failure(Code::permission_denied, field,
                "this token is only for " + (caller.rank == Rank::player ? agent : community));
}

/// It goes by the names of fields, which mean the same in every request.
template <typename Request>
void confine(const Caller& caller, Route::Message& message) {
  auto& request = static_cast<Request&>(message);
  if constexpr (requires { request.name(); }) {
    confine_name(caller, request.name(), "name");
  } else {
    confine_name(caller, request.parent(), "parent");
  }
  if constexpr (requires { request.role(); }) {
    if (!request.role().empty() && request.role() != caller.role)
      throw Failure(Code::permission_denied, "role", "this token is not for that role");
    request.set_role(caller.role);
  }
  if constexpr (requires { request.spectator(); }) {
    if (request.spectator() && caller.rank == Rank::player)
      throw Failure(Code::permission_denied, "spectator", "a player sees only what her role does");
    request.set_spectator(caller.rank == Rank::spectator);
  }
  if constexpr (requires { request.request_id(); }) {
    // Her ids are her own, so that she can neither use up another's nor get his responses.
    check_request_id(request.request_id());
    if (!request.request_id().empty())
      request.set_request_id("role/" + digest_of(caller.role + "/" + request.request_id()));
  }
}

using Entry = std::pair<const google::protobuf::Descriptor* const, Route>;

template <typename Request, typename Response>
Entry for_admin() {
  const auto call =
      [](Host& host, const Route::Message& request, Route::Message& response,
         Done done) {  // NOLINT(performance-unnecessary-value-param): most calls keep it.
        host.call(static_cast<const Request&>(request), static_cast<Response&>(response),
                  std::move(done));
      };
  return {Request::descriptor(), {.call = call}};
}

template <typename Request, typename Response>
Entry open_to(Rank rank, double cost = 1) {
  return {Request::descriptor(),
          {rank, cost, confine<Request>, for_admin<Request, Response>().second.call}};
}

}  // namespace

const google::protobuf::ServiceDescriptor& api_service() {
  return *v1::JoinRequest::descriptor()->file()->service(0);
}

const Route& route_for(const google::protobuf::MethodDescriptor& method) {
  constexpr double cost_of_training = 40;
  static const std::map<const google::protobuf::Descriptor*, Route> routes{
      {v1::WatchEventsRequest::descriptor(), {Rank::spectator, 1, confine<v1::WatchEventsRequest>}},
      open_to<v1::ListEventsRequest, v1::ListEventsResponse>(Rank::spectator),
      open_to<v1::FilmSceneRequest, v1::Scene>(Rank::spectator),

      open_to<v1::GetCommunityRequest, v1::Community>(Rank::player),
      open_to<v1::GetAgentRequest, v1::Agent>(Rank::player),
      open_to<v1::ListMemoriesRequest, v1::ListMemoriesResponse>(Rank::player),
      open_to<v1::ListKnowledgeRequest, v1::ListKnowledgeResponse>(Rank::player),
      open_to<v1::JoinRequest, v1::JoinResponse>(Rank::player),
      open_to<v1::ListMovesRequest, v1::ListMovesResponse>(Rank::player),
      open_to<v1::ActRequest, v1::ActResponse>(Rank::player),
      open_to<v1::SayRequest, v1::SayResponse>(Rank::player),
      open_to<v1::PlaceBidRequest, v1::PlaceBidResponse>(Rank::player),
      open_to<v1::LeaveRequest, v1::LeaveResponse>(Rank::player),
      open_to<v1::GetQuestionnaireRequest, v1::Questionnaire>(Rank::player),
      open_to<v1::AnswerQuestionnaireRequest, v1::StandIn>(Rank::player, cost_of_training),
      open_to<v1::InstructStandInRequest, v1::StandIn>(Rank::player),
      open_to<v1::TellRecapRequest, v1::Recap>(Rank::player),

      for_admin<v1::CreateCommunityRequest, v1::Community>(),
      for_admin<v1::ListCommunitiesRequest, v1::ListCommunitiesResponse>(),
      for_admin<v1::DeleteCommunityRequest, Empty>(),
      for_admin<v1::StepCommunityRequest, v1::StepCommunityResponse>(),
      for_admin<v1::PassTimeRequest, v1::PassTimeResponse>(),
      for_admin<v1::ReportEventRequest, v1::ReportEventResponse>(),
      for_admin<v1::ReportOutcomeRequest, v1::ReportOutcomeResponse>(),
      for_admin<v1::SetFactsRequest, v1::SetFactsResponse>(),
      for_admin<v1::ListStoriesRequest, v1::ListStoriesResponse>(),
      for_admin<v1::GetDramaModelRequest, v1::DramaModel>(),
      for_admin<v1::ListRelationsRequest, v1::ListRelationsResponse>(),
      for_admin<v1::GetAgentHistoryRequest, v1::AgentHistory>(),
      for_admin<v1::ExplainTurnRequest, v1::Explanation>(),
      for_admin<v1::ExplainOmissionRequest, v1::Explanation>(),
      for_admin<v1::ForkCommunityRequest, v1::Community>(),
      for_admin<v1::ExportCommunityRequest, v1::ExportCommunityResponse>(),
      for_admin<v1::ImportCommunityRequest, v1::Community>(),
      for_admin<v1::PatchCommunityRequest, v1::PatchCommunityResponse>(),
      for_admin<v1::EraseTypedTextRequest, v1::EraseTypedTextResponse>(),
      for_admin<v1::CreateTokenRequest, v1::Token>(),
      for_admin<v1::ListTokensRequest, v1::ListTokensResponse>(),
      for_admin<v1::RevokeTokenRequest, Empty>()};
  return routes.at(method.input_type());
}

}  // namespace troupe
