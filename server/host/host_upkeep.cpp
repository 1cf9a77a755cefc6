// The host's calls that save, patch and erase. Each does its long work off the story's threads.
#include <spdlog/spdlog.h>

#include "memory/records/carry_over.h"
#include "memory/records/codec.h"
#include "memory/session/erasure.h"
#include "memory/session/patching.h"
#include "memory/session/saves.h"
#include "server/host/host.h"

namespace troupe {
namespace {

constexpr int most_losses_listed = 1000;

struct PreparedPatch {
  records::Sources sources;
  std::optional<PatchPlan> plan;  ///< Empty if the text has not changed.
};

v1::Scenario with_overrides_in_force(v1::Scenario scenario, const records::Sources& current) {
  if (!scenario.overrides().empty()) return scenario;
  for (const v1::Argument& setting : current.overrides())
    (*scenario.mutable_overrides())[setting.name()] = setting.value();
  return scenario;
}

void describe_plan(const PatchPlan& plan, v1::PatchCommunityResponse& response) {
  for (const auto& [loss, count] : plan.losses) {
    if (response.losses_size() == most_losses_listed) break;
    v1::Loss& shown = *response.add_losses();
    shown.set_owner(loss.owner);
    shown.set_what(loss.what);
    shown.set_reason(loss.reason);
    shown.set_count(count);
  }
  Codec(*plan.patch.carried_over).encode(plan.patch.newcomers, *response.mutable_newcomers());
}

void apply(PreparedPatch prepared, StoredSession& session) {
  PatchPlan& plan = prepared.plan.value();
  if (const auto refusal = session.patch(std::move(plan.patch), std::move(prepared.sources)))
    fail(*refusal);
  for (input::Train& training : plan.trainings) session.submit(std::move(training));
}

}  // namespace

void Host::call(const v1::ExportCommunityRequest& request, v1::ExportCommunityResponse& response,
                Done done) {
  const std::string id = community_id_in(request.name(), "name");
  const auto pack = [this, id] {
    try {
      // With room for the other fields of the request that imports it.
      constexpr std::size_t margin = 1024;
      return export_save(store_.archive(id), bytes_in(limits().message_mib) - margin);
    } catch (const SaveTooLarge&) {
      throw Failure(
          Code::resource_exhausted, "name",
          fmt::format("its save is too large for a message of {} MiB; use \"troupe export\"",
                      limits().message_mib));
    }
  };
  submit(id, "name", request, response, std::move(done), [&, this, pack](Resident& resident) {
    resident.check_existence();
    resident.step_aside(upkeep_, pack, [&](Resident& /*same*/, std::string save) {
      response.set_save(std::move(save));
    });
  });
}

void Host::call(const v1::ImportCommunityRequest& request, v1::Community& response, Done done) {
  const std::string id = new_id(request.community_id(), request.request_id());
  const auto unpack = [&request, this, id] {
    try {
      return import_save(request.save(), id, bytes_in(limits().save_mib), compiler());
    } catch (const SaveTooLarge& fault) {
      throw Failure(Code::resource_exhausted, "save", fault.what());
    } catch (const BadSave& fault) {
      throw Failure(Code::invalid_argument, "save", fault.what());
    }
  };
  const auto take_up = [&response, this](Resident& resident, Imported imported) {
    check_cast(*imported.scenario, "save");
    StoredSession session(store_, resident.id, imported.scenario, imported.stored());
    response = session.details();
    resident.found(std::move(session), std::move(imported.changes));
    spdlog::info("importing community {}", resident.id);
  };
  submit(id, "community_id", request, response, std::move(done),
         [this, unpack, take_up](Resident& resident) {
           resident.hold(make_room_for(resident.id));
           resident.step_aside(upkeep_, unpack, take_up);
         });
}

void Host::call(const v1::PatchCommunityRequest& request, v1::PatchCommunityResponse& response,
                Done done) {
  const std::string id = community_id_in(request.name(), "name");
  const auto prepare = [&request, this, id](const Community& community) {
    const Archive archive = store_.archive(id);
    const records::Sources current = archive.edition(archive.summary().patch_count());
    auto [scenario, sources] =
        scenarios_.compile(with_overrides_in_force(request.scenario(), current), "scenario");
    check_cast(*scenario, "scenario");
    if (sources.SerializeAsString() == current.SerializeAsString()) return PreparedPatch{};
    try {
      return PreparedPatch{std::move(sources), plan_patch(community, scenario, archive)};
    } catch (const UnfitPatch& misfit) {
      throw Failure(Code::failed_precondition, "scenario", misfit.what());
    }
  };
  const auto conclude = [&](Resident& resident, StoredSession& draft, PreparedPatch prepared) {
    if (!prepared.plan) {
      *response.mutable_community() = resident.session().details();
      if (!request.validate_only() && !request.request_id().empty())
        resident.save();  // For its receipt.
      return;
    }
    describe_plan(*prepared.plan, response);
    apply(std::move(prepared), draft);
    *response.mutable_community() = draft.details();
    if (request.validate_only()) return;
    resident.keep(std::move(draft));
    spdlog::info("patching community {}, with {} kinds of loss", resident.id,
                 response.losses_size());
  };
  submit(id, "name", request, response, std::move(done),
         [this, prepare, conclude](Resident& resident) {
           const auto draft = std::make_shared<StoredSession>(resident.draft());
           if (draft->community().ended) fail(Refusal{Refusal::Reason::story_over});
           resident.step_aside(
               upkeep_, [draft, prepare] { return prepare(draft->community()); },
               [draft, conclude](Resident& same, PreparedPatch prepared) {
                 conclude(same, *draft, std::move(prepared));
               });
         });
}

void Host::call(const v1::EraseTypedTextRequest& request, v1::EraseTypedTextResponse& response,
                Done done) {
  const AgentName name = agent_name_in(request.name(), "name");
  const auto search = [this, name] {
    return without_typed_text(store_.archive(name.community), name.role, compiler());
  };
  const auto erase = [&](Resident& resident, Erasure erasure) {
    const Community& community = resident.session().community();
    // A role that a patch has removed is known only by what was typed for it.
    if (erasure.inputs.empty()) {
      role_in(community, erasure.role, "name");
      if (!request.request_id().empty()) resident.save();  // For its receipt.
      return;
    }
    response.set_line_count(std::ssize(erasure.inputs));
    Changes changes = resident.session().take_changes();
    changes.snapshot = take_snapshot(community);  // An amended part may hold earlier words.
    if (auto part = without_waiting_words(community, erasure.role))
      changes.snapshot.push_back(std::move(*part));
    changes.erasure = std::move(erasure);
    resident.rewrite(std::move(changes));
    spdlog::info("erasing {} typed lines in community {}", response.line_count(), resident.id);
  };
  submit(name.community, "name", request, response, std::move(done),
         [this, search, erase](Resident& resident) {
           resident.check_existence();
           resident.step_aside(upkeep_, search, erase);
         });
}

}  // namespace troupe
