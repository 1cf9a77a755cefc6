#include "server/batch/ledger.h"

#include <algorithm>

#include <fmt/core.h>

#include "agents/explanation/chronicle.h"

namespace troupe {
namespace {

/// The narrator, with a ledger at hand.
class Observer final : public Viewpoint {
 public:
  Observer(const Scene& scene, const Ledger& ledger)
      : Viewpoint(scene.scenario().rules.vocabulary, *scene.community->directory, {}),
        narrator_(scene),
        ledger_(ledger) {}

  [[nodiscard]] const Fact* find(const FactKey& key) const override { return narrator_.find(key); }
  [[nodiscard]] Value assume(const FactKey& key) const override { return narrator_.assume(key); }
  [[nodiscard]] Value ask(std::uint32_t question, Value key,
                          std::span<const Value> arguments) const override {
    const std::optional<Value> known = ledger_.answer(static_cast<Question>(question), arguments);
    return known ? *known : narrator_.ask(question, key, arguments);
  }
  [[nodiscard]] std::size_t size_of(std::uint32_t collection) const override {
    return narrator_.size_of(collection);
  }
  [[nodiscard]] Value item_of(std::uint32_t collection, std::size_t index) const override {
    return narrator_.item_of(collection, index);
  }

 private:
  Narrator narrator_;
  const Ledger& ledger_;
};

std::uint64_t plot_after(std::uint64_t so_far, const Community& community, const Act& act) {
  const Directory& names = *community.directory;
  std::string text =
      fmt::format("{:x}\n{}\n{}\n{}", so_far, names.text(act.actor), names.text(act.manner),
                  names.text(community.scenario->rules.actions[act.action].name));
  for (const Symbol argument : act.arguments) text.append("\n").append(names.text(argument));
  return fingerprint(text);
}

Value count_of(std::uint64_t count) { return Value(static_cast<double>(count)); }

}  // namespace

Ledger::Ledger(const Community& community)
    : place(community.places[0].name),
      community_(community),
      anybody_(community.directory->find(anybody_word).value_or(Symbol{~0U})) {
  if (const Symbol first = community.agents[0]->place) place = first;
  for (const Arc& arc : community.scenario->arcs)
    landmarks_.insert(states_.emplace_back(arc.states[0].name));
}

void Ledger::read(std::span<const Event> events, const Look& look) {
  for (const Event& event : events) {
    note(event);
    if (latest_ && look) show(look);
    latest_.reset();
  }
  if (look) show(look);
}

void Ledger::show(const Look& look) const {
  const Scene scene(community_, community_.place_index(place));
  look(Observer(scene, *this));
}

void Ledger::note(const Event& event) {
  const Rules& rules = community_.scenario->rules;
  turn_ = event.turn;
  if (event.place) place = event.place;
  if (const event::Aftermath* aftermath = aftermath_in(event)) {
    for (const auto& [agent, emotion] : aftermath->emotions)
      feelings_.emplace(agent, name_of(emotion.type).id, emotion.target);
  }
  if (const auto* turn = std::get_if<event::Turn>(&event.body)) {
    const Bid& bid = turn->granted_bid();
    note_reason(bid.act, bid.motive, bid.emotion ? std::optional(bid.emotion->type) : std::nullopt);
    overrides += turn->granted > 0 ? 1 : 0;
    rehearsals += turn->rehearsals;
    tension = turn->tension;
  } else if (const auto* outburst = std::get_if<event::Outburst>(&event.body)) {
    note_reason(outburst->act, outburst->motive, outburst->emotion);
  } else if (const auto* report = std::get_if<event::Report>(&event.body)) {
    note_act(report->act);
  } else if (const auto* ritual = std::get_if<event::Ritual>(&event.body)) {
    if (!ritual->begins && !ritual->failed) note_act(ritual->act);
  } else if (const auto* thought = std::get_if<Thought>(&event.body)) {
    thoughts_.emplace(thought->agent, static_cast<double>(thought->sort),
                      rules.goals[thought->aim.goal].name);
  } else if (const auto* step = std::get_if<event::ArcStep>(&event.body)) {
    landmarks_.insert(states_[step->arc] =
                          community_.scenario->arcs[step->arc].states[step->to].name);
  } else if (const auto* milestone = std::get_if<event::MilestoneStep>(&event.body)) {
    if (!milestone->missed) landmarks_.insert(milestone->name);
  } else if (const auto* start = std::get_if<event::ChapterStart>(&event.body)) {
    programme_.current = start->name;
    programme_.turns_before = turn_;
    ++programme_.begun[start->name];
  }
  interventions += std::holds_alternative<event::Intervention>(event.body) ? 1U : 0U;
  warnings_ += std::holds_alternative<event::Warning>(event.body) ? 1U : 0U;
  ended_ = ended_ || std::holds_alternative<event::Ending>(event.body);
}

void Ledger::note_act(const Act& act) {
  ++acts_[act];
  latest_ = act;
}

void Ledger::note_reason(const Act& act, Symbol motive, std::optional<EmotionType> emotion) {
  const Symbol action = community_.scenario->rules.actions[act.action].name;
  note_act(act);
  plot = plot_after(plot, community_, act);
  reasons_.emplace(act.actor, motive.id, action);
  if (emotion) reasons_.emplace(act.actor, name_of(*emotion).id, action);
}

Symbol Ledger::name_of(EmotionType type) const {
  return community_.directory->members(community_.scenario->rules.emotions)[index_of(type)];
}

bool Ledger::matches(const Act& act, std::span<const Value> arguments) const {
  return is_meant(act.actor, arguments[0]) &&
         community_.scenario->rules.actions[act.action].name == arguments[1].name() &&
         std::ranges::all_of(arguments.subspan(2), [&](Value name) {
           return name.name() == anybody_ || name.name() == act.manner ||
                  (name.truth() && std::ranges::count(act.arguments, name.name()) > 0);
         });
}

double Ledger::count_acts(std::span<const Value> arguments) const {
  double count = 0;
  for (const auto& [act, times] : acts_) count += matches(act, arguments) ? times : 0;
  return count;
}

bool Ledger::has(const Notes& notes, std::span<const Value> arguments) const {
  return std::ranges::any_of(notes, [&](const auto& note) {
    const auto& [who, what, concerning] = note;
    return is_meant(who, arguments[0]) && what == arguments[1].number() &&
           (arguments.size() < 3 || is_meant(concerning, arguments[2]));
  });
}

std::optional<Value> Ledger::answer(Question question, std::span<const Value> arguments) const {
  switch (question) {
    case Question::did:
      return Value(count_acts(arguments) > 0);
    case Question::times:
      return Value(count_acts(arguments));
    case Question::just:
      return Value(latest_ && matches(*latest_, arguments));
    case Question::acted_on:
      return Value(has(reasons_, arguments));
    case Question::felt:
      return Value(has(feelings_, arguments));
    case Question::thought:
      return Value(has(thoughts_, arguments));
    case Question::in_state:
      return Value(std::ranges::count(states_, arguments[0].name()) > 0);
    case Question::reached:
      return Value(landmarks_.contains(arguments[0].name()));
    case Question::awaited:
      return Value(std::ranges::any_of(community_.places, [&](const Place& each) {
        return std::ranges::any_of(each.awaited,
                                   [&](Symbol player) { return is_meant(player, arguments[0]); });
      }));
    case Question::episodes: {
      std::uint64_t begun = 0;
      for (const auto& [chapter, times] : programme_.begun) begun += times;
      return count_of(begun);
    }
    case Question::episode:
      return Value(programme_.current);
    case Question::played:
      return count_of(programme_.times_begun(arguments[0].name()));
    case Question::turn:
      return count_of(turn_);
    case Question::turns_in_episode:
      return count_of(turn_ - programme_.turns_before);
    case Question::tension:
      return Value(tension);
    case Question::ended:
      return Value(ended_);
    case Question::completed:
      return Value(arcs_completed(community_));
    case Question::overrides:
      return count_of(overrides);
    case Question::interventions:
      return count_of(interventions);
    case Question::warnings:
      return count_of(warnings_);
    default:
      return std::nullopt;
  }
}

}  // namespace troupe
