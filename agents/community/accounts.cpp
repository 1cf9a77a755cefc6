#include "agents/community/accounts.h"

#include <algorithm>

#include "agents/community/scene.h"

namespace troupe {
namespace {

static_assert(first_parameter_slot + max_act_arguments + account_variables.size() <= max_variables);

/// Such as "Ann: give Bo, apple."
std::string bare_account(const Episode& episode, const Action& action, const Directory& names) {
  std::string text = episode.act.actor ? names.text(episode.act.actor) + ": " : "";
  text += names.text(action.name);
  for (std::size_t index = 0; index < action.parameters.size(); ++index) {
    text += (index == 0 ? " " : ", ") + names.text(episode.act.arguments[index]);
  }
  std::ranges::replace(text, '_', ' ');
  return text + (episode.failed ? " (failed)." : ".");
}

}  // namespace

Line account_of(const Episode& episode, const Scenario& scenario, const Outlook& owner,
                Writer& writer) {
  const std::array<Value, account_variables.size()> details{
      Value(episode.place), Value(episode.impression.feeling), Value(episode.source),
      Value(episode.failed), Value(in_seconds(owner.surroundings.now - episode.time))};
  const Action& action = scenario.rules.actions[episode.act.action];
  Frame frame = frame_of(episode.act);
  std::ranges::copy(details, &frame[first_parameter_slot + action.parameters.size()]);
  const Line line =
      writer.write_phrase(scenario.script.accounts[episode.act.action], frame, episode.act.manner);
  return line.text.empty() ? Line{bare_account(episode, action, owner.directory)} : line;
}

std::string account_of(const Episode& episode, const Community& community) {
  const Scenario& scenario = *community.scenario;
  if (scenario.script.accounts[episode.act.action].empty()) {
    return bare_account(episode, scenario.rules.actions[episode.act.action], *community.directory);
  }
  const Agent& owner = community.agent(episode.owner);
  const Scene scene = scene_of(community, owner.name);
  const Outlook outlook(owner, scene.surroundings());
  UsedWordings unrecorded;
  Writer writer(scenario.script, outlook,
                Dice(community.seed, Purpose::wording).keyed(episode.number), unrecorded);
  return account_of(episode, scenario, outlook, writer).text;
}

}  // namespace troupe
