// The host's calls about whole communities.
#include <algorithm>
#include <random>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "memory/records/views.h"
#include "server/host/host.h"

namespace troupe {
namespace {

constexpr std::int32_t most_turns_in_a_step = 1000;
constexpr double slowest_pace = 0.01;
constexpr double fastest_pace = 10'000;

/// Of 32 bits, so that people can type it and JavaScript can hold it.
std::uint64_t random_number() { return std::random_device{}(); }

/// A retry must reach the same resident, so an id that is left to us comes from the request id.
std::string id_for(const v1::CreateCommunityRequest& request) {
  if (!request.community_id().empty()) return request.community_id();
  if (!request.request_id().empty()) {
    return fmt::format("c{:016x}", fingerprint(request.request_id()));
  }
  return fmt::format("c{:08x}{:08x}", random_number(), random_number());
}

/// The parts of a new community's resource that are the host's to keep.
v1::Community hosting_for(const std::string& id, const v1::Community& asked) {
  if (!v1::Community::Clock_IsValid(asked.clock())) {
    throw Failure(Code::invalid_argument, "community.clock",
                  "it must be CLOCK_STEPPED or CLOCK_LIVE");
  }
  const double pace = asked.pace() == 0 ? 1 : asked.pace();
  const bool pace_in_range = pace >= slowest_pace && pace <= fastest_pace;
  if (!pace_in_range) {
    throw Failure(Code::invalid_argument, "community.pace",
                  fmt::format("it must be from {} to {}", slowest_pace, fastest_pace));
  }
  v1::Community resource;
  resource.set_name(std::string(community_prefix) + id);
  resource.set_clock(asked.clock() == v1::Community::CLOCK_LIVE ? asked.clock()
                                                                : v1::Community::CLOCK_STEPPED);
  resource.set_pace(pace);
  return resource;
}

void keep_what_role_knows(const std::string& role, v1::Community& resource) {
  resource.clear_seed();
  resource.clear_state_hash();
  resource.clear_arcs();
  resource.clear_arc_completed();
  auto& roles = *resource.mutable_roles();
  const std::string here = std::ranges::find(roles, role, &v1::Role::name)->place();
  const auto elsewhere = [&](const v1::Role& other) { return other.place() != here; };
  roles.erase(std::remove_if(roles.begin(), roles.end(), elsewhere), roles.end());
}

void check_cursor(std::int64_t after_sequence) {
  if (after_sequence < 0) {
    throw Failure(Code::invalid_argument, "after_sequence", "it cannot be negative");
  }
}

void add_visible(std::span<const records::Event> records, const std::string& role,
                 google::protobuf::RepeatedPtrField<v1::Event>& events) {
  for (const records::Event& record : records) {
    if (auto event = view_event(record, role)) *events.Add() = std::move(*event);
  }
}

}  // namespace

void Host::call(const v1::CreateCommunityRequest& request, v1::Community& response, Done done) {
  const std::string id = id_for(request);
  check_community_id(id, "community_id");
  const v1::Community& asked = request.community();
  submit(id, "community_id", request, response, std::move(done),
         [&, this, hosting = hosting_for(id, asked)](Resident& resident) {
           if (store_.summary(resident.id)) {
             throw Failure(Code::already_exists, "community_id",
                           fmt::format("\"{}\" is taken", resident.id));
           }
           auto [scenario, sources] = scenarios_.compile(asked.scenario());
           const std::uint64_t seed = asked.has_seed() ? asked.seed() : random_number();
           resident.found(
               {store_, resident.id, found_community(scenario, seed), std::move(sources), hosting});
           resident.save();
           response = resident.session().details();
           spdlog::info("creating community {} with seed {}", resident.id, seed);
         });
}

void Host::call(const v1::GetCommunityRequest& request, v1::Community& response, Done done) {
  submit(community_id_in(request.name(), "name"), "name", request, response, std::move(done),
         [&](Resident& resident) { response = resident.session().details(); });
}

void Host::call(const v1::ListCommunitiesRequest& request, v1::ListCommunitiesResponse& response,
                const Done& done) {
  const std::int64_t size = page_size_in(request.page_size());
  const std::string after =
      request.page_token().empty() ? "" : community_id_in(request.page_token(), "page_token");
  for (v1::Community& community : store_.communities(after, size + 1)) {
    if (response.communities_size() == size) {
      response.set_next_page_token(response.communities().rbegin()->name());
    } else {
      *response.add_communities() = std::move(community);
    }
  }
  done({});
}

void Host::call(const v1::DeleteCommunityRequest& request, google::protobuf::Empty& response,
                Done done) {
  submit(community_id_in(request.name(), "name"), "name", request, response, std::move(done),
         [this](Resident& resident) {
           // It is not loaded first, so that a damaged community can be deleted too.
           if (!store_.summary(resident.id)) resident.session();  // Throws that there is none.
           resident.erase();
           spdlog::info("deleting community {}", resident.id);
         });
}

void Host::call(const v1::StepCommunityRequest& request, v1::StepCommunityResponse& response,
                Done done) {
  if (request.turns() < 0 || request.turns() > most_turns_in_a_step) {
    throw Failure(Code::invalid_argument, "turns",
                  fmt::format("it must be from 0 to {}", most_turns_in_a_step));
  }
  submit(community_id_in(request.name(), "name"), "name", request, response, std::move(done),
         [&](Resident& resident) {
           if (!request.role().empty())
             role_in(resident.session().community(), request.role(), "role");
           StoredSession& session = resident.stepped_session();
           for (std::int32_t turn = 0; turn < std::max(request.turns(), 1); ++turn) {
             if (session.step() != Session::Stop::turn_played) break;
           }
           add_visible(resident.save().events, request.role(), *response.mutable_events());
           *response.mutable_community() = session.details();
           if (!request.role().empty()) {
             keep_what_role_knows(request.role(), *response.mutable_community());
           }
         });
}

void Host::call(const v1::ListEventsRequest& request, v1::ListEventsResponse& response, Done done) {
  check_cursor(request.after_sequence());
  const std::int64_t after = std::max(request.after_sequence(), position_in(request.page_token()));
  submit(community_id_in(request.parent(), "parent"), "parent", request, response, std::move(done),
         [&, this, after, size = page_size_in(request.page_size())](Resident& resident) {
           const Community& community = resident.session().community();
           if (!request.role().empty()) role_in(community, request.role(), "role");
           const std::vector<records::Event> page = store_.events(resident.id, after, size);
           add_visible(page, request.role(), *response.mutable_events());
           if (!page.empty() && std::cmp_less(page.back().event().sequence(), community.events)) {
             response.set_next_page_token(std::to_string(page.back().event().sequence()));
           }
         });
}

std::shared_ptr<Watch> Host::watch(const v1::WatchEventsRequest& request) {
  check_cursor(request.after_sequence());
  return std::make_shared<Watch>(resident(community_id_in(request.parent(), "parent")),
                                 request.role(), request.after_sequence());
}

}  // namespace troupe
