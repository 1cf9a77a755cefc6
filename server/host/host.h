// Runs communities, and answers the API's calls whatever transport they came by.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include <google/protobuf/empty.pb.h>

#include "memory/session/replay.h"
#include "server/host/limits.h"
#include "server/host/requests.h"
#include "server/host/resident.h"
#include "server/host/tally.h"
#include "server/host/watch.h"
#include "troupe/v1/troupe_service.pb.h"

namespace troupe {

struct HostOptions {
  unsigned threads = 1;
  Clock* clock = nullptr;  ///< With none, the real one.
  Retention retention;
  Limits limits;
  std::string shard;  ///< If set, the id of each new community starts with it and a hyphen.
};

/// It does not ask who is calling: that is for the gate. Each call may come from any thread. It
/// either throws at once, or calls `done` later. Its request and response must live until then.
class Host {
 public:
  /// Opens the database, and takes up the live communities in it.
  explicit Host(const std::filesystem::path& database, HostOptions options = {});
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;

  /// Calls that are still queued are dropped, and watches must be gone already.
  ~Host();

  // In host_communities.cpp.
  void call(const v1::CreateCommunityRequest& request, v1::Community& response, Done done);
  void call(const v1::GetCommunityRequest& request, v1::Community& response, Done done);
  void call(const v1::ListCommunitiesRequest& request, v1::ListCommunitiesResponse& response,
            const Done& done);
  void call(const v1::DeleteCommunityRequest& request, google::protobuf::Empty& response,
            Done done);
  void call(const v1::StepCommunityRequest& request, v1::StepCommunityResponse& response,
            Done done);
  void call(const v1::ListEventsRequest& request, v1::ListEventsResponse& response, Done done);
  std::shared_ptr<Watch> watch(const v1::WatchEventsRequest& request,
                               std::function<void()> check = {});

  // In host_roles.cpp.
  void call(const v1::GetAgentRequest& request, v1::Agent& response, Done done);
  void call(const v1::JoinRequest& request, v1::JoinResponse& response, Done done);
  void call(const v1::ListMovesRequest& request, v1::ListMovesResponse& response, Done done);
  void call(const v1::ActRequest& request, v1::ActResponse& response, Done done);
  void call(const v1::SayRequest& request, v1::SayResponse& response, Done done);
  void call(const v1::PlaceBidRequest& request, v1::PlaceBidResponse& response, Done done);
  void call(const v1::LeaveRequest& request, v1::LeaveResponse& response, Done done);

  // In host_stand_ins.cpp.
  void call(const v1::GetQuestionnaireRequest& request, v1::Questionnaire& response, Done done);
  void call(const v1::AnswerQuestionnaireRequest& request, v1::StandIn& response, Done done);
  void call(const v1::InstructStandInRequest& request, v1::StandIn& response, Done done);
  void call(const v1::TellRecapRequest& request, v1::Recap& response, Done done);

  // In host_memories.cpp.
  void call(const v1::ListMemoriesRequest& request, v1::ListMemoriesResponse& response, Done done);
  void call(const v1::ListKnowledgeRequest& request, v1::ListKnowledgeResponse& response,
            Done done);

  // In host_reports.cpp.
  void call(const v1::ReportEventRequest& request, v1::ReportEventResponse& response, Done done);
  void call(const v1::ReportOutcomeRequest& request, v1::ReportOutcomeResponse& response,
            Done done);
  void call(const v1::SetFactsRequest& request, v1::SetFactsResponse& response, Done done);
  void call(const v1::PassTimeRequest& request, v1::PassTimeResponse& response, Done done);

  // In host_cinema.cpp.
  void call(const v1::FilmSceneRequest& request, v1::Scene& response, Done done);

  // In host_inspection.cpp.
  void call(const v1::ListStoriesRequest& request, v1::ListStoriesResponse& response, Done done);
  void call(const v1::GetDramaModelRequest& request, v1::DramaModel& response, Done done);
  void call(const v1::ListRelationsRequest& request, v1::ListRelationsResponse& response,
            Done done);

  // In host_replays.cpp.
  void call(const v1::GetAgentHistoryRequest& request, v1::AgentHistory& response, Done done);
  void call(const v1::ExplainTurnRequest& request, v1::Explanation& response, Done done);
  void call(const v1::ExplainOmissionRequest& request, v1::Explanation& response, Done done);
  void call(const v1::ForkCommunityRequest& request, v1::Community& response, Done done);

  // In host_upkeep.cpp.
  void call(const v1::ExportCommunityRequest& request, v1::ExportCommunityResponse& response,
            Done done);
  void call(const v1::ImportCommunityRequest& request, v1::Community& response, Done done);
  void call(const v1::PatchCommunityRequest& request, v1::PatchCommunityResponse& response,
            Done done);
  void call(const v1::EraseTypedTextRequest& request, v1::EraseTypedTextResponse& response,
            Done done);

  // In host_tokens.cpp.
  void call(const v1::CreateTokenRequest& request, v1::Token& response, Done done);
  void call(const v1::ListTokensRequest& request, v1::ListTokensResponse& response, Done done);
  void call(const v1::RevokeTokenRequest& request, google::protobuf::Empty& response, Done done);

  [[nodiscard]] const Store& store() const { return store_; }
  [[nodiscard]] const Limits& limits() const { return options_.limits; }
  [[nodiscard]] const Clock& clock() const { return clock_; }
  Metrics& metrics() { return metrics_; }

  /// From now on, a call that has not begun fails, so that a backlog does not hold up a stop.
  void give_up() { is_giving_up_ = true; }

  /// How many communities are in memory.
  [[nodiscard]] std::size_t residents() const;

 private:
  std::shared_ptr<Resident> resident(const std::string& id);
  void unload_idle_residents();
  Compile compiler();

  // In host_communities.cpp.
  [[nodiscard]] std::string new_id(const std::string& asked, const std::string& request_id) const;
  void check_cast(const Scenario& scenario, const std::string& field) const;

  /// Throws unless the id is free and there is room. The ticket holds the room.
  [[nodiscard]] Ticket make_room_for(const std::string& id) const;

  /// Queues work on the community with this id, which the request's `field` gave.
  template <typename Request, typename Work>
  void submit(const std::string& id, const char* field, const Request& request,
              google::protobuf::Message& response, Done done, Work work) {
    Job job{field, std::move(work), std::move(done), std::nullopt, &response};
    if constexpr (requires { request.request_id(); }) {
      job.receipt = blank_receipt(request, request.request_id());
    }
    resident(id)->enqueue(std::move(job));
  }

  HostOptions options_;
  Metrics metrics_;
  std::atomic<bool> is_giving_up_ = false;
  Workers workers_;
  Workers labourers_{2};  ///< So that long work never takes a thread from a story.
  Strand trainings_ = labourers_.make_strand();
  Strand upkeep_ = labourers_.make_strand();
  Tally foundings_;
  Clock& clock_;
  Store store_;
  ScenarioCache scenarios_;
  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Resident>> residents_;
  Committer committer_;
};

}  // namespace troupe
