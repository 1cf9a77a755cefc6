// Typed lines and string tables, through the server and the command line.
#include <optional>

#include <catch2/catch.hpp>

#include "tests/end_to_end/support/client.h"
#include "tests/support/files.h"
#include "tests/support/picnic.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

using Catch::Contains;

const std::string echoes = picnic + R"yaml(
motives: {assent: {answering: invite, when: self == Bo, do: agree(guest)}}
lines: {agree: "{guest} it is, number {turn}."}
)yaml";

TEST_CASE("a line that is said by a call is played, kept for the author, and said once if retried",
          "[api]") {
  const Folder folder;
  const std::string file = folder / "troupe.db";
  std::optional<ServerProcess> server(file);
  Client client(server->api);
  client.call(&Stub::CreateCommunity,
              "community_id: 'c' community {scenario {story: 'party'} seed: 1}");
  const std::string karin = "name: 'communities/c/agents/Karin' ";
  CHECK(client.status_of(&Stub::Say, karin + "text: 'hi'").error_code() ==
        grpc::FAILED_PRECONDITION);
  client.call(&Stub::Join, karin);
  client.call(&Stub::StepCommunity, "name: 'communities/c' turns: 10");

  const std::string nonsense =
      karin + "text: \"{likes(Ebba, Tove)}'); DROP TABLE events; --\" request_id: 'r'";
  const v1::SayResponse missed = client.call(&Stub::Say, nonsense);
  CHECK(missed.utterance().result() == v1::Utterance::RESULT_UNKNOWN);
  REQUIRE(missed.events_size() == 3);
  CHECK_THAT(missed.events(1).display().wording().id(), Catch::StartsWith("fallbacks.unknown."));
  CHECK(missed.events(2).has_waiting());
  CHECK(client.call(&Stub::Say, nonsense).events(0).sequence() == missed.events(0).sequence());
  for (const std::string& text : {std::string(" "), std::string(1001, 'x')}) {
    const grpc::Status status =
        client.status_of(&Stub::Say, (karin + "text: '").append(text + "'"));
    CHECK(status.error_code() == grpc::INVALID_ARGUMENT);
    CHECK_THAT(status.error_message(), Catch::StartsWith("text: "));
  }
  CHECK(client.call(&Stub::Say, karin + "text: 'Hi guys!'").utterance().acts(0).action() ==
        "reply_to_greeting");

  server.emplace(file);
  const auto next =
      Client(server->api).call(&Stub::StepCommunity, "name: 'communities/c' role: 'Karin'");
  CHECK(next.events(0).turn().line() == "Hi guys!");
  CHECK(next.events(0).turn().typed());
  CHECK_FALSE(next.events(0).turn().has_tension());
  CHECK(sql(file, "SELECT result, moves, text FROM typed_lines ORDER BY sequence") ==
        "unknown||{likes(Ebba, Tove)}'); DROP TABLE events; --\nunderstood|reply_to_greeting|Hi "
        "guys!");
}

TEST_CASE("understand answers each line with one line of JSON") {
  const Folder folder;
  const Finished finished =
      run_troupe({"understand", folder.write("story.yaml", picnic)},
                 "\uFEFFinvite nick\r\nblue trombones\n\n\xFF\n" + std::string(100'000, 'a') +
                     "\nhello and invite Åsa\nget things going\nover my dead body");
  CHECK(finished.exit_code == 0);
  CHECK(finished.out == R"({"move":"invite","args":{"guest":"Niklas"}}
{"move":null,"args":{}}
{"move":null,"args":{},"error":"it is empty"}
{"move":null,"args":{},"error":"it is not UTF-8"}
{"move":null,"args":{},"error":"it is over 1000 bytes"}
{"move":"invite","args":{"guest":"Åsa"},"moves":[{"move":"greet","args":{}},{"move":"invite","args":{"guest":"Åsa"}}]}
{"move":null,"args":{},"torn_between":[{"move":"bake","args":{}},{"move":"toast","args":{}}]}
{"move":"refuse","args":{},"manner":"rude"}
)");
}

TEST_CASE("play takes typed lines from a script, and shows the menu on request") {
  const Folder folder;
  const Finished game =
      run_troupe({"play", folder.write("story.yaml", echoes)},
                 "\x1b[2Jblue\ncaf\xE9\n" + std::string(20'000, 'a') + "\ninvite nick\n?\n1\nq\n");
  CHECK(game.exit_code == 0);
  CHECK_THAT(game.out, Contains("Ann:     [2Jblue\n") && Contains("not UTF-8") &&
                           Contains("over 1000 bytes") &&
                           Contains("Ann:    invite nick\nBo:     Niklas it is") &&
                           Contains("1  Say hello"));
  CHECK(game.out.find('\x1b') == std::string::npos);
  CHECK(game.out.find("over 1000 bytes") == game.out.rfind("over 1000 bytes"));
}

TEST_CASE(
    "at a terminal a line can be edited and called back, and the terminal is left as it was") {
  const Folder folder;
  TerminalProcess game({"play", folder.write("story.yaml", echoes)});
  game.await("Ann:    ");
  game.type(
      "ite Åsx\x7f"
      "a\x01inv\r");  // Backspace, and Ctrl-A for the start of the line.
  game.await("Åsa it is, number one.");
  game.await("Ann:    ");
  game.type("\x10\r");  // Ctrl-P, for the line before.
  game.await("Åsa it is, number three.");
  game.await("Ann:    ");
  game.type("q\r");
  CHECK(game.finish() == 0);
  CHECK(game.is_cooked());
}

TEST_CASE("at a terminal the menu takes words as well as a number") {
  const Folder folder;
  TerminalProcess game({"play", folder.write("story.yaml", echoes)});
  game.await("Ann:    ");
  game.type("?\r");
  game.await("      > ");
  game.type("invite nick\r");
  game.await("Niklas it is");
  game.await("Ann:    ");
  game.type("q\r");
  CHECK(game.finish() == 0);
}

TEST_CASE("lines go out as a table and come back as a translation that check and run use") {
  const Folder folder;
  const std::string text = "cast: {Ann: }\nopening: {id: start, say: Morning.}\n";
  const std::string story = folder.write("story.yaml", text);
  REQUIRE(run_troupe({"lines", "export", story, "--out", folder / "sv.csv"}).exit_code == 0);
  std::string csv = read_file(folder / "sv.csv");
  csv.insert(csv.find("Morning.,") + 9, "Morgon, {nobody}.");

  const std::vector<std::string> import{
      "lines",      "import", story,   folder / "sv.csv",
      "--language", "sv",     "--out", folder.write("sv.yaml", "old")};
  folder.write("sv.csv", csv);
  const Finished refused = run_troupe(import);
  CHECK(refused.exit_code == 1);
  CHECK_THAT(refused.err, Contains("sv.csv: error: row 2: "));
  CHECK(read_file(folder / "sv.yaml") == "old");

  folder.write("sv.csv", csv.erase(csv.find(", {nobody}"), 10));
  REQUIRE(run_troupe(import).exit_code == 0);
  folder.write("story.yaml", text + "import: sv.yaml");
  CHECK(run_troupe({"run", story, "--set", "language=sv"}).out == "Morgon.\n\n");
  CHECK_THAT(run_troupe({"lines", "export", story, "--language", "sv"}).out,
             Contains("Morning.,Morgon.\n"));
  folder.write("sv.yaml", "translations: {sv: {start: '{nobody}'}}");
  CHECK(run_troupe({"run", story}).exit_code == 0);
  CHECK_THAT(run_troupe({"check", story}).out, Contains("sv.yaml:1:"));
}

}  // namespace
}  // namespace troupe::test
