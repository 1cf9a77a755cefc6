// The calls that play a story again: explanations and forks.
#include <catch2/catch.hpp>

#include "tests/support/chatter.h"
#include "tests/support/hosted.h"

namespace troupe::test {
namespace {

using Catch::Contains;

/// It has had a player, a patch that renumbers its names and removes a character, and an erasure.
class Eventful : public Hosted {
 public:
  Eventful() {
    create("", edited(chatter, "title:", "settings: {memory.lifelike: true}\ntitle:"));
    step("turns: 6");
    call("Join", ann);
    call("Say", ann + "text: 'Bo, zanzibar cats'");
    step("turns: 1");
    call("Leave", ann);
    step("turns: 3");
    call("EraseTypedText", ann);
    const std::string changed =
        edited(edited(chatter, "  Cy:\n", "  Aba:\n"), "[rain, cats]", "[tea, cats, rain]");
    call("PatchCommunity",
         it + scenario_field(
                  edited(changed, "title:", "settings: {memory.lifelike: true}\ntitle:")));
    step("turns: 10");
  }

  std::string memories_of(const std::string& id) {
    return sql(file, "SELECT agent, number, account, line FROM episodes WHERE community = '" + id +
                         "' ORDER BY 1, 2");
  }

  const std::string it = "name: 'communities/a' ";
  const std::string ann = "name: 'communities/a/agents/Ann' ";
};

TEST_CASE_METHOD(Eventful,
                 "a fork has the state and the memories of its turn, across patches and erasures") {
  const std::string hash = get().state_hash();
  const std::string memories = memories_of("a");
  step("turns: 5");
  const std::string request = it + "turn_number: 20 community_id: 'b' request_id: 'once'";
  CHECK(call<v1::Community>("ForkCommunity", request).state_hash() == hash);
  CHECK(call<v1::Community>("ForkCommunity", request).patch_count() == 1);
  CHECK(memories_of("b") == memories);
  CHECK(get().turn_count() == 25);

  restart();
  step("turns: 5", "b");
  CHECK(texts_of(events("b")) == texts_of(events("a")));
  CHECK(replayed_hash("b") == get().state_hash());

  const auto early = call<v1::Community>("ForkCommunity", it + "turn_number: 8 community_id: 'c'");
  CHECK(early.patch_count() == 0);
  CHECK_THAT(memories_of("c"), Contains("Cy|"));
  CHECK(bytes_on_disk().find("zanzibar") == std::string::npos);
  CHECK(call<v1::Community>("ForkCommunity", it).turn_count() == 0);
}

TEST_CASE_METHOD(Eventful,
                 "any turn is explained in the words of the edition that it was played in") {
  const std::string hash = get().state_hash();
  for (const v1::Event& event : events()) {
    if (!event.has_turn()) continue;
    const auto answer = call<v1::Explanation>(
        "ExplainTurn", it + fmt::format("turn_number: {}", event.turn_number()));
    CHECK_THAT(answer.summary(),
               Contains(fmt::format("{} did chat({}, ", event.turn().act().actor(),
                                    event.turn().act().arguments(0).value())));
    CHECK(answer.links().rbegin()->file() == "story.yaml");
    CHECK_THAT(answer.DebugString(), !Contains("zanzibar"));
  }
  CHECK(call<v1::Explanation>("ExplainTurn", it).turn_number() == 20);
  const auto omission = call<v1::Explanation>(
      "ExplainOmission", "name: 'communities/a/agents/Aba' subject: 'chat' names: 'rain'");
  CHECK(omission.hindrance() == v1::HINDRANCE_PREFERENCE);
  CHECK(omission.turn_number() > 10);
  CHECK(get().state_hash() == hash);
}

TEST_CASE_METHOD(Eventful, "a question about what is not there names the field at fault") {
  const auto [method, request, code, message] =
      GENERATE_REF(table<std::string, std::string, Code, std::string>({
          {"ExplainTurn", "name: 'communities/a' turn_number: 21", Code::invalid_argument,
           "turn_number: there is no turn 21"},
          {"ExplainTurn", "name: 'communities/a' turn_number: -1", Code::invalid_argument,
           "turn_number: "},
          {"ExplainOmission", "name: 'communities/a/agents/Di' subject: 'chat'", Code::not_found,
           "name: no character"},
          {"ExplainOmission", "name: 'communities/a/agents/Bo' subject: 'chta'",
           Code::invalid_argument, "did you mean \"chat\""},
          {"ForkCommunity", "name: 'communities/z'", Code::not_found, "name: "},
          {"ForkCommunity", "name: 'communities/a' community_id: 'a'", Code::already_exists,
           "community_id: "},
      }));
  const Status status = ask(method, request).status;
  CHECK(status.code == code);
  CHECK_THAT(status.message, Contains(message));
}

TEST_CASE_METHOD(Hosted, "a long story can be explained and forked at its early turns") {
  create("", "{cast: {Ann: }, actions: {hum: }, motives: {idle: {do: hum, urge: 1}}}");
  for (const char* turns : {"turns: 1000", "turns: 1000", "turns: 1"}) step(turns);
  CHECK(code_of("ExplainTurn", "name: 'communities/a'") == Code::failed_precondition);
  CHECK(code_of("ExplainTurn", "name: 'communities/a' turn_number: 5") == Code::ok);
  CHECK(code_of("ForkCommunity", "name: 'communities/a' turn_number: 5") == Code::ok);
}

}  // namespace
}  // namespace troupe::test
