#include <catch2/catch.hpp>
#include <fmt/format.h>

#include "tests/end_to_end/support/client.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

using Numbers = std::vector<std::int64_t>;

const std::string remembering = R"(
import: [personality, collectivist]
cast: {Åsa: , Bo: {drives: none}}
drives: {affiliation: {start: 2}}
kinds: {thing: [kettle, lamp]}
events: {break: {with: {thing: thing}, drives: {Åsa: {integrity: if thing == lamp then -10 else 0}}}}
accounts: {break: "{actor} smashed the {thing} in the café."}
)";

class Diary {
 public:
  explicit Diary(const std::vector<std::string>& options = {})
      : server(folder / "troupe.db", options) {
    for (const char* id : {"other", "a"}) {
      v1::CreateCommunityRequest request;
      request.set_community_id(id);
      v1::File& file = *request.mutable_community()->mutable_scenario()->add_files();
      file.set_path("story.yaml");
      file.set_content(remembering);
      client.call(&Stub::CreateCommunity, request.ShortDebugString());
      for (const char* thing : {"kettle", "lamp", "kettle", "kettle"}) {
        client.call(&Stub::ReportEvent,
                    fmt::format("name: 'communities/{}' act {{ actor: 'Bo' action: 'break' "
                                "arguments {{ name: 'thing' value: '{}' }} }}",
                                id, thing));
      }
    }
  }

  Numbers numbers(const std::string& request) {
    Numbers found;
    std::string token;
    do {
      const auto page =
          client.call(&Stub::ListMemories,
                      fmt::format("{} page_size: 2 page_token: '{}' {}", hers, token, request));
      for (const v1::Memory& memory : page.memories()) found.push_back(memory.number());
      token = page.next_page_token();
    } while (!token.empty());
    return found;
  }

  Folder folder;
  ServerProcess server;
  Client client{server.api};
  std::string hers = "parent: 'communities/a/agents/Åsa' ";
};

TEST_CASE_METHOD(Diary, "a search pages through her own memories, by any form of a word", "[api]") {
  CHECK(numbers("") == Numbers{1, 2, 3, 4});
  CHECK(numbers("query: 'Smashing kettles'") == Numbers{1, 3, 4});
  CHECK(numbers("query: 'cafe lamp'") == Numbers{2});
  CHECK(numbers("query: 'Bo’s lamp'") == Numbers{2});
  CHECK_THAT(client.status_of(&Stub::ListMemories, hers + "about: 'lmap'").error_message(),
             Catch::Contains(R"(did you mean "lamp"?)"));
  CHECK(numbers("query: 'teapot'").empty());
  CHECK(numbers("about: 'lamp'") == Numbers{2});
  CHECK(client.call(&Stub::ListMemories, hers).memories(1).trace().account() ==
        "Bo smashed the lamp in the café.");
}

TEST_CASE_METHOD(Diary, "nothing in a search is an operator", "[api]") {
  for (const char* query :
       {R"(\"lamp)", "lamp*", "(lamp", "-lamp", "^lamp", R"(lamp\0)", "lamp ) ("}) {
    CAPTURE(query);
    CHECK(numbers(fmt::format("query: '{}'", query)) == Numbers{2});
  }
  for (const char* query :
       {"lamp OR kettle", "owner: lamp", "NEAR(lamp)", "*", R"(x\") OR (\"lamp)"}) {
    CAPTURE(query);
    CHECK(numbers(fmt::format("query: '{}'", query)).empty());
  }
  const grpc::Status status =
      client.status_of(&Stub::ListMemories, hers + "query: '" + std::string(257, 'a') + "'");
  CHECK(status.error_message() == "query: it is over 256 bytes");
  CHECK(client.status_of(&Stub::ListMemories, hers + "end_time { seconds: 9223372036854775807 }")
            .error_code() == grpc::INVALID_ARGUMENT);
}

TEST_CASE_METHOD(Diary,
                 "the API shows what has faded, what sums up a stretch, and what she knows") {
  client.call(&Stub::PassTime, "name: 'communities/a' duration { seconds: 86400 }");
  client.call(
      &Stub::ReportEvent,
      "name: 'communities/a' act { action: 'break' arguments { name: 'thing' value: 'kettle' } }");
  const Numbers today = numbers("start_time { seconds: 86400 }");
  REQUIRE(today.size() == 1);
  CHECK(numbers("about: 'break' remembered_only: true") == Numbers{2, today[0]});
  CHECK(numbers("about: 'break' highlights_only: true") == Numbers{2});
  CHECK(numbers("about: 'break' end_time { seconds: 1 }") == Numbers{1, 2, 3, 4});
  CHECK(client.call(&Stub::ListMemories, hers).memories(0).trace().forgotten());

  const auto known = client.call(&Stub::ListKnowledge, hers).knowledge();
  REQUIRE(known.size() == 1);
  CHECK(known[0].times() == 3);
  CHECK(known[0].act().arguments(0).value() == "kettle");
}

TEST_CASE_METHOD(Diary, "a game sees drives and rituals, and a role only her own drives", "[api]") {
  const auto events = client.call(&Stub::StepCommunity, "name: 'communities/a' turns: 2").events();
  const auto is_end = [](const v1::Event& event) {
    return event.ritual().stage() == v1::Ritual::STAGE_COMPLETED;
  };
  const auto end = std::ranges::find_if(events, is_end);
  REQUIRE(end != events.end());
  CHECK(end->ritual().drive_changes(0).drive() == "affiliation");
  const auto seen = client.call(&Stub::ListEvents, "parent: 'communities/a' role: 'Bo'").events();
  REQUIRE(std::ranges::any_of(seen, is_end));
  CHECK(std::ranges::find_if(seen, is_end)->ritual().drive_changes().empty());

  const v1::Agent agent = client.call(&Stub::GetAgent, "name: 'communities/a/agents/Åsa'");
  CHECK(agent.culture() == "collectivist");
  CHECK(agent.drives().affiliation() == end->ritual().drive_changes(0).after());
  CHECK(agent.acquaintances(0).name() == "Bo");
  CHECK(agent.feelings().resolution() == Approx(1 - agent.feelings().arousal()));
}

TEST_CASE(
    "a server keeps as many memories as it is told to, and a deletion leaves no word behind") {
  Diary diary({"--keep-memories", "1"});
  CHECK(diary.numbers("") == Numbers{2});
  for (const char* id : {"a", "other"})
    diary.client.call(&Stub::DeleteCommunity, fmt::format("name: 'communities/{}'", id));
  for (const char* table : {"episodes", "cues", "knowledge", "episode_words('lamp')"}) {
    CHECK(sql(diary.folder / "troupe.db", fmt::format("SELECT count(*) FROM {}", table)) == "0");
  }
}

}  // namespace
}  // namespace troupe::test
