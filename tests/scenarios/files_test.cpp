#include "tests/support/files.h"

#include <regex>

#include <catch2/catch.hpp>

#include "server/batch/lone_run.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

using Catch::Contains;

std::string hash_of(const std::string& yaml) {
  return play_alone(compiled(load_text(yaml)), 1, 50).state_hash;
}

TEST_CASE("a file reads the same however it was saved") {
  const std::string clean = read_file(TROUPE_SOURCE_DIR "/docs/examples/evening.yaml");
  const std::string windows = std::regex_replace(clean, std::regex("\n"), "\r\n");
  std::string utf16 = "\xFF\xFE";
  for (const char letter : windows) utf16 += {letter, '\0'};
  for (const std::string& saved :
       {"\xEF\xBB\xBF" + clean, windows, utf16, "---\n" + clean + "...\n",
        std::regex_replace(clean, std::regex("\n"), "  \n")}) {
    CHECK(hash_of(saved) == hash_of(clean));
  }
}

TEST_CASE("a name may be in any script, hold spaces, or look like a boolean") {
  Stage stage(R"(
cast: {No: , 美咲: , Mary Jane: }
actions: {wave: {with: {to: cast}}}
motives:
  one: {when: self == No, do: wave(美咲), urge: 0.5}
  two: {when: self == 美咲, do: wave('Mary Jane'), urge: 0.45}
)");
  CHECK(stage.steps(2) == Names{"No wave 美咲", "美咲 wave Mary Jane"});
}

TEST_CASE("imports are found from the importing file, and are read once") {
  const Folder folder;
  folder.write("tale/story.yaml", "import: [parts/cast.yaml, title.yaml]");
  folder.write("tale/parts/cast.yaml", "{import: [../title.yaml, ../story.yaml], cast: {Ann: }}");
  folder.write("tale/title.yaml", "title: A Tale");
  const Loaded loaded = load_scenario(origin_on_disk(folder / "tale"));
  CHECK(compiled(loaded)->title == "A Tale");
  CHECK(compiled(load_scenario(loaded.sources))->title == "A Tale");
}

TEST_CASE("a story replaces or switches off a pack's entry, but cannot repeat its own") {
  const std::string story = "import: [conversation, more.yaml]\ncast: {Ann: , Bo: }\n";
  const auto load = [&](const std::string& main, const std::string& more) {
    return load_scenario(origin_in_memory({{"story.yaml", story + main}, {"more.yaml", more}}));
  };
  CHECK(Stage(compiled(load("", "motives: {open the talk: off}"))).step() == "quiet");
  Stage rude(compiled(load("definitions: {tone(x): insulting}", "")));
  rude.step();
  CHECK(rude.last_turn().bids[0].act.manner == rude.name("insulting"));
  CHECK_THAT(load("", "cast: {Ann: }").report(), Contains("it is first given at more.yaml:1"));
}

TEST_CASE("a story that is given as text cannot read the disk") {
  const Folder folder;
  const std::string secret = folder.write("secret.yaml", "cast: {Ann: }");
  CHECK_THAT(load_text("import: " + secret).report(), Contains("absolute path"));
  CHECK_THAT(load_text("import: " + std::filesystem::relative(secret).string()).report(),
             Contains("cannot read"));
}

TEST_CASE("stored sources keep the packs as they were") {
  Sources sources = load_text("{import: conversation, cast: {Ann: }}").sources;
  sources.files.at("<conversation>") = "title: An older pack";
  CHECK(compiled(load_scenario(sources))->title == "An older pack");
}

}  // namespace
}  // namespace troupe::test
