// The host's calls about whole communities.
#include <algorithm>
#include <random>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "memory/session/saves.h"
#include "server/host/host.h"
#include "server/host/tokens.h"

namespace troupe {
namespace {

constexpr std::int32_t most_turns_in_a_step = 1000;

/// Of 32 bits, so that people can type it and JavaScript can hold it.
std::uint64_t random_number() { return std::random_device{}(); }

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
  if (role.empty()) return;
  resource.clear_seed();
  resource.clear_state_hash();
  resource.clear_arcs();
  resource.clear_arc_completed();
  auto& roles = *resource.mutable_roles();
  const std::string here = std::ranges::find(roles, role, &v1::Role::name)->place();
  const auto elsewhere = [&](const v1::Role& other) { return other.place() != here; };
  roles.erase(std::ranges::remove_if(roles, elsewhere).begin(), roles.end());
}

void check_role(Resident& resident, const std::string& role) {
  const Community& community = resident.session().community();
  if (!role.empty()) role_in(community, role, "role");
}

/// Checks a request for events.
template <typename Request>
Onlooker reader_in(const Request& request) {
  if (request.after_sequence() < 0) {
    throw Failure(Code::invalid_argument, "after_sequence", "it cannot be negative");
  }
  return onlooker_in(request.role(), request.spectator());
}

void add_visible(std::span<const records::Event> records, const Onlooker& onlooker,
                 google::protobuf::RepeatedPtrField<v1::Event>& events) {
  for (const records::Event& record : records) {
    if (auto event = view_event(record, onlooker)) *events.Add() = std::move(*event);
  }
}

}  // namespace

/// A retry must reach the same resident, so an id that is left to us comes from the request id.
std::string Host::new_id(const std::string& asked, const std::string& request_id) const {
  const std::string prefix = options_.shard.empty() ? "" : options_.shard + "-";
  if (asked.empty()) {
    return request_id.empty() ? prefix + "c" + random_digits(sizeof(std::uint64_t))
                              : fmt::format("{}c{:016x}", prefix, fingerprint(request_id));
  }
  check_community_id(asked, "community_id");
  if (!asked.starts_with(prefix)) {
    throw Failure(
        Code::failed_precondition, "community_id",
        fmt::format(R"(this is shard "{}", whose ids start with "{}")", options_.shard, prefix));
  }
  return asked;
}

void Host::check_cast(const Scenario& scenario, const std::string& field) const {
  if (scenario.cast.size() <= limits().agents) return;
  throw Failure(Code::resource_exhausted, field,
                fmt::format("it has {} characters, and this server allows {}", scenario.cast.size(),
                            limits().agents));
}

Ticket Host::make_room_for(const std::string& id) const {
  if (store_.has(id)) {
    throw Failure(Code::already_exists, "community_id", fmt::format("\"{}\" is taken", id));
  }
  Ticket ticket = foundings_.enter(limits().communities);
  const std::uint64_t under_way = foundings_.count();
  if (!ticket ||
      under_way + static_cast<std::uint64_t>(store_.community_count()) > limits().communities) {
    throw Failure(Code::resource_exhausted, "community_id",
                  fmt::format("this server has its limit of {} communities", limits().communities));
  }
  return ticket;
}

void Host::call(const v1::CreateCommunityRequest& request, v1::Community& response, Done done) {
  const std::string id = new_id(request.community_id(), request.request_id());
  const v1::Community& asked = request.community();
  submit(id, "community_id", request, response, std::move(done),
         [&, this, hosting = hosting_for(id, asked)](Resident& resident) {
           resident.hold(make_room_for(resident.id));
           auto [scenario, sources] = scenarios_.compile(asked.scenario(), "community.scenario");
           check_cast(*scenario, "community.scenario");
           const std::uint64_t seed = asked.has_seed() ? asked.seed() : random_number();
           resident.found(
               {store_, resident.id, found_community(scenario, seed), std::move(sources), hosting});
           response = resident.session().details();
           spdlog::info("creating community {} with seed {}", resident.id, seed);
         });
}

void Host::call(const v1::GetCommunityRequest& request, v1::Community& response, Done done) {
  submit(community_id_in(request.name(), "name"), "name", request, response, std::move(done),
         [&](Resident& resident) {
           check_role(resident, request.role());
           response = resident.session().details();
           keep_what_role_knows(request.role(), response);
         });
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
         [](Resident& resident) {
           resident.check_existence();
           resident.rewrite({.community = resident.id, .deletes = true});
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
           check_role(resident, request.role());
           StoredSession& session = resident.stepped_session();
           for (std::int32_t turn = 0; turn < std::max(request.turns(), 1); ++turn) {
             if (session.step() != Session::Stop::turn_played) break;
           }
           add_visible(resident.save().events, {request.role()}, *response.mutable_events());
           *response.mutable_community() = session.details();
           keep_what_role_knows(request.role(), *response.mutable_community());
         });
}

void Host::call(const v1::ListEventsRequest& request, v1::ListEventsResponse& response, Done done) {
  const Onlooker onlooker = reader_in(request);
  const std::int64_t after = std::max(request.after_sequence(), position_in(request.page_token()));
  submit(community_id_in(request.parent(), "parent"), "parent", request, response, std::move(done),
         [&, this, onlooker, after, size = page_size_in(request.page_size())](Resident& resident) {
           const Community& community = resident.session().community();
           check_role(resident, onlooker.role);
           const std::vector<records::Event> page = store_.events(resident.id, after, size);
           add_visible(page, onlooker, *response.mutable_events());
           if (!page.empty() && std::cmp_less(page.back().event().sequence(), community.events)) {
             response.set_next_page_token(std::to_string(page.back().event().sequence()));
           }
         });
}

std::shared_ptr<Watch> Host::watch(const v1::WatchEventsRequest& request,
                                   std::function<void()> check) {
  Onlooker onlooker = reader_in(request);
  return std::make_shared<Watch>(resident(community_id_in(request.parent(), "parent")),
                                 std::move(onlooker), request.after_sequence(), std::move(check));
}

}  // namespace troupe
