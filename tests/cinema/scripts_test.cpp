// A scenario's own Lua: what it can do, and what it cannot.
#include <catch2/catch.hpp>

#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/studio.h"

namespace troupe::test {
namespace {

using Catch::Contains;

/// The body is on line 2 of a shot that every two-talk uses.
std::string shot_that(const std::string& body) {
  return "shot('own', function(view)\n" + body +
         "\nend)\nidiom('mine', {fits = {cue.addressed}, during = 'only', states = {only = {shot = "
         "'own', on = 'speaker'}}})";
}

const std::string from_above =
    "local feet = view.subjects[1].position "
    "return {position = {x = feet.x, y = 9, z = feet.z + 1}, target = feet, field_of_view = 50}";

TEST_CASE("a scenario brings its own shot and idiom, however its file was saved") {
  std::string script = "-- Fågelperspektiv\n" + shot_that(from_above);
  SECTION("clean") {}
  SECTION("with a mark and Windows line ends") { script = "\xEF\xBB\xBF-- Own\r\n" + script; }
  SECTION("in UTF-16") {
    script = "\xFF\xFE";
    for (const char letter : shot_that(from_above)) script += {letter, '\0'};
  }
  Studio studio("", script);
  const v1::Scene scene = studio.film();
  CHECK(scene.fault().message().empty());
  CHECK(scene.idiom() == "mine");
  CHECK(scene.shots(0).panels(0).type() == "own");
  CHECK(scene.shots(0).panels(0).camera().position().y() == 9);
  studio.stir("Bo", "anger", 5, "Ann");
  CHECK(studio.film().idiom() == "angry_two_talk");
}

TEST_CASE("the example in the manual films an accusation from the floor") {
  const std::string example = read_file(TROUPE_SOURCE_DIR "/docs/examples/accusation.lua");
  CHECK_THAT(read_file(TROUPE_SOURCE_DIR "/docs/cinema.md"), Contains(example));
  Studio studio("", example);
  CHECK(studio.film().idiom() == "two_talk");
  studio.happening.action = "accuse";
  const v1::Scene scene = studio.film();
  CHECK(scene.shots(0).panels(0).type() == "from_below");
  CHECK(scene.shots(0).panels(0).camera().position().y() < 1);
  CHECK(scene.post_shots(0).panels_size() == 2);
}

TEST_CASE("an idiom may cross the line on purpose") {
  const auto depth_with = [](const std::string& across) {
    Studio studio("",
                  "idiom('two_talk', {fits = {cue.addressed}, during = 'two', states = {two = "
                  "{shot = 'apex2', on = {'speaker', 'listener'}, across = " +
                      across + "}}})");
    return studio.film().shots(0).panels(0).camera().position().z();
  };
  CHECK(depth_with("false") > 1);
  CHECK(depth_with("true") < -1);
}

TEST_CASE("a failing script is reported with its line, and the default shot is used") {
  const auto [script, line, complaint] = GENERATE(table<std::string, int, std::string>({
      {"\n\nidiom(", 3, "unexpected symbol"},
      {"\x1bLua", 1, "binary chunk"},
      {"-- \xff", 1, "not text"},
      {"\nerror({})", 2, "no message"},
      {"\nerror('\\xff', 0)", 2, "not text"},
      {"\nidiom('x', {fits = {cue.angy}})", 2, "cue has no \"angy\""},
      {"\nidiom('x', {during = 'a', states = {}})", 2, "\"a\", which is no state"},
      {"\nidiom('x', {during = 'a', states = {a = {shot = 'crane'}}})", 2, "\"crane\""},
      {"\nidiom('x', {fits = {cue.acted}, during = 'a', states = {a = {shot = 'full', on = "
       "'bystander'}}})\nlocal later",
       2, "no bystander"},
      {"\nidiom('x', {fits = {cue.acted}, during = 'a', states = {a = {shot = 'full', on = "
       "'speaker', lasts = 0.001}}})",
       2, "80 shots"},
      {shot_that("return view.nothing.x"), 2, "index a nil value"},
      {"\nidiom('x', {fits = {cue.addressed, acuses}})", 2, "nothing is called \"acuses\""},
      {"\nidiom('x', {during = 'a', states = {a = {shot = 'stay', nxt = 'a'}}})", 2, "\"nxt\""},
      {"\nidiom('x', {during = 'a', states = {a = {frame = 'cold'}}})", 2, "must be a function"},
      {"\nmath.max = function() return 0 end", 2, "the line has no shot"},
      {shot_that("return geometry.bodies(view.subjects[1], 0)"), 2, "a list of figures"},
      {shot_that("return 7"), 2, "must return a camera"},
      {shot_that("local at = {x = 0/0, y = 0, z = 0} return {position = at, target = at}"), 2,
       "not finite"},
      {shot_that(
           "local at = view.subjects[1].position at.at = at return {position = at, target = at}"),
       2, "holds itself"},
      {shot_that("local at = view.subjects[1].position return {position = at, target = at, "
                 "field_of_view = 40}"),
       2, "at itself"},
      {shot_that("view.scene.duration = 0 view.subjects[1].name = 'Zed' " + from_above), 2,
       "not one of the scene's figures"},
      {shot_that("while true do end"), 2, "over 2000000 instructions"},
      {shot_that("table.insert({}, -1e15, 0)"), 2, "instructions"},
      {shot_that("local text = '\\0' for _ = 1, 9 do text = text .. text end "
                 "local function compare(...) while true do math.max(...) end end "
                 "local function double(times, ...) if times == 0 then compare(...) end "
                 "double(times - 1, text, ...) end double(60)"),
       2, "over 2 s"},
      {shot_that("local text = 'x' while true do text = text .. text end"), 2, "over 1 KiB"},
      {shot_that("local list = {} for n = 1, 1e9 do list[n] = n end"), 2, "over 64 KiB"},
      {shot_that("local list while true do list = {list} end"), 2, "over 16 MiB"},
      {shot_that("local function down() return 1 + down() end down()"), 2, "stack"},
  }));
  CAPTURE(script);
  Studio studio("", script);
  const v1::Scene scene = studio.film();
  CHECK(scene.fault().file() == "own.lua");
  CHECK(scene.fault().line() == line);
  CHECK_THAT(scene.fault().message(), Contains(complaint));
  CHECK(scene.idiom() == "default");
  CHECK(scene.shots(0).panels(0).subjects_size() == 2);
  CHECK(seconds_in(scene.duration()) >= seconds_in(scene.line().duration()));
}

TEST_CASE("a script can reach nothing but these") {
  const auto names_in = [](const std::string& table) {
    const std::string script = "local all = '' for name in pairs(" + table +
                               ") do all = all .. name .. ' ' end error(all, 0)";
    return Studio("", script).film().fault().message();
  };
  CHECK(names_in("_G") ==
        "_G assert cue error frame geometry idiom ipairs layout math pairs select shot string "
        "table tonumber tostring type ");
  CHECK(names_in("string") == "format len lower sub upper ");
  CHECK(names_in("table") == "insert remove sort ");
  CHECK_THAT(names_in("math"), Contains("sqrt") && !Contains("random"));
  CHECK_THAT(Studio("", "return ('x'):rep(2)").film().fault().message(), Contains("'rep'"));
}

TEST_CASE("each shipped cue can be asked of any scene") {
  Studio studio("", R"lua(
idiom("probe", {during = "all", states = {all = {shot = "apex3", on = "everyone"}}, fits = {
  function(scene)
    for _, holds in pairs(cue) do holds(scene) end
    return true
  end}})
)lua");
  SECTION("alone") { studio.happening = {.place = "hall", .present = {"Ann"}, .actor = "Ann"}; }
  SECTION("by nobody") { studio.happening = {.place = "hall", .present = {"Ann", "Bo"}}; }
  CHECK(studio.film().fault().message().empty());
  CHECK(studio.previous.idiom() == "probe");
}

TEST_CASE("a script's sort keeps equal items in order, and can afford a long list") {
  Studio studio("", R"lua(
local list = {}
for n = 1, 1000 do list[n] = {key = n * 7919 % 10, n = n} end
table.sort(list, function(left, right) return left.key < right.key end)
for n = 2, 1000 do assert(list[n - 1].key * 1e4 + list[n - 1].n < list[n].key * 1e4 + list[n].n) end
)lua");
  CHECK(studio.film().fault().message().empty());
}

TEST_CASE("nothing that a script does outlives its scene") {
  Studio studio("", "assert(math.seen == nil) math.seen = true");
  CHECK_FALSE(studio.film().has_fault());
  CHECK_FALSE(studio.film().has_fault());
}

TEST_CASE("check tries a story's scripts") {
  const Folder folder;
  const std::string story = folder.write("story.yaml", "import: own.lua\ncast: {Ann: , Bo: }");
  folder.write("own.lua", shot_that(from_above));
  CHECK(run_troupe({"check", story}).exit_code == 0);
  const std::string script = folder.write("own.lua", shot_that("return view.subject.position"));
  const Finished checked = run_troupe({"check", story});
  CHECK(checked.exit_code == 1);
  CHECK_THAT(checked.out, Contains(script + ":2:1: error: attempt to index") &&
                              Contains("return view.subject.position"));
  CHECK(checked.err == "1 error\n");
}

}  // namespace
}  // namespace troupe::test
