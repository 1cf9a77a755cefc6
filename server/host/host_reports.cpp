// The host's calls by which a game has its say.
#include <fmt/core.h>

#include "memory/records/codec.h"
#include "server/host/host.h"
#include "server/host/reports.h"

namespace troupe {
namespace {

constexpr std::uint64_t most_turns_in_a_passage = 1000;
constexpr std::chrono::days longest_passage(36500);

void add_all(const Changes& changes, google::protobuf::RepeatedPtrField<v1::Event>& events) {
  for (const records::Event& record : changes.events) *events.Add() = record.event();
}

}  // namespace

void Host::call(const v1::ReportEventRequest& request, v1::ReportEventResponse& response,
                Done done) {
  submit(community_id_in(request.name(), "name"), "name", request, response, std::move(done),
         [&](Resident& resident) {
           add_all(resident.take(report_in(resident.session().community(), request)),
                   *response.mutable_events());
         });
}

void Host::call(const v1::ReportOutcomeRequest& request, v1::ReportOutcomeResponse& response,
                Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  submit(name.community, "name", request, response, std::move(done), [&, name](Resident& resident) {
    const Symbol role = role_in(resident.session().community(), name.role, "name");
    add_all(resident.take(input::Finish{role, request.failed()}), *response.mutable_events());
  });
}

void Host::call(const v1::SetFactsRequest& request, v1::SetFactsResponse& response, Done done) {
  submit(community_id_in(request.name(), "name"), "name", request, response, std::move(done),
         [&](Resident& resident) {
           add_all(resident.take(facts_in(resident.session().community(), request)),
                   *response.mutable_events());
         });
}

void Host::call(const v1::PassTimeRequest& request, v1::PassTimeResponse& response, Done done) {
  const google::protobuf::Duration& asked = request.duration();
  if (asked.seconds() < 0 || asked.nanos() < 0 ||
      asked.seconds() > std::chrono::seconds(longest_passage).count()) {
    throw Failure(Code::invalid_argument, "duration",
                  fmt::format("it must be from 0 to {} days", longest_passage.count()));
  }
  submit(community_id_in(request.name(), "name"), "name", request, response, std::move(done),
         [&](Resident& resident) {
           StoredSession& session = resident.stepped_session();
           session.pass_time(decode_duration(asked), most_turns_in_a_passage);
           add_all(resident.save(), *response.mutable_events());
           *response.mutable_community() = session.details();
         });
}

}  // namespace troupe
