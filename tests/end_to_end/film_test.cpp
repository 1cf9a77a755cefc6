// The calls for renderers and for an author's tools.
#include <set>

#include <catch2/catch.hpp>

#include "tests/end_to_end/support/client.h"
#include "tests/support/chatter.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

class Screened {
 public:
  std::vector<v1::Event> play(const std::string& scenario, int turns) {
    client.call(&Stub::CreateCommunity, "community_id: 'a' community { seed: 7 " + scenario + "}");
    const auto step = client.call(&Stub::StepCommunity, it + "turns: " + std::to_string(turns));
    return {step.events().begin(), step.events().end()};
  }

  v1::Scene film(const v1::Event& event, const std::string& more = "") const {
    return client.call(&Stub::FilmScene,
                       fmt::format("{}sequence: {} {}", it, event.sequence(), more));
  }

  const std::string it = "name: 'communities/a' ";
  Folder folder;
  ServerProcess server{folder / "troupe.db"};
  Client client{server.api};
};

TEST_CASE_METHOD(Screened, "every turn of every story can be filmed, and that changes nothing",
                 "[api]") {
  const auto stories = client.call(&Stub::ListStories, "").stories();
  REQUIRE(stories.size() >= 4);
  for (const v1::Story& story : stories) {
    CAPTURE(story.name());
    const std::vector<v1::Event> events = play(scenario_field(story.name()), 60);
    const v1::Community before = client.call(&Stub::GetCommunity, it);
    CHECK(story.title() == before.title());
    CHECK(story.player_role() == before.player_role());
    CHECK(story.roles_size() == before.roles_size());
    CHECK_FALSE(story.blurb().empty());
    auto request = message<v1::FilmSceneRequest>(it);
    std::set<std::string> idioms;
    for (const v1::Event& event : events) {
      if (!event.has_turn()) continue;
      request.set_sequence(event.sequence());
      v1::Scene scene;
      REQUIRE(client.ask(request, scene).error_message().empty());
      REQUIRE(scene.speaker() == event.turn().act().actor());
      REQUIRE_FALSE(scene.has_fault());
      idioms.insert(scene.idiom());
      *request.mutable_previous() = scene;
    }
    CHECK(idioms.size() >= 2);
    CHECK(client.call(&Stub::GetCommunity, it).ShortDebugString() == before.ShortDebugString());
    client.call(&Stub::DeleteCommunity, it);
  }
}

TEST_CASE_METHOD(Screened, "a scene gives away no mind, and no event, that its viewer cannot see",
                 "[api]") {
  const std::string story =
      edited(edited(chatter, "[-99, 99]", "[-3, 3], is_liking: true"), "  Cy:\n",
             "  Cy: {at: yard}\nplaces: [hall, yard]\nopening: At first.\n");
  const std::vector<v1::Event> events = play(scenario_field(story), 6);
  const v1::Event turn = *std::ranges::find_if(events, [](const v1::Event& event) {
    return event.place() == "hall" && !event.turn().relation_changes().empty();
  });
  const auto shows_warming = [&](const std::string& viewer) {
    const v1::Scene scene = film(turn, viewer);
    return !scene.post_shots().empty() && scene.post_shots(0).state() == "together";
  };
  CHECK(shows_warming(""));
  CHECK(shows_warming("role:" + literal(turn.turn().relation_changes(0).owner())));
  CHECK_FALSE(shows_warming("role:" + literal(turn.turn().act().actor())));
  CHECK_FALSE(shows_warming("spectator: true"));
  CHECK_THROWS_WITH(film(turn, "role: 'Cy'"), "sequence: there is no such event");

  const v1::Scene opening = client.call(&Stub::FilmScene, it + "sequence: 1 role: 'Cy'");
  CHECK(opening.set().place() == "yard");
  CHECK(opening.figures_size() == 1);

  const v1::Event whisper =
      client
          .call(&Stub::ReportEvent,
                it + "witnesses { roles: ['Ann', 'Bo', 'Cy'] } act { actor: 'Bo' action: 'chat' "
                     "arguments [{ name: 'to' value: 'Ann' }, { name: 'topic' value: 'rain' }] }")
          .events(0);
  CHECK(film(whisper).figures_size() == 3);
  CHECK(film(whisper, "role: 'Ann'").figures_size() == 2);
}

TEST_CASE_METHOD(Screened, "an episode opens on those who are in its place", "[api]") {
  play(scenario_field(chatter + R"yaml(
places: [hall, yard]
episodes: {first: {place: hall, cast: {Ann: , Bo: hall, Cy: if chats > 0 then here else yard}, opening: Dawn.}}
)yaml"),
       1);
  const auto events = client.call(&Stub::ListEvents, "parent: 'communities/a'").events();
  const v1::Event opening = *std::ranges::find_if(events, &v1::Event::has_narration);
  CHECK(film(opening, "role: 'Bo'").figures_size() == 2);
  CHECK_THROWS_WITH(film(opening, "role: 'Cy'"), Catch::Contains("nothing to film"));
}

TEST_CASE_METHOD(Screened, "a bad request for a scene names its field", "[api]") {
  const std::vector<v1::Event> events = play(scenario_field("party"), 1);
  const v1::Event turn = *std::ranges::find_if(events, &v1::Event::has_turn);
  for (const auto& [more, field] : std::map<std::string, std::string>{
           {"aspect_ratio: nan", "aspect_ratio"},
           {"line_duration { seconds: 121 }", "line_duration"},
           {"peaks { spans { start { seconds: -1 } } }", "peaks.start"},
           {"marks { role: 'Karin' position { x: inf } }", "marks"},
           {"marks { role: 'Karen' }", "marks.role"},
           {"role: 'Karin' spectator: true", "spectator"}})
    CHECK_THROWS_WITH(film(turn, more), Catch::StartsWith(field + ": "));
  const auto joined = client.call(&Stub::Join, "name: 'communities/a/agents/Karin'");
  CHECK(client.status_of(&Stub::FilmScene, it + "sequence: " + std::to_string(joined.sequence()))
            .error_code() == grpc::FAILED_PRECONDITION);
  const std::string nonsense =
      "previous { set { place: 'kitchen' } shots {} history {} figures { placed_by_game: true mark "
      "{ role: 'Ebba' heading: nan } face { emotion: 'joy' intensity: nan } } }";
  CHECK_FALSE(film(turn, nonsense).has_fault());
}

TEST_CASE_METHOD(Screened, "a stored story keeps its scripts, and a fault is logged once",
                 "[api]") {
  const std::vector<v1::Event> events =
      play("scenario { files [{ path: 'story.yaml' content: " + literal(chatter + "import: a.lua") +
               R"lua(}, { path: 'a.lua' content: '\nerror("a secret")' }] })lua",
           1);
  const v1::Event turn = *std::ranges::find_if(events, &v1::Event::has_turn);
  const std::string save = client.call(&Stub::ExportCommunity, it).save();
  client.call(&Stub::DeleteCommunity, it);
  client.call(&Stub::ImportCommunity, "community_id: 'a' save:" + literal(save));
  CHECK(film(turn).fault().message() == "a secret");
  CHECK(film(turn, "role: 'Ann'").fault().ShortDebugString() == R"(file: "a.lua" line: 2)");
  const std::string log = server.log();
  CHECK_THAT(log, Catch::Contains("a.lua:2: a secret"));
  CHECK(log.find("a.lua") == log.rfind("a.lua"));
}

TEST_CASE_METHOD(Screened, "a character's history is what one would have seen turn by turn",
                 "[api]") {
  const std::string her = "name: 'communities/a/agents/Abbuk'";
  play(scenario_field("orient"), 1);
  std::vector<v1::Agent> seen;
  while (seen.size() < 12) {
    seen.push_back(client.call(&Stub::GetAgent, her));
    client.call(&Stub::StepCommunity, it);
  }
  const auto readings = client.call(&Stub::GetAgentHistory, her).readings();
  REQUIRE(readings.size() == 14);
  for (int turn = 1; const v1::Agent& then : seen) {
    CHECK(readings[turn].turn_number() == turn);
    CHECK(readings[turn].feelings().mood() == then.feelings().mood());
    CHECK(readings[turn++].drives().ShortDebugString() == then.drives().ShortDebugString());
  }
  CHECK(readings[1].drives().energy() != readings[13].drives().energy());

  sql(folder / "troupe.db", "UPDATE journal SET model_version = 1 WHERE position = 1");
  CHECK_THROWS_WITH(client.call(&Stub::GetAgentHistory, her), Catch::Contains("another version"));
}

TEST_CASE_METHOD(Screened, "the drama model and the relations are shown as they stand", "[api]") {
  const std::vector<v1::Event> events = play(scenario_field(chatter + R"yaml(
drama:
  evening:
    states:
      early: {patience: 9, next: {to: late, after: 2, when: [chats > 90, tea_left > 0]}}
      late: {ending: true}
)yaml"),
                                             5);
  const v1::DramaModel::Arc arc = client.call(&Stub::GetDramaModel, it).arcs(0);
  CHECK(arc.states(0).patience() == 9);
  CHECK(arc.states(0).transitions(0).ShortDebugString() ==
        R"(to_state: "late" least_turns: 2 condition: "chats > 90\ntea_left > 0")");
  CHECK(arc.states(1).ending());

  const v1::RelationChange last =
      std::ranges::find_if(events.rbegin(), events.rend(), &v1::Event::has_turn)
          ->turn()
          .relation_changes(0);
  const std::string parent = "parent: 'communities/a/agents/" + last.owner() + "' page_size: 2 ";
  const auto first = client.call(&Stub::ListRelations, parent);
  auto all =
      client.call(&Stub::ListRelations, parent + "page_token:" + literal(first.next_page_token()));
  CHECK(all.next_page_token().empty());
  all.MergeFrom(first);
  REQUIRE(all.relations_size() == 2);
  const auto changed = std::ranges::find(all.relations(), last.toward(), &v1::Relation::toward);
  CHECK(changed->value() == last.after());
  CHECK(changed->highest() == 99);
}

}  // namespace
}  // namespace troupe::test
