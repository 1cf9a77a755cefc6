#include "server/host/requests.h"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

#include "scenarios/loader/diagnostics.h"

namespace troupe {
namespace {

constexpr std::size_t longest_id = 63;
constexpr std::size_t longest_request_id = 128;
constexpr std::int32_t usual_page_size = 100;
constexpr std::int32_t largest_page_size = 1000;

[[noreturn]] void invalid(const std::string& field, const std::string& problem) {
  throw Failure(Code::invalid_argument, field, problem);
}

void read_arguments(const Community& community, const Action& action, const v1::Act& message,
                    Act& act) {
  const Directory& directory = *community.directory;
  for (const v1::Argument& argument : message.arguments()) {
    const std::size_t index = choose(community, names_of(action.parameters), argument.name(),
                                     "act.arguments", "parameter of " + message.action());
    if (act.arguments[index]) {
      invalid("act.arguments", fmt::format("\"{}\" is given twice", argument.name()));
    }
    const KindId kind = action.parameters[index].kind;
    const std::span<const Symbol> members = directory.members(kind);
    act.arguments[index] =
        members[choose(community, members, argument.value(), "act.arguments." + argument.name(),
                       directory.text(kind))];
  }
  for (std::size_t index = 0; index < action.parameters.size(); ++index) {
    if (act.arguments[index]) continue;
    invalid("act.arguments",
            fmt::format("\"{}\" is missing", directory.text(action.parameters[index].name)));
  }
}

[[noreturn]] void fail(Obstacle obstacle) {
  const auto not_now = [](const char* field, const char* problem) {
    return Failure(Code::failed_precondition, field, problem);
  };
  switch (obstacle) {
    case Obstacle::not_choosable:
      invalid("act.action", "it is an event, which nobody can choose to do");
    case Obstacle::busy:
      throw not_now("act", "the role is in the middle of another act");
    case Obstacle::offstage:
      throw not_now("act", "the role has no part in this episode");
    case Obstacle::addressee_absent:
      throw not_now("act.arguments.to", "it must be somebody else who is present");
    case Obstacle::not_called_for:
      throw not_now("act", "this is a reply, and nothing has called for it");
    default:
      throw not_now("act",
                    "its conditions do not hold now; ListMoves gives the acts that are open");
  }
}

}  // namespace

std::size_t choose(const Community& community, std::span<const Symbol> choices,
                   const std::string& wanted, const std::string& field, std::string_view what,
                   Code code) {
  const auto found =
      std::ranges::find(choices, community.directory->find(wanted).value_or(Symbol{}));
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  std::vector<std::string> known;
  for (const Symbol choice : choices) known.push_back(community.directory->text(choice));
  throw Failure(code, field, fmt::format("no {} is called \"{}\"", what, wanted),
                "; " + suggest_or_list(wanted, known));
}

void check_community_id(const std::string& id, const std::string& field) {
  if (id.empty() || id.size() > longest_id ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
    invalid(field,
            fmt::format("an id is 1 to {} lower-case letters, digits and hyphens", longest_id));
  }
}

std::string community_id_in(const std::string& name, const std::string& field) {
  if (!name.starts_with(community_prefix)) invalid(field, "expected communities/{community}");
  std::string id = name.substr(community_prefix.size());
  check_community_id(id, field);
  return id;
}

AgentName agent_name_in(const std::string& name, const std::string& field) {
  constexpr std::string_view agents = "/agents/";
  const std::size_t split = name.find(agents, community_prefix.size());
  if (!name.starts_with(community_prefix) || split == std::string::npos) {
    invalid(field, "expected communities/{community}/agents/{role}");
  }
  return {community_id_in(name.substr(0, split), field), name.substr(split + agents.size())};
}

Symbol role_in(const Community& community, const std::string& role, const std::string& field) {
  const std::span<const Symbol> cast = community.directory->members(KindId::cast);
  return cast[choose(community, cast, role, field, "role", Code::not_found)];
}

Onlooker onlooker_in(const std::string& role, bool is_spectator) {
  if (is_spectator && !role.empty())
    throw Failure(Code::invalid_argument, "spectator", "give either this or a role");
  return {role, is_spectator};
}

Act act_in(const Community& community, Symbol actor, const v1::Act& message) {
  if (!message.actor().empty() && message.actor() != community.directory->text(actor)) {
    invalid("act.actor", "it must be empty, or the role that is named");
  }
  const ByAction<Action>& actions = community.scenario->rules.actions;
  const auto id = static_cast<ActionId>(
      choose(community, names_of(actions), message.action(), "act.action", "action"));
  const Action& action = actions[id];
  Act act{id, actor, action.manners[0]};
  if (!message.manner().empty()) {
    act.manner = action.manners[choose(community, action.manners, message.manner(), "act.manner",
                                       "manner of " + message.action())];
  }
  read_arguments(community, action, message, act);
  return act;
}

void fail(const Refusal& refusal) {
  switch (refusal.reason) {
    case Refusal::Reason::story_over:
      throw Failure(Code::failed_precondition, "name", "the story has ended");
    case Refusal::Reason::role_taken:
      throw Failure(Code::already_exists, "name", "a player or a program holds this role already");
    case Refusal::Reason::role_not_held:
      throw Failure(Code::failed_precondition, "name",
                    "no player holds this role; call Join first");
    case Refusal::Reason::no_program:
      throw Failure(Code::failed_precondition, "name",
                    R"(no program holds this role; call Join with "program" first)");
    case Refusal::Reason::auction_closed:
      throw Failure(Code::failed_precondition, "auction_id", "that auction has closed");
    case Refusal::Reason::nothing_undertaken:
      throw Failure(Code::failed_precondition, "name",
                    "the role is not in the middle of an act that takes time");
    case Refusal::Reason::illegible:
      invalid("text", describe(refusal.illegibility));
    case Refusal::Reason::no_stand_in:
      throw Failure(Code::failed_precondition, "name",
                    "the role has no stand-in; call AnswerQuestionnaire first");
    case Refusal::Reason::no_instruction:
      invalid("text", "it is no order or limit that the story knows");
    case Refusal::Reason::against_limits:
      throw Failure(Code::failed_precondition, "text", "a limit forbids it; drop the limits first");
    case Refusal::Reason::too_many_instructions:
      throw Failure(
          Code::resource_exhausted, "text",
          fmt::format("a stand-in can have {} orders and {} limits", max_orders, max_limits));
    case Refusal::Reason::forbidden:
      throw Failure(Code::failed_precondition, "act", "the story never allows this");
    default:
      fail(refusal.obstacle);
  }
}

std::int64_t page_size_in(std::int32_t requested) {
  if (requested < 0) invalid("page_size", "it cannot be negative");
  return requested == 0 ? usual_page_size : std::min(requested, largest_page_size);
}

std::int64_t position_in(const std::string& page_token) {
  if (page_token.empty()) return 0;
  std::int64_t position = 0;
  const char* end = page_token.data() + page_token.size();
  const auto parsed = std::from_chars(page_token.data(), end, position);
  if (parsed.ec != std::errc{} || parsed.ptr != end || position < 0) {
    invalid("page_token", "it is not the next_page_token of a response");
  }
  return position;
}

void check_request_id(const std::string& request_id) {
  if (request_id.size() > longest_request_id) {
    invalid("request_id", fmt::format("it is over {} bytes", longest_request_id));
  }
}

std::optional<Receipt> blank_receipt(const google::protobuf::Message& request,
                                     const std::string& request_id) {
  if (request_id.empty()) return std::nullopt;
  check_request_id(request_id);
  std::string bytes = request.GetTypeName();
  {
    google::protobuf::io::StringOutputStream sink(&bytes);
    google::protobuf::io::CodedOutputStream stream(&sink);
    stream.SetSerializationDeterministic(true);
    request.SerializeToCodedStream(&stream);
  }
  return Receipt{request_id, static_cast<std::int64_t>(fingerprint(bytes))};
}

}  // namespace troupe
