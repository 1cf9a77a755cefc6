// A story inside a game's own process.
#include "server/engine/engine.h"

#include <catch2/catch.hpp>

#include "tests/support/faulty_disk.h"
#include "tests/support/files.h"

namespace troupe::test {
namespace {

const Origin hall_story = origin_in_memory({{"story.yaml", R"(
cast: {Ann: , Bo: }
actions: {wave: {with: {to: cast}}}
lines: {wave: "Hello, {to}."}
)"}});

TEST_CASE_METHOD(FaultyDisk, "an embedded story loses nothing to a failed commit") {
  const Folder folder;
  Engine engine(folder / "game.db", hall_story, 1);
  const Symbol ann = engine.role("Ann");
  CHECK(engine.submit(input::Request{engine.act(ann, "wave", {"Bo"})})->reason ==
        Refusal::Reason::role_not_held);
  CHECK_FALSE(engine.submit(input::Join{ann}));
  CHECK_FALSE(engine.submit(input::Request{engine.act(ann, "wave", {"Bo"})}));
  engine.take_events();

  fail(Fault::full, 0);
  CHECK_THROWS(engine.step());
  mend();
  CHECK(engine.take_events().empty());
  CHECK(engine.step() == Session::Stop::turn_played);
  CHECK(engine.take_events().at(0).turn().line() == "Hello, Bo.");
}

TEST_CASE("an embedded story loses nothing when its file can be neither written nor read") {
  const Folder folder;
  const std::string file = folder / "game.db";
  Engine engine(file, hall_story, 1);
  const Symbol ann = engine.role("Ann");
  CHECK_FALSE(engine.submit(input::Join{ann}));
  CHECK_FALSE(engine.submit(input::Request{engine.act(ann, "wave", {"Bo"})}));
  engine.take_events();

  sql(file, "ALTER TABLE amendments RENAME TO mislaid");
  CHECK_THROWS(engine.step());
  CHECK_THROWS(engine.step());
  sql(file, "ALTER TABLE mislaid RENAME TO amendments");
  CHECK(engine.step() == Session::Stop::turn_played);
  CHECK(engine.take_events().at(0).turn().line() == "Hello, Bo.");
}

TEST_CASE("an embedded story names what it does not have") {
  using Catch::Contains;
  const Folder folder;
  CHECK_THROWS_WITH(Engine(folder / "game.db", origin_in_memory({{"story.yaml", "cast: {}"}}), 1),
                    Contains("the story has no cast"));
  const Engine engine(folder / "game.db", hall_story, 1);
  CHECK_THROWS_WITH(engine.role("wave"), Contains("no role is called \"wave\""));
  CHECK_THROWS_WITH(engine.act(engine.role("Ann"), "Bo"), Contains("no action is called \"Bo\""));
  CHECK_THROWS_WITH(engine.act(engine.role("Ann"), "wave"), Contains("takes 1 argument"));
  CHECK_THROWS_WITH(engine.act(engine.role("Ann"), "wave", {"Cy"}), Contains("\"Cy\""));
}

}  // namespace
}  // namespace troupe::test
