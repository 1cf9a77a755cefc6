#include <catch2/catch.hpp>

#include "tests/support/files.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

Names yaml_blocks(const std::string& page) {
  const std::string opening = "```yaml\n";
  Names blocks;
  for (std::size_t at = page.find(opening); at != std::string::npos; at = page.find(opening, at)) {
    at += opening.size();
    blocks.push_back(page.substr(at, page.find("```", at) - at));
  }
  return blocks;
}

TEST_CASE("every sample in the language's manual compiles, and the first plays") {
  const Names samples = yaml_blocks(read_file(TROUPE_SOURCE_DIR "/docs/language.md"));
  for (const std::string& sample : samples) CHECK(load_text(sample).report().empty());
  CHECK(Stage(samples.at(0)).steps(3) == Names{"Ann take", "Bo complain Ann", "ended"});
}

TEST_CASE("every sample in the manual of minds compiles with no warning, and the first two play") {
  const Names samples = yaml_blocks(read_file(TROUPE_SOURCE_DIR "/docs/emotions.md") +
                                    read_file(TROUPE_SOURCE_DIR "/docs/goals.md"));
  for (const std::string& sample : samples) {
    const Loaded loaded = load_text(sample);
    CHECK(loaded.report().empty());
    CHECK(loaded.warnings.empty());
  }
  Stage feeling(samples.at(0));
  feeling.play_out();
  CHECK(feeling.acts() == Names{"Bo spill Ann", "Ann gasp", "Ann scold Bo"});
  Stage planning(samples.at(1));
  CHECK(planning.play_out() == Names{"Ann ask Bo", "Bo lend Ann", "Ann climb"});
  CHECK(planning.thoughts("Ann") == Names{"adopted", "planned", "balked", "planned", "achieved"});
}

TEST_CASE("every sample in the other manuals compiles with no warning") {
  const std::string page = GENERATE("drives", "culture", "memory", "drama", "lines", "typing",
                                    "conversations", "batches", "stand-ins", "recaps", "cinema");
  const Names samples = yaml_blocks(read_file(TROUPE_SOURCE_DIR "/docs/" + page + ".md"));
  REQUIRE_FALSE(samples.empty());
  for (const std::string& sample : samples) {
    const Loaded loaded = load_text(sample);
    CAPTURE(loaded.report());
    CHECK(loaded.errors.empty());
    CHECK(loaded.warnings.empty());
  }
}

TEST_CASE("the sample in the manual of memory ends in gossip") {
  Stage stage(yaml_blocks(read_file(TROUPE_SOURCE_DIR "/docs/memory.md")).at(0));
  CHECK(stage.play_out() == Names{"Bo trip Ann", "Ann go hall", "Ann gossip Cy Bo"});
}

TEST_CASE("the sample in the manual of typing reads its lines as the manual says") {
  Stage stage(yaml_blocks(read_file(TROUPE_SOURCE_DIR "/docs/typing.md")).at(0));
  stage.join("Ann");
  CHECK(stage.say("Ann", "lets dish up the casserol!") == "understood: Ann offer stew");
  CHECK(stage.say("Ann", "I fancy some pie") == "understood: Ann offer pie");
  stage.report("Bo", "offer", {"pie"});
  CHECK(stage.say("Ann", "I fancy some pie") == "understood: Ann take pie");
  CHECK(stage.say("Ann", "i dont want pie") == "understood: Ann decline pie");
  CHECK(stage.say("Ann", "yeah ok") == "understood: Ann take pie");
  CHECK(stage.say("Ann", "how do I cook a hedgehog") == "unknown");
}

TEST_CASE("the example of emotions alone feels what a game reports") {
  Stage stage(read_file(TROUPE_SOURCE_DIR "/docs/examples/guard.yaml"));
  stage.report("Hero", "rob", {"Guard"});
  CHECK(stage.intensity("Guard", EmotionType::anger, "Hero") == 7);
  CHECK(stage.intensity("Cook", EmotionType::gloating, "Guard") == 4);
}

}  // namespace
}  // namespace troupe::test
