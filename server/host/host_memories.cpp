// The host's calls that read autobiographies.

#include <fmt/format.h>
#include <google/protobuf/util/time_util.h>

#include "memory/records/codec.h"
#include "server/host/host.h"

namespace troupe {
namespace {

constexpr std::size_t longest_query = 256;

Time time_in(const google::protobuf::Duration& time, const char* field) {
  using google::protobuf::util::TimeUtil;
  if (time.seconds() < TimeUtil::kDurationMinSeconds ||
      time.seconds() > TimeUtil::kDurationMaxSeconds) {
    throw Failure(Code::invalid_argument, field,
                  "it must be within 10,000 years of the story's start");
  }
  return decode_time(time);
}

MemorySearch search_in(const v1::ListMemoriesRequest& request) {
  if (request.query().size() > longest_query) {
    throw Failure(Code::invalid_argument, "query",
                  fmt::format("it is over {} bytes", longest_query));
  }
  MemorySearch search{.after = position_in(request.page_token()),
                      .limit = page_size_in(request.page_size()) + 1,
                      .words = request.query(),
                      .about = request.about(),
                      .highlights_only = request.highlights_only()};
  if (request.has_start_time()) search.start = time_in(request.start_time(), "start_time");
  if (request.has_end_time()) search.end = time_in(request.end_time(), "end_time");
  if (search.start > search.end)
    throw Failure(Code::invalid_argument, "end_time", "it is before start_time");
  return search;
}

/// `rows` was read with a limit of one more than a page, to tell whether another follows.
template <typename Row, typename Response>
void fill_page(std::vector<Row> rows, std::int64_t limit,
               google::protobuf::RepeatedPtrField<Row>& page, Response& response) {
  if (std::ssize(rows) == limit) {
    rows.pop_back();
    response.set_next_page_token(std::to_string(rows.back().number()));
  }
  for (Row& row : rows) *page.Add() = std::move(row);
}

}  // namespace

void Host::call(const v1::ListMemoriesRequest& request, v1::ListMemoriesResponse& response,
                Done done) {
  const AgentName name = agent_name_in(request.parent(), "parent");
  submit(name.community, "parent", request, response, std::move(done),
         [&, this, name, search = search_in(request)](Resident& resident) mutable {
           const Community& community = resident.session().community();
           role_in(community, name.role, "parent");
           if (!community.directory->find(search.about))
             choose(community, community.scenario->names, search.about, "about", "name");
           const Time now = resident.now();
           if (request.remembered_only()) search.remembered_at = now;
           fill_page(store_.autobiography(name.community, name.role).search(search), search.limit,
                     *response.mutable_memories(), response);
           for (v1::Memory& memory : *response.mutable_memories()) {
             v1::Trace& trace = *memory.mutable_trace();
             trace.set_forgotten(trace.has_fade_time() && decode_time(trace.fade_time()) <= now);
           }
         });
}

void Host::call(const v1::ListKnowledgeRequest& request, v1::ListKnowledgeResponse& response,
                Done done) {
  const AgentName name = agent_name_in(request.parent(), "parent");
  const std::int64_t limit = page_size_in(request.page_size()) + 1;
  const std::int64_t after = position_in(request.page_token());
  submit(name.community, "parent", request, response, std::move(done),
         [&, this, name, limit, after](Resident& resident) {
           role_in(resident.session().community(), name.role, "parent");
           const std::int64_t repeats =
               resident.session().community().scenario->rules.settings.memory.repeats;
           fill_page(
               store_.autobiography(name.community, name.role).knowledge(repeats, after, limit),
               limit, *response.mutable_knowledge(), response);
         });
}

}  // namespace troupe
