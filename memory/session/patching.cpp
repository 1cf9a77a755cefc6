#include "memory/session/patching.h"

#include "agents/community/handover.h"
#include "agents/standin/training.h"
#include "memory/records/carry_over.h"
#include "memory/records/codec.h"

namespace troupe {
namespace {

/// Notes a stored row that can be read now, and could not be afterwards.
template <typename Message>
void check_row(const Community& before, const Community& after, const char* what,
               const std::string& agent, const Message& row, Losses& losses) {
  if (!unless_outdated([&] { return Codec(before).decode(row, Symbol{}); })) return;
  const Codec codec(after, &losses, agent);
  codec.attempt(what, [&] { std::ignore = codec.decode(row, codec.member(KindId::cast, agent)); });
}

/// The scenario has trained the answers that it gives her, and with other dice.
std::shared_ptr<const Profile> profile_after_patch(const Community& after, Symbol role,
                                                   const AnswerSheet& answers) {
  const std::optional<StandIn>& authored = after.scenario->cast[after.role_index(role)].stand_in;
  return authored && authored->profile->answers == answers ? authored->profile
                                                           : train_for(after, role, answers);
}

}  // namespace

PatchPlan plan_patch(const Community& community, std::shared_ptr<const Scenario> scenario,
                     const Archive& archive) {
  PatchPlan plan;
  plan.patch = carry_over(community, std::move(scenario), plan.losses);
  const Community& after = *plan.patch.carried_over;
  for (const CopyOnWrite<Agent>& agent : after.agents) {
    if (!agent->stand_in) continue;
    const Profile& old_profile = *agent->stand_in->profile;
    auto profile = profile_after_patch(after, agent->name, old_profile.answers);
    if (*profile != old_profile) plan.trainings.push_back({agent->name, std::move(profile)});
  }
  std::erase_if(plan.losses, [](const auto& loss) { return loss.first.what == "training"; });

  archive.each_episode([&](const records::Remembered& row) {
    check_row(community, after, "stored memory", row.agent(), row.memory(), plan.losses);
  });
  archive.each_knowledge([&](const records::Learned& row) {
    check_row(community, after, "stored knowledge", row.agent(), row.knowledge(), plan.losses);
  });
  return plan;
}

}  // namespace troupe
