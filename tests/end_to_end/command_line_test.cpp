#include <sstream>

#include <catch2/catch.hpp>
#include <google/protobuf/util/json_util.h>

#include "tests/end_to_end/support/client.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

using Catch::Contains;
using Arguments = std::vector<std::string>;

std::vector<v1::Event> events_in(const std::string& jsonl) {
  std::vector<v1::Event> events;
  std::istringstream lines(jsonl);
  for (std::string line; std::getline(lines, line);) {
    REQUIRE(google::protobuf::util::JsonStringToMessage(line, &events.emplace_back()).ok());
  }
  return events;
}

std::string always(const std::string& answer) {
  std::string script;
  for (int line = 0; line < 1000; ++line) script += answer + "\n";
  return script;
}

TEST_CASE("one seed has one hash in run, in batch with any number of threads, and in the server") {
  const Folder folder;
  const Finished run = run_troupe({"run", "party", "--seed", "5", "--format", "jsonl"});
  const std::string hash = events_in(run.out).back().ending().state_hash();
  REQUIRE(hash.size() == 16);
  CHECK_THAT(run.err, Contains(hash));
  CHECK(run_troupe({"run", "party", "--seed", "5", "--format", "jsonl", "--db", folder / "run.db"})
            .out == run.out);

  for (const char* jobs : {"1", "2", "7"}) {
    REQUIRE(run_troupe({"batch", "party", "--runs", "30", "--jobs", jobs, "--out", folder / jobs})
                .exit_code == 0);
    CHECK(read_file(folder / jobs + "/runs.csv") == read_file(folder / "1/runs.csv"));
  }
  const std::string table = read_file(folder / "1/runs.csv");
  CHECK(table.starts_with(
      "seed,turns,ended,arc_completed,overrides,moves_hash,state_hash,arc.friendship,"
      "interventions,rehearsals,"));
  const std::size_t row = table.find("\n5,");
  CHECK_THAT(table.substr(row, table.find("\n6,") - row), Contains(hash));

  // The server takes up a story that `run` left half told.
  REQUIRE(run_troupe({"run", "party", "--seed", "5", "--turns", "20", "--db", folder / "run.db"})
              .exit_code == 0);
  const ServerProcess server(folder / "run.db");
  const auto rest =
      Client(server.address).call(&Stub::StepCommunity, "name: 'communities/run-5-2' turns: 1000");
  CHECK(rest.events(0).turn_number() == 21);
  CHECK(rest.community().state_hash() == hash);
}

TEST_CASE("run can show the bids and verdicts") {
  const std::string shown = run_troupe({"run", "party", "--bids"}).out;
  CHECK_THAT(shown, Contains(" back by ") && Contains("# friendship enters calm") &&
                        Contains(" recalls "));
}

TEST_CASE("an author's text stays text in runs.csv and on the terminal") {
  const Folder folder;
  const std::string story = folder.write("story.yaml", R"(
cast: {Ann: }
opening: "\e[2Jgone"
drama: {"a,b": {states: {'=SUM("x")': }}}
)");
  const Finished batch = run_troupe({"batch", story, "--runs", "1", "--out", folder / "out"});
  CHECK_THAT(batch.err, Contains("] 1/1 runs"));
  CHECK_THAT(read_file(folder / "out/runs.csv"),
             Contains(",\"arc.a,b\",") && Contains(",\"'=SUM(\"\"x\"\")\","));
  CHECK(run_troupe({"run", story}).out == " [2Jgone\n\n");
}

TEST_CASE("check lists the errors and exits 1, or exits 0") {
  const Folder folder;
  const std::string story = folder.write("story.yaml", "cast: {Ann: }\nplayer: An\ntitel: x\n");
  const Finished faulty = run_troupe({"check", folder / ""});
  CHECK(faulty.exit_code == 1);
  CHECK_THAT(faulty.out, Contains(story + ":2:9: error: ") && Contains(story + ":3:1: error: "));
  CHECK(run_troupe({"run", story}).err == faulty.out);
  CHECK(run_troupe({"check", "party"}).exit_code == 0);
}

TEST_CASE("a wrong call exits 2 and a failed job exits 1, each with its cause") {
  const auto [arguments, exit_code, cause] = GENERATE(table<Arguments, int, std::string>({
      {Arguments{}, 2, "Usage"},
      {Arguments{"dance"}, 2, "dance"},
      {Arguments{"run"}, 2, "SCENARIO"},
      {Arguments{"run", "party", "--seed", "-1"}, 2, "--seed"},
      {Arguments{"run", "party", "--format", "xml"}, 2, "--format"},
      {Arguments{"run", "party", "--set", "wanted"}, 2, "KEY=VALUE"},
      {Arguments{"run", "party", "--set", "wantd=3"}, 2, "did you mean \"wanted\"?"},
      {Arguments{"batch", "party", "--runs", "0", "--out", "x"}, 2, "--runs"},
      {Arguments{"play", "party", "--as", "Eba"}, 2, "did you mean \"Ebba\"?"},
      {Arguments{"run", "party", "--bot", "hostil"}, 2, "did you mean \"hostile\"?"},
      {Arguments{"run", "party", "--as", "Ebba"}, 2, "--bot"},
      {Arguments{"run", "party", "--set", "language=xx"}, 2, "xx"},
      {Arguments{"lines", "import", "party", "none.csv", "--language", "de"}, 1, "cannot read"},
      {Arguments{"serve", "--listen", "nowhere"}, 2, "HOST:PORT"},
      {Arguments{"run", "no-such-story"}, 1, "shipped story (bullying, dating, orient, party"},
  }));
  const Finished finished = run_troupe(arguments);
  CAPTURE(arguments);
  CHECK(finished.exit_code == exit_code);
  CHECK_THAT(finished.err, Contains(cause));
  CHECK(finished.out.empty());
}

TEST_CASE("a file that is in the way fails the job, and is left alone") {
  const Folder folder;
  const std::string text = "This is no database, and no folder either.";
  const std::string file = folder.write("file", text);
  for (const Arguments& arguments : {Arguments{"run", "party", "--db", file},
                                     Arguments{"batch", "party", "--runs", "1", "--out", file}}) {
    const Finished finished = run_troupe(arguments);
    CHECK(finished.exit_code == 1);
    CHECK_THAT(finished.err, Contains(file));
  }
  CHECK(read_file(file) == text);
}

TEST_CASE("play takes numbers from a menu until the story ends") {
  const Finished game = run_troupe({"play", "party", "--seed", "3"}, "99\nhello\n" + always("1"));
  CHECK(game.exit_code == 0);
  CHECK_THAT(game.out, Contains("You are Karin") && Contains("1  Say hello back") &&
                           Contains("Type a number from 0") &&
                           Contains("Remind ... of the ...\n") && Contains("\nKarin:  "));
}

TEST_CASE("play can quit a game on a server, and go on with it later") {
  const Folder folder;
  const ServerProcess server(folder / "troupe.db");
  const Arguments arguments{"play",     "party",        "--as",        "Tove",
                            "--server", server.address, "--community", "mine"};
  const auto state = [&] {
    return Client(server.address).call(&Stub::GetCommunity, "name: 'communities/mine'");
  };
  REQUIRE(run_troupe(arguments, "1\n1\nq\n").exit_code == 0);
  const v1::Community paused = state();
  CHECK(paused.turn_count() >= 3);
  CHECK(paused.state() == v1::Community::STATE_RUNNING);
  REQUIRE(run_troupe(arguments, always("1")).exit_code == 0);
  CHECK(state().state() == v1::Community::STATE_ENDED);
  CHECK(state().seed() == paused.seed());
  const std::string other = folder.write("other.yaml", "cast: {Ann: }");
  CHECK_THAT(run_troupe({"play", other, "--server", server.address, "--community", "mine"}).err,
             Contains("a game of another story"));
}

TEST_CASE("play says so when its server is gone") {
  const Folder folder;
  const std::string address = ServerProcess(folder / "troupe.db").address;
  const Finished game = run_troupe({"play", "party", "--server", address});
  CHECK(game.exit_code == 1);
  CHECK_THAT(game.err, Contains(address + " is unavailable"));
}

TEST_CASE("a warning goes to standard error, and stops nothing") {
  const Folder folder;
  const std::string story = folder.write(
      "story.yaml",
      "cast: {Ann: }\nfacts: {rich: }\ngoals: {prosper: {succeeds: rich, importance: 5}}");
  const Finished checked = run_troupe({"check", story});
  CHECK(checked.exit_code == 0);
  CHECK_THAT(checked.out,
             Catch::Contains("3:9: warning: the goal \"prosper\" can never be planned"));
  for (const Finished& played :
       {run_troupe({"run", story}),
        run_troupe({"batch", story, "--runs", "3", "--out", folder / "out"})}) {
    CHECK(played.exit_code == 0);
    CHECK_THAT(played.err, Catch::Contains("warning: Ann has no plan for the goal \"prosper\""));
  }
}

TEST_CASE("moves whose labels share no word are offered one by one") {
  const Folder folder;
  const Finished game = run_troupe({"play", folder.write("story.yaml", R"(
cast: {Ann: }
kinds: {way: [Left, Right]}
actions: {go: {with: {way: way}, label: "{way}"}}
lines: {go: "I go {way}."}
ends: turn == 1
)")},
                                   "2\n");
  CHECK_THAT(game.out, Catch::Contains("1  Left") && Catch::Contains("I go Right."));
}

}  // namespace
}  // namespace troupe::test
