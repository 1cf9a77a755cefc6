#include "agents/community/narrator.h"

#include "agents/logic/evaluator.h"
#include "agents/mind/introspection.h"

namespace troupe {
namespace {

FactKey firsthand(FactKey key) {
  key.holder = {};
  return key;
}

}  // namespace

const Agent* Narrator::mind_for(const FactKey& key) const {
  if (key.holder) return scene_.find_agent(key.holder);
  if (vocabulary.predicates[key.predicate].is_relation) return scene_.find_agent(key.arguments[0]);
  return nullptr;
}

const Fact* Narrator::find(const FactKey& key) const {
  if (const Agent* agent = mind_for(key)) {
    if (const Fact* belief = agent->beliefs.find(firsthand(key))) return belief;
  } else {
    if (const Fact* changed = scene_.world_changes.find(key)) return changed;
    if (const Fact* fact = scene_.community->world.find(key)) return fact;
  }
  return scene_.scenario().rules.common_knowledge.find(firsthand(key));
}

Value Narrator::assume(const FactKey& key) const {
  const Agent* agent = mind_for(key);
  if (agent == nullptr) return Viewpoint::assume(key);
  return Outlook(*agent, scene_.surroundings()).assume(firsthand(key));
}

Value Narrator::ask(std::uint32_t question, Value key, std::span<const Value> arguments) const {
  const auto asked = static_cast<Question>(question);
  if (arc_ != nullptr && asked == Question::turns_in_state) {
    return Value(static_cast<double>(arc_->progress.turns_in_state));
  }
  if (arc_ != nullptr && asked == Question::change) {
    const auto measure = static_cast<std::size_t>(key.number());
    return Value(arguments[0].number() - arc_->progress.measures_on_entry[measure]);
  }
  if (is_about_a_mind(asked)) {
    const Agent* agent = scene_.find_agent(arguments[0].name());
    if (agent == nullptr) return {};
    return introspect({*agent, scene_.surroundings()}, false, asked, arguments);
  }
  return scene_.surroundings().answer({}, asked, key, arguments);
}

std::size_t Narrator::size_of(std::uint32_t collection) const {
  if (static_cast<Collection>(collection) != Collection::present) return 0;
  // After those of the place come either somebody who is arriving, or witnesses from elsewhere.
  const bool has_guests =
      !scene_.agents.empty() && scene_.agents.back()->place != scene_.place().name;
  return has_guests ? scene_.place().present.size() : scene_.agents.size();
}

Value Narrator::item_of(std::uint32_t /*collection*/, std::size_t index) const {
  return Value(scene_.agents[index]->name);
}

}  // namespace troupe
