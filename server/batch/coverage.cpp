#include "server/batch/coverage.h"

#include <algorithm>

#include "agents/explanation/chronicle.h"

namespace troupe {

bool is_coverable(const Declaration& declaration) {
  using enum Declaration::Sort;
  constexpr std::array for_players{"labels.", "accounts.", "recap.", "fallbacks.", "questions."};
  if (declaration.sort == line)
    return std::ranges::none_of(
        for_players, [&](const char* start) { return declaration.name.starts_with(start); });
  return declaration.sort != interest && declaration.sort != never && declaration.sort != constant;
}

Coverage::Coverage(const Scenario& scenario) : scenario_(scenario) {
  for (const Arc& arc : scenario.arcs) mark(Declaration::Sort::state, arc.name, arc.states[0].name);
}

void Coverage::note(const Event& event) {
  using Sort = Declaration::Sort;
  if (const event::Aftermath* aftermath = aftermath_in(event)) {
    mark(Sort::action, scenario_.rules.actions[act_in(event)->action].name);
    for (const Symbol reaction : aftermath->workings.reactions) mark(Sort::reaction, reaction);
    note(aftermath->result);
  }
  std::visit(
      [&](const auto& body) {
        if constexpr (requires { body.line; }) note(body.line);
      },
      event.body);
  if (const auto* turn = std::get_if<event::Turn>(&event.body)) {
    if (const Bid& bid = turn->granted_bid(); !bid.planned) mark(Sort::motive, bid.motive);
  } else if (const auto* outburst = std::get_if<event::Outburst>(&event.body)) {
    mark(Sort::motive, outburst->motive);
  } else if (const auto* thought = std::get_if<Thought>(&event.body)) {
    if (thought->sort == Thought::Sort::adopted)
      mark(Sort::goal, scenario_.rules.goals[thought->aim.goal].name);
  } else if (const auto* start = std::get_if<event::ChapterStart>(&event.body)) {
    mark(Sort::episode, start->name);
  } else if (const auto* step = std::get_if<event::ArcStep>(&event.body)) {
    mark(Sort::state, scenario_.arcs[step->arc].name,
         scenario_.arcs[step->arc].states[step->to].name);
  } else if (const auto* milestone = std::get_if<event::MilestoneStep>(&event.body)) {
    if (!milestone->missed) mark(Sort::beat, milestone->arc, milestone->name);
  } else if (const auto* lever = std::get_if<event::Intervention>(&event.body)) {
    mark(Sort::effector, lever->arc, lever->effector);
  }
}

void Coverage::note(const Wording* wording, std::span<const Filling> fillings) {
  if (wording != nullptr)
    names_[static_cast<std::size_t>(Declaration::Sort::line)].insert(wording->id);
  for (const Filling& filling : fillings) note(filling.phrase, filling.fillings);
}

void Coverage::mark(Declaration::Sort sort, Symbol name) {
  names_[static_cast<std::size_t>(sort)].insert(scenario_.directory->text(name));
}

void Coverage::mark(Declaration::Sort sort, Symbol arc, Symbol name) {
  parts_of_arcs_.emplace(sort,
                         scenario_.directory->text(arc) + "." + scenario_.directory->text(name));
}

std::string Coverage::marks() const {
  std::string all;
  for (const Declaration& declaration : scenario_.provenance.declarations) {
    if (!is_coverable(declaration)) continue;
    const bool is_of_an_arc = declaration.sort >= Declaration::Sort::state &&
                              declaration.sort <= Declaration::Sort::effector;
    const bool came_up =
        is_of_an_arc
            ? parts_of_arcs_.contains({declaration.sort, declaration.name})
            : names_[static_cast<std::size_t>(declaration.sort)].contains(declaration.name);
    all += came_up ? '1' : '0';
  }
  return all;
}

}  // namespace troupe
