#include "tests/support/dating_town.h"

#include <algorithm>

#include <fmt/core.h>

#include "agents/standin/training.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

constexpr std::size_t residents_of_a_district = 8;

template <typename Named>
std::uint32_t position_in(const std::vector<Named>& all, Symbol name) {
  return static_cast<std::uint32_t>(std::ranges::find(all, name, &Named::name) - all.begin());
}

void note(Life& life, const std::string& action, Time now) {
  life.longest_without_food = std::max(life.longest_without_food, now - life.last_meal);
  life.longest_without_drink = std::max(life.longest_without_drink, now - life.last_drink);
  if (action == "eat") life.last_meal = now;
  if (action == "drink") life.last_drink = now;
  if (!action.empty()) ++life.acts[action];
}

}  // namespace

std::shared_ptr<const Scenario> town_of(std::size_t districts) {
  std::string places;
  std::string haunts;
  std::string known;
  std::string cast;
  for (std::size_t district = 0; district < districts; ++district) {
    haunts += fmt::format("bar{0}, diner{0}, park{0}, ", district);
    known += fmt::format(
        "  - offers(bar{0}, drinks)\n  - offers(diner{0}, drinks)\n  - offers(diner{0}, meals)\n"
        "  - offers(park{0}, fresh_air)\n",
        district);
    for (std::size_t resident = 0; resident < residents_of_a_district; ++resident) {
      const std::size_t number = district * residents_of_a_district + resident;
      places += fmt::format("home{}, ", number);
      cast += fmt::format(
          "  P{0}: {{at: home{0}, home: home{0}, place_for: {{drinks: bar{1}, meals: diner{1}, "
          "fresh_air: park{1}}}}}\n",
          number, district);
    }
  }
  const std::string story = fmt::format(
      "import: rules.yaml\nplaces: [{0}{1}]\nkinds: {{haunt: [{0}]}}\nknown:\n{2}cast:\n{3}",
      haunts, places, known, cast);
  const Origin origin = with_main_file(shipped_story("dating").value(), "story.yaml", story);
  return compiled(load_scenario(origin, {{"days", "1000"}}));
}

AnswerSheet random_answers(const StandInNature& nature, Dice dice) {
  AnswerSheet sheet;
  for (const SurveyQuestion& question : nature.questions) {
    const Dice draw = dice.keyed(sheet.size());
    sheet.emplace_back(draw.below(question.answers.size()));
    if (question.optional && draw.keyed(0).below(3) == 0) sheet.back().reset();
  }
  return sheet;
}

Community peopled(const std::shared_ptr<const Scenario>& town, std::uint64_t seed) {
  Community community = found_community(town, seed);
  const StandInNature& nature = town->rules.stand_ins;
  for (const Agent& agent : town->cast) {
    const Dice dice = Dice(seed, Purpose::training).keyed(agent.name.id);
    advance(community, input::Train{agent.name, std::make_shared<const Profile>(train(
                                                    nature, random_answers(nature, dice), dice))});
  }
  return community;
}

void live(Session& session, Duration duration, std::map<Symbol, Life>& lives) {
  const Community& community = session.community();
  const Time until = community.now + duration;
  while (community.now < until && !community.ended) {
    session.pass_time(until - community.now, 1000);
    for (const Event& event : session.take_log().events) {
      const auto* turn = std::get_if<event::Turn>(&event.body);
      if (turn == nullptr) continue;
      const Act& act = turn->granted_bid().act;
      note(lives[act.actor],
           community.directory->text(community.scenario->rules.actions[act.action].name),
           event.time);
    }
  }
  for (const Agent& agent : community.scenario->cast) note(lives[agent.name], "", community.now);
}

Life lives_with(const std::string& question, const std::string& choice, std::uint64_t seeds,
                Duration each) {
  static const std::shared_ptr<const Scenario> dating = shipped("dating");
  const StandInNature& nature = dating->rules.stand_ins;
  const Agent& role = dating->cast[0];
  AnswerSheet sheet = role.stand_in.value().profile->answers;
  const std::uint32_t asked =
      position_in(nature.questions, dating->directory->find(question).value());
  sheet.at(asked) =
      position_in(nature.questions[asked].answers, dating->directory->find(choice).value());
  Life all;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    Session session(found_community(dating, seed));
    session.submit(input::Train{role.name, std::make_shared<const Profile>(train(
                                               nature, sheet, Dice(seed, Purpose::training)))});
    session.submit(input::Begin{});
    std::map<Symbol, Life> lives;
    live(session, each, lives);
    for (const auto& [action, times] : lives[role.name].acts) all.acts[action] += times;
  }
  return all;
}

}  // namespace troupe::test
