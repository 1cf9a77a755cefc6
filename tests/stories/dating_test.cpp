// The dating story, and Karin's stand-in at the party.
#include <catch2/catch.hpp>

#include "agents/standin/training.h"
#include "agents/understanding/senses.h"
#include "tests/support/dating_town.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::days week(7);

TEST_CASE("two players share the town, each in the conversation of her own place") {
  Stage stage(shipped("dating"));
  for (const char* role : {"Nora", "Ines"}) stage.join(role);
  CHECK(stage.say("Nora", "Theo, what's your name?") == "understood: Nora introduce Theo");
  CHECK(stage.say("Ines", "Sam, do you like music?") == "understood: Ines chat Sam music");
  stage.pass(1min);
  CHECK_THAT(stage.acts(),
             Catch::Contains(Names{"Theo introduce_back Nora", "Ines chat Sam music"}));
  const std::vector<Episode>& seen = stage.agent("Nora").memory.recent;
  CHECK(std::ranges::count(seen, stage.name("bar"), &Episode::place) == std::ssize(seen));
}

TEST_CASE("nobody brings up the subject that she has just been talking about") {
  Stage stage(shipped("dating"), 91);
  stage.steps(700);
  std::map<Symbol, Symbol> last_subject;
  for (const event::Turn& turn : stage.all<event::Turn>()) {
    const Act& act = turn.granted_bid().act;
    if (stage.text(stage.community().scenario->rules.actions[act.action].name) != "chat") continue;
    CHECK(last_subject[act.actor] != act.arguments[1]);
    last_subject[act.actor] = last_subject[act.arguments[0]] = act.arguments[1];
  }
  CHECK(last_subject.size() > 4);
}

TEST_CASE("whatever their answers, stand-ins never go a day without food or drink") {
  Session session(peopled(town_of(3), 1));
  session.submit(input::Begin{});
  std::map<Symbol, Life> lives;
  live(session, week, lives);
  REQUIRE(lives.size() == 24);
  for (const auto& [role, life] : lives) {
    CHECK(life.longest_without_food < 24h);
    CHECK(life.longest_without_drink < 24h);
  }
}

TEST_CASE("opposite answers on each dimension give another life") {
  const auto [question, more, less, action] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"rain", "typical", "cosy", "rebuff"},
          {"queue", "fidget", "drift", "flirt"},
          {"order", "send_back", "eat_it", "ask_out"},
          {"trip", "unknown", "usual", "introduce"},
      }));
  CAPTURE(question);
  CHECK(lives_with(question, more, 20, week / 2).acts[action] >
        1.25 * lives_with(question, less, 20, week / 2).acts[action]);
}

TEST_CASE("Karin's stand-in sees the party out, takes after her answers, and keeps to a limit") {
  const auto scenario = party();
  const StandInNature& nature = scenario->rules.stand_ins;
  std::array<std::ptrdiff_t, 2> noes{};  // When she is dominant, and when she is not.
  for (std::uint64_t seed = 1; seed <= 16; ++seed) {
    const std::uint32_t answer = seed % 2;
    Stage stage(scenario, seed);
    const AnswerSheet sheet{0, 0, answer, 0, std::nullopt, std::nullopt};
    stage.take(input::Train{
        stage.name("Karin"),
        std::make_shared<const Profile>(train(nature, sheet, Dice(seed, Purpose::training)))});
    stage.take(input::Instruct{stage.name("Karin"), "don't invite Niklas"});
    const Names acts = stage.steps(400);
    CAPTURE(seed);
    CHECK(stage.community().ended);
    CHECK(std::ranges::count(acts, "Karin suggest Niklas") +
              std::ranges::count(acts, "Karin accept Niklas") ==
          0);
    noes.at(answer) += std::ranges::count_if(
        acts, [](const std::string& act) { return act.starts_with("Karin reject"); });
  }
  CHECK(noes[0] > noes[1]);
}

TEST_CASE("a limit is read in full or refused, and never as an order") {
  const Stage stage(shipped("dating"));
  const auto reading_of = [&](const std::string& line) {
    std::string words;
    for (const auto& [acts, forbids] :
         instructions_in(stage.community().scenario->idiom_of_orders(), line)) {
      words += forbids ? "never" : "do";
      for (const ActPattern& act : acts) words += stage.describe(act);
      words += ";";
    }
    return words;
  };
  for (const char* line :
       {"don't kiss or flirt with Theo", "no kissing or flirting", "don't eat, drink or sleep",
        "stay away from Theo and the bar", "quit going home", "talk to Theo without flirting",
        "never never kiss Theo", "don't kiss anyone except Theo", "talk to anyone but Theo",
        "don't be afraid to flirt with Ravi", "only date Ravi", "sleep with Ravi",
        "flirt with Ravi and ask him out"}) {
    CAPTURE(line);
    CHECK(reading_of(line).empty());
  }
  CHECK(reading_of("don't kiss Theo or Ravi") ==
        "never kiss Theo kiss_back Theo kiss Ravi kiss_back Ravi;");
  CHECK(reading_of("don't kiss Theo. don't kiss anyone") ==
        "never kiss Theo kiss_back Theo;never kiss kiss_back;");
  CHECK(reading_of("go to the park, and please don't eat") == "do go park;never eat;");
}

TEST_CASE("no order or limit that the party knows keeps it from ending") {
  const auto scenario = party();
  const auto profile = std::make_shared<const Profile>(
      train(scenario->rules.stand_ins, {0, 0, 0, 0, 0, 0}, Dice(1, Purpose::training)));
  const std::string text =
      GENERATE("be rude", "don't be rude", "don't forgive anyone", "don't apologize",
               "don't take sides", "don't make any deal", "keep the peace", "invite Hugo");
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    CAPTURE(text, seed);
    Stage stage(scenario, seed);
    stage.take(input::Train{stage.name("Karin"), profile});
    stage.take(input::Instruct{stage.name("Karin"), text});
    stage.play_out();
    CHECK(stage.community().ended);
  }
}

}  // namespace
}  // namespace troupe::test
