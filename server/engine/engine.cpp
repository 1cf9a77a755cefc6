#include "server/engine/engine.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "scenarios/loader/loader.h"
#include "server/engine/sources_record.h"

namespace troupe {
namespace {

Loaded sound(Loaded story) {
  if (!story.scenario) throw std::runtime_error(story.report());
  return story;
}

}  // namespace

Engine::Engine(const std::filesystem::path& database, const Origin& story, std::uint64_t seed)
    : store_(database) {
  if (const std::optional<StoredCommunity> stored = store_.load(community_id)) {
    resume(*stored);
    return;
  }
  const Loaded loaded = sound(load_scenario(story));
  session_.emplace(store_, community_id, found_community(loaded.scenario, seed),
                   encode_sources(loaded.sources), stepped_resource(community_id));
  save();
}

void Engine::resume(const StoredCommunity& stored) {
  session_.emplace(store_, community_id,
                   sound(load_scenario(decode_sources(stored.sources))).scenario, stored);
}

std::optional<Refusal> Engine::submit(Input input) {
  undo_what_is_unsaved();
  const std::optional<Refusal> refusal = session_->submit(std::move(input));
  if (!refusal) save();
  return refusal;
}

Session::Stop Engine::step() {
  undo_what_is_unsaved();
  const Session::Stop stop = session_->step();
  save();
  return stop;
}

/// This too can fail, and then it is tried again before the next input.
void Engine::undo_what_is_unsaved() {
  if (!is_ahead_of_file_) return;
  if (const std::optional<StoredCommunity> stored = store_.load(community_id)) resume(*stored);
  is_ahead_of_file_ = false;
}

void Engine::save() {
  const Changes changes = session_->take_changes();
  try {
    store_.commit(changes);
  } catch (const std::exception&) {
    is_ahead_of_file_ = true;
    undo_what_is_unsaved();
    throw;
  }
  for (const records::Event& record : changes.events) events_.push_back(record.event());
}

std::vector<v1::Event> Engine::take_events() { return std::exchange(events_, {}); }

Symbol Engine::role(const std::string& name) const {
  const Symbol found = community().directory->member(KindId::cast, name);
  if (!found) throw std::invalid_argument("no role is called \"" + name + "\"");
  return found;
}

Act Engine::act(Symbol actor, const std::string& action,
                const std::vector<std::string>& arguments) const {
  const Directory& names = *community().directory;
  const ByAction<Action>& actions = community().scenario->rules.actions;
  const auto found =
      std::ranges::find(actions, names.find(action).value_or(Symbol{}), &Action::name);
  if (found == actions.end())
    throw std::invalid_argument(fmt::format("no action is called \"{}\"", action));
  if (found->parameters.size() != arguments.size())
    throw std::invalid_argument(
        fmt::format("{} takes {} arguments", action, found->parameters.size()));
  Act act{static_cast<ActionId>(found - actions.begin()), actor, found->manners[0]};
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const KindId kind = found->parameters[index].kind;
    act.arguments[index] = names.find(arguments[index]).value_or(Symbol{});
    if (!names.is(kind, act.arguments[index]))
      throw std::invalid_argument(
          fmt::format("no {} is called \"{}\"", names.text(kind), arguments[index]));
  }
  return act;
}

}  // namespace troupe
