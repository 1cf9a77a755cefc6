// Runs communities, and answers the API's calls whatever transport they came by.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include <google/protobuf/empty.pb.h>

#include "server/host/requests.h"
#include "server/host/resident.h"
#include "server/host/watch.h"
#include "troupe/v1/troupe_service.pb.h"

namespace troupe {

/// Each call may come from any thread. It either throws at once, or calls `done` later. Its
/// request and response must live until then.
class Host {
 public:
  /// Opens the database, and takes up the live communities in it. With no clock, the real one.
  Host(const std::filesystem::path& database, unsigned threads, Clock* clock = nullptr,
       Retention retention = {});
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
  std::shared_ptr<Watch> watch(const v1::WatchEventsRequest& request);

  // In host_roles.cpp.
  void call(const v1::GetAgentRequest& request, v1::Agent& response, Done done);
  void call(const v1::JoinRequest& request, v1::JoinResponse& response, Done done);
  void call(const v1::ListMovesRequest& request, v1::ListMovesResponse& response, Done done);
  void call(const v1::ActRequest& request, v1::ActResponse& response, Done done);
  void call(const v1::SayRequest& request, v1::SayResponse& response, Done done);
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

  /// How many communities are in memory.
  [[nodiscard]] std::size_t residents() const;

 private:
  std::shared_ptr<Resident> resident(const std::string& id);
  void unload_idle_residents();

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

  Workers workers_;
  Workers trainer_{1};  ///< So that a training never takes a thread from a story.
  Strand trainings_ = trainer_.make_strand();
  Clock& clock_;
  Store store_;
  ScenarioCache scenarios_;
  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Resident>> residents_;
  Committer committer_;
};

}  // namespace troupe
