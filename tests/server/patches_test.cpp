// Moving a running community to a changed scenario.
#include <catch2/catch.hpp>

#include "tests/support/chatter.h"
#include "tests/support/hosted.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using Catch::Contains;

class Patched : public Hosted {
 public:
  Patched() {
    create("", chatter);
    step("turns: 30");
  }

  static std::string request_for(const std::string& text) {
    return "name: 'communities/a' " + scenario_field(text);
  }

  v1::PatchCommunityResponse patch(const std::string& text, const std::string& more = "") {
    return call<v1::PatchCommunityResponse>("PatchCommunity", request_for(text) + more);
  }

  std::string mind_of(const std::string& role) {
    const auto agent = call<v1::Agent>("GetAgent", "name: 'communities/a/agents/" + role + "'");
    Names parts = texts_of(agent.beliefs());
    std::ranges::sort(parts);
    std::ranges::copy(texts_of(agent.memories_in_mind()), std::back_inserter(parts));
    return Catch::Detail::stringify(parts);
  }

  std::string last_line() {
    return sql(file, "SELECT line FROM events WHERE line NOT NULL ORDER BY sequence DESC LIMIT 1");
  }
};

std::string losses_in(const v1::PatchCommunityResponse& response) {
  return Catch::Detail::stringify(texts_of(response.losses()));
}

TEST_CASE_METHOD(Patched, "state is matched by name, however the text is reordered") {
  const std::string before = mind_of("Ann");
  const std::vector<v1::Event> history = events();
  std::string text = edited(chatter, "  Ann:\n  Bo:\n", "  Di:\n  Bo:\n  Ann:\n");
  text = edited(edited(text, "[rain, cats]", "[fog, cats, rain]"), "facts:\n",
                "facts:\n  age: number\n");
  const auto response = patch(edited(text, "About {topic}", "As for {topic}"));
  CHECK(response.losses().empty());
  CHECK(Names(response.newcomers().begin(), response.newcomers().end()) == Names{"Di"});
  CHECK(response.community().patch_count() == 1);
  CHECK(mind_of("Ann") == before);

  restart();
  step("turns: 30");
  CHECK_THAT(last_line(), Catch::StartsWith("As for"));
  CHECK(sql(file, "SELECT count(*) > 0 FROM episodes WHERE actor = 'Di'") == "1");
  CHECK(texts_of(std::span<const v1::Event>(events()).first(history.size())) == texts_of(history));
  CHECK(replayed_hash() == get().state_hash());
}

TEST_CASE_METHOD(Patched, "a dry run reports just what the patch then loses, and changes nothing") {
  const std::string token = token_for("role: 'Cy'").secret();
  const std::string text = edited(edited(chatter, "  Cy:\n", ""), "[rain, cats]", "[cats]");
  const std::string disk = bytes_on_disk();
  const auto dry = patch(text, "validate_only: true");
  CHECK((bytes_on_disk() == disk));
  CHECK(get().patch_count() == 0);
  CHECK_THAT(losses_in(dry),
             Contains("owner: \"Cy\"") && Contains("rain") && Contains("stored memory"));

  CHECK(patch(text).DebugString() == dry.DebugString());
  CHECK(sql(file, "SELECT count(*) FROM episodes WHERE agent = 'Cy'") == "0");
  CHECK(code_of("ListEvents", "parent: 'communities/a'", token) == Code::unauthenticated);
  REQUIRE(step("turns: 30").ok());
  CHECK_THAT(last_line(), Contains("cats") && !Contains("Cy"));
  CHECK(code_of("ListMemories", "parent: 'communities/a/agents/Ann'") == Code::ok);
  CHECK(replayed_hash() == get().state_hash());
}

TEST_CASE_METHOD(Patched, "a bad patch changes nothing, and neither does the same text") {
  call("Join", "name: 'communities/a/agents/Cy'");
  const std::string hash = get().state_hash();
  const std::string disk = bytes_on_disk();
  const Status typo =
      ask("PatchCommunity", request_for(edited(chatter, "chats += 1", "chast += 1"))).status;
  CHECK(typo.code == Code::invalid_argument);
  CHECK_THAT(typo.message, Contains("story.yaml:") && Contains("chast"));
  const Status eviction = ask("PatchCommunity", request_for(edited(chatter, "  Cy:\n", ""))).status;
  CHECK(eviction.code == Code::failed_precondition);
  CHECK_THAT(eviction.message, Contains("Cy"));
  CHECK(patch(chatter).community().patch_count() == 0);
  CHECK(get().state_hash() == hash);
  CHECK((bytes_on_disk() == disk));
}

TEST_CASE_METHOD(Patched,
                 "a new starting value reaches a fact only if the story has not changed it") {
  std::string text = edited(chatter, "default: 3", "default: 7");
  text = edited(text, "chats: number", "chats: {type: number, default: 1000}");
  patch(edited(text, "About {topic}, {to}.", "{chats} chats, {tea_left} cups."));
  step();
  CHECK(last_line() == "30 chats, seven cups.");
}

TEST_CASE_METHOD(Patched,
                 "memories outlast a patch that makes them lifelike, and one that undoes it") {
  const std::string recalling = edited(chatter, "effects: chats", "recalls: actor, effects: chats");
  for (const char* is_lifelike : {"true", "false", "true"}) {
    patch(fmt::format("settings: {{memory: {{lifelike: {}, in_mind: 2, stretch: 20s}}}}",
                      is_lifelike) +
          recalling);
    CHECK(step("turns: 30").message.empty());
  }
  CHECK(sql(file, "SELECT count(*) > 0 FROM episodes WHERE turn < 30 AND uses_ms <> '[]'") == "1");
  CHECK(replayed_hash() == get().state_hash());
}

TEST_CASE_METHOD(Patched,
                 "a late retry of a patch that changed nothing does not undo a newer one") {
  patch(chatter, "request_id: 'r'");
  patch(edited(chatter, "About", "As for"));
  patch(chatter, "request_id: 'r'");
  CHECK(get().patch_count() == 1);
}

TEST_CASE_METHOD(Hosted, "a live community that was quiet goes on from the moment of its patch") {
  create("clock: CLOCK_LIVE", edited(chatter, "urge: 1", "when: chats > 0, urge: 1"));
  pass(std::chrono::minutes(3));
  call("PatchCommunity", Patched::request_for(chatter));
  pass(std::chrono::seconds(1));
  CHECK(get().turn_count() == 1);
  CHECK(get().time().seconds() == 180);
}

TEST_CASE_METHOD(Patched, "a patched community travels in a save with all its editions") {
  patch(edited(chatter, "[rain, cats]", "[cats, fog]"));
  step("turns: 5");
  const auto save =
      call<v1::ExportCommunityResponse>("ExportCommunity", "name: 'communities/a'").save();
  call("ImportCommunity", "community_id: 'b' save: " + literal(save));
  CHECK(get("b").patch_count() == 1);
  CHECK(replayed_hash("b") == get().state_hash());
}

TEST_CASE_METHOD(Hosted, "a patch that only adds a comment loses nothing in any shipped story") {
  const std::string story = GENERATE("party", "bullying", "orient", "dating");
  create("", story, "plain");
  create("", story);
  Sources sources = load_scenario(shipped_story(story).value()).sources;
  for (int patches = 0; patches < 8 && step("turns: 3").ok(); ++patches) {
    step("turns: 3", "plain");
    if (get().state() == v1::Community::STATE_ENDED) break;
    sources.files.at(sources.main_file) += "# A comment.\n";
    const auto minds = [&] {
      std::string bytes;
      host->store().archive("a").each_part([&](const SnapshotPart& part) {
        if (part.kind == "agent") bytes += part.bytes;
      });
      return bytes;
    };
    const std::string before = minds();
    const auto response = call<v1::PatchCommunityResponse>(
        "PatchCommunity",
        "name: 'communities/a' scenario {" + scenario_message(sources).ShortDebugString() + "}");
    REQUIRE(losses_in(response) == losses_in({}));
    CAPTURE(story, patches);
    CHECK((minds() == before));
  }
  CHECK(get().patch_count() > 2);
  if (story == "dating") return;  // A patch wakes its quiet places, and the plot shifts.
  const std::string lines = "SELECT line FROM events WHERE line NOT NULL AND community = ";
  CHECK(sql(file, lines + "'a'") == sql(file, lines + "'plain'"));
}

TEST_CASE_METHOD(Hosted,
                 "a community can be moved even to a wholly different story, or is told why not") {
  const std::string from = GENERATE("party", "bullying", "orient", "dating");
  const std::string to = GENERATE("party", "orient", "dating");
  create("", from);
  step("turns: 9");
  const Status status = ask("PatchCommunity", "name: 'communities/a' " + scenario_field(to)).status;
  CAPTURE(from, to, status.message);
  REQUIRE((status.ok() || status.message.find("episode") != std::string::npos));
  restart();
  CHECK(step("turns: 5").message.empty());
  CHECK(replayed_hash() == get().state_hash());
}

}  // namespace
}  // namespace troupe::test
