// Checks the fields of requests. Each function throws a `Failure` that names the field at fault.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "agents/community/outcome.h"
#include "memory/records/views.h"
#include "memory/store/changes.h"
#include "server/host/status.h"

namespace troupe {

template <typename Named>
std::vector<Symbol> names_of(const std::vector<Named>& all) {
  std::vector<Symbol> names(all.size());
  std::ranges::transform(all, names.begin(), &Named::name);
  return names;
}

/// The position of `wanted` among the choices, which are each a `what`.
std::size_t choose(const Community& community, std::span<const Symbol> choices,
                   const std::string& wanted, const std::string& field, std::string_view what,
                   Code code = Code::invalid_argument);

void check_community_id(const std::string& id, const std::string& field);

/// The id in `communities/{community}`.
std::string community_id_in(const std::string& name, const std::string& field);

struct AgentName {
  std::string community;
  std::string role;
};

/// The parts of `communities/{community}/agents/{role}`.
AgentName agent_name_in(const std::string& name, const std::string& field);

Symbol role_in(const Community& community, const std::string& role, const std::string& field);

Onlooker onlooker_in(const std::string& role, bool is_spectator);

/// The act that the message asks `actor` to do.
Act act_in(const Community& community, Symbol actor, const v1::Act& message);

/// Words a community's refusal of an input for the caller.
[[noreturn]] void fail(const Refusal& refusal);

std::int64_t page_size_in(std::int32_t requested);

/// The position that a page token stands for, or 0 for an empty one.
std::int64_t position_in(const std::string& page_token);

void check_request_id(const std::string& request_id);

/// Empty if there is no request id.
std::optional<Receipt> blank_receipt(const google::protobuf::Message& request,
                                     const std::string& request_id);

}  // namespace troupe
