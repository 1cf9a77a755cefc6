// The host's calls that play a story again. Each does so off the story's threads.
#include <spdlog/spdlog.h>

#include "memory/session/agent_history.h"
#include "memory/session/inquiry.h"
#include "scenarios/loader/diagnostics.h"
#include "server/host/host.h"
#include "server/host/requests.h"

namespace troupe {
namespace {

std::uint64_t turn_in(std::int64_t number) {
  if (number < 0) throw Failure(Code::invalid_argument, "turn_number", "it cannot be negative");
  return static_cast<std::uint64_t>(number);
}

/// Calls `ask` with the community's recording, and words what goes wrong for the caller.
template <typename Ask>
auto look_back(const Store& store, const std::string& id, std::optional<std::uint64_t> last_turn,
               const Ask& ask) {
  try {
    if (!store.has(id))
      throw Failure(Code::not_found, "name", "no community is called \"" + id + "\"");
    return ask(read_short_recording(store.archive(id), last_turn));
  } catch (const NoReplay& reason) {
    throw Failure(Code::failed_precondition, "name", reason.what());
  } catch (const NoSuchTurn& reason) {
    throw Failure(Code::invalid_argument, "turn_number", reason.what());
  } catch (const UnknownName& unknown) {
    throw Failure(
        unknown.part == UnknownName::Part::role ? Code::not_found : Code::invalid_argument,
        std::array{"name", "subject", "names"}[static_cast<std::size_t>(unknown.part)],
        unknown.what(), "; " + suggest_or_list(unknown.name, unknown.known));
  }
}

/// The work of a call whose whole response is what `ask` makes of the recording, up to
/// this turn or, for 0, to the end.
template <typename Response, typename Ask>
auto answer_from_replay(const Strand& strand, Response& response, std::uint64_t turn,
                        const Ask& ask) {
  const std::optional<std::uint64_t> last_turn = turn > 0 ? std::optional(turn) : std::nullopt;
  return [strand, &response, last_turn, ask](Resident& resident) {
    resident.check_existence();
    resident.step_aside(
        strand,
        [&store = resident.facilities.store, id = resident.id, last_turn, ask] {
          return look_back(store, id, last_turn, ask);
        },
        [&response](Resident& /*same*/, Response found) { response = std::move(found); });
  };
}

}  // namespace

void Host::call(const v1::GetAgentHistoryRequest& request, v1::AgentHistory& response, Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  const auto answer =
      answer_from_replay(upkeep_, response, 0, [this, name](const Recording& recording) {
        return history_of(name.role, recording, compiler());
      });
  submit(name.community, "name", request, response, std::move(done),
         [name, answer](Resident& resident) {
           role_in(resident.session().community(), name.role, "name");
           answer(resident);
         });
}

void Host::call(const v1::ExplainTurnRequest& request, v1::Explanation& response, Done done) {
  const std::string id = community_id_in(request.name(), "name");
  const std::uint64_t turn = turn_in(request.turn_number());
  submit(id, "name", request, response, std::move(done),
         answer_from_replay(upkeep_, response, turn, [this, turn](const Recording& recording) {
           return why(recording, turn, compiler());
         }));
}

void Host::call(const v1::ExplainOmissionRequest& request, v1::Explanation& response, Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  if (std::cmp_greater(request.names_size(), max_act_arguments + 1))
    throw Failure(Code::invalid_argument, "names", "there are more than any act has");
  const WhyNot question{name.role,
                        request.subject(),
                        {request.names().begin(), request.names().end()},
                        turn_in(request.turn_number())};
  submit(name.community, "name", request, response, std::move(done),
         answer_from_replay(upkeep_, response, question.turn,
                            [this, question](const Recording& recording) {
                              return why_not(recording, question, compiler());
                            }));
}

void Host::call(const v1::ForkCommunityRequest& request, v1::Community& response, Done done) {
  const std::string parent = community_id_in(request.name(), "name");
  const std::uint64_t turn = turn_in(request.turn_number());
  const std::string id = new_id(request.community_id(), request.request_id());
  const auto branch_off = [this, parent, turn, id] {
    return look_back(store_, parent, turn, [&](const Recording& recording) {
      return fork_at(recording, turn, id, compiler());
    });
  };
  const auto take_up = [&response, this, parent](Resident& resident, Imported fork) {
    StoredSession session(store_, resident.id, fork.scenario, fork.stored());
    response = session.details();
    resident.found(std::move(session), std::move(fork.changes));
    spdlog::info("forking community {} as {}", parent, resident.id);
  };
  submit(id, "community_id", request, response, std::move(done),
         [this, branch_off, take_up](Resident& resident) {
           resident.hold(make_room_for(resident.id));
           resident.step_aside(upkeep_, branch_off, take_up);
         });
}

}  // namespace troupe
