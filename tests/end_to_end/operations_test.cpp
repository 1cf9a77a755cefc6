// What an operator meets: settings, logs, metrics, stopping, a full disk, backups and `--watch`.
#include <future>
#include <sstream>

#include <catch2/catch.hpp>
#include <nlohmann/json.hpp>

#include "tests/end_to_end/support/client.h"
#include "tests/support/chatter.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

using Catch::Contains;

const std::string community_a = "name: 'communities/a' ";

class Operated {
 public:
  void start(std::vector<std::string> options = {}, const std::string& story = chatter) {
    server.emplace(file, std::move(options));
    client.emplace(server->address);
    client->status_of(&Stub::CreateCommunity,
                      "community_id: 'a' community { seed: 1 " + scenario_field(story) + "}");
  }

  v1::Community get() { return client->call(&Stub::GetCommunity, community_a); }
  grpc::Status step(int turns = 1) {
    return client->status_of(&Stub::StepCommunity, community_a + "turns: " + std::to_string(turns));
  }

  /// Until the server stops. Gives the number of steps that succeeded.
  std::future<std::int64_t> keep_stepping() {
    auto stepping = std::async(std::launch::async, [this] {
      std::int64_t steps = 0;
      while (step().ok()) ++steps;
      return steps;
    });
    while (get().turn_count() < 20) {
    }
    return stepping;
  }

  Folder folder;
  std::string file = folder / "troupe.db";
  std::optional<ServerProcess> server;
  std::optional<Client> client;
};

std::string fetch(const std::string& address, const std::string& password = "") {
  return run_command(
             {.arguments = {"--silent", "--include", "--noproxy", "*", "--user",
                            "prometheus:" + password,
                            "http://127.0.0.1" + address.substr(address.rfind(':')) + "/metrics"},
              .program = "curl"})
      .out;
}

TEST_CASE("a flag beats the environment, which beats the file, which beats the default") {
  const Folder folder;
  const std::string config = folder.write(
      "troupe.yaml",
      "\xEF\xBB\xBFlisten: 127.0.0.1:0\r\nshard: file\r\ndb: " + folder / "troupe.db" + "\r\n");
  const auto name_from = [&](const Command& command) {
    const ServerProcess server(command);
    return Client(server.address)
        .call(&Stub::CreateCommunity, "community {" + scenario_field(chatter) + "}")
        .name();
  };
  CHECK_THAT(name_from({{"serve", "--config", config}}), Contains("/file-"));
  CHECK_THAT(name_from({{"serve"}, {"TROUPE_CONFIG=" + config, "TROUPE_SHARD=env"}}),
             Contains("/env-"));
  CHECK_THAT(name_from({{"serve", "--config", config, "--shard", "flag"}, {"TROUPE_SHARD=env"}}),
             Contains("/flag-"));

  const Finished wrong =
      run_troupe({"serve", "--config", folder.write("bad.yaml", "listn: x\nmax-agents: many\n")});
  CHECK(wrong.exit_code == 2);
  CHECK_THAT(wrong.err,
             Contains("bad.yaml:1:1") && Contains("\"listen\"") && Contains("bad.yaml:2:1"));
  const Finished wrong_variable =
      run_command({{"serve", "--config", config}, {"TROUPE_MAX_AGENTS=many"}});
  CHECK(wrong_variable.exit_code == 2);
  CHECK_THAT(wrong_variable.err, Contains("TROUPE_MAX_AGENTS"));
  CHECK(run_troupe({"backup", "--config", config, "--out", folder / "first.db"}).exit_code == 0);
  CHECK(run_command({{"check", "party"}, {"TROUPE_MAX_AGENTS=many"}}).exit_code == 0);
  CHECK(run_command({{"backup", "--db", folder / "troupe.db", "--out", folder / "copy.db"},
                     {"TROUPE_DB=" + folder / "none.db"}})
            .exit_code == 0);
}

TEST_CASE_METHOD(Operated, "each entry of a log is one line, whatever it quotes") {
  file = folder / "a \"line\"\nbreak\x1b.db";
  const std::string format = GENERATE("text", "json");
  start({"--log-format", format});
  REQUIRE(server->terminate() == 0);
  std::istringstream lines(server->log());
  std::string messages;
  for (std::string line; std::getline(lines, line);) {
    CHECK_THAT(line, Contains("info") && !Contains("\x1b"));
    messages +=
        format == "json" ? nlohmann::json::parse(line).at("message").get<std::string>() : line;
  }
  CHECK_THAT(messages, Contains(format == "json" ? file : R"(a "line"\nbreak\u001b.db)") &&
                           Contains("creating community a"));
}

TEST_CASE_METHOD(Operated, "the metrics count what has happened") {
  start({"--metrics", "127.0.0.1:0"}, "bullying");
  const auto events = client->call(&Stub::StepCommunity, community_a + "turns: 1000").events();
  client->status_of(&Stub::GetCommunity, "name: 'communities/b'");
  const std::string page = fetch(server->read_line());
  const auto value_of = [&](const std::string& series) {
    const std::size_t at = page.find("\ntroupe_" + series + " ");
    CAPTURE(series, page);
    REQUIRE(at != std::string::npos);
    return std::stol(page.substr(page.find(' ', at)));
  };
  CHECK(value_of("turns_total") == get().turn_count());
  CHECK(value_of("interventions_total") ==
        std::ranges::count_if(events, &v1::Event::has_intervention));
  CHECK(value_of("commit_seconds_count") == 2);
  CHECK(value_of(R"(calls_total{method="GetCommunity",status="NOT_FOUND"})") == 1);
  CHECK(value_of(R"(call_seconds_count{method="StepCommunity"})") == 1);
  CHECK(value_of("queued_calls") + value_of("queued_commits") + value_of("streams") == 0);
}

TEST_CASE_METHOD(Operated, "metrics that other machines could reach need the admin token") {
  start({"--metrics", "0.0.0.0:0", "--admin-token-file", folder.write("token", admin_token)});
  const std::string address = server->read_line();
  CHECK_THAT(fetch(address, "guess"), Contains("401") && !Contains("troupe_turns_total"));
  CHECK_THAT(fetch(address, admin_token), Contains("troupe_turns_total"));
}

TEST_CASE_METHOD(Operated, "SIGTERM lets the calls under way finish, and exits 0") {
  start();
  const std::vector<std::string> health{"health", "--listen", server->address};
  CHECK(run_troupe(health).exit_code == 0);
  auto stepping = keep_stepping();
  CHECK(server->terminate() == 0);
  CHECK_FALSE(std::filesystem::exists(file + "-wal"));
  CHECK(std::to_string(stepping.get()) == sql(file, "SELECT turns FROM communities"));
}

TEST_CASE_METHOD(Operated, "a second server on the same file is refused, by any of its names") {
  start();
  std::filesystem::create_symlink(file, folder / "link.db");
  const Finished second = run_troupe(
      {"serve", "--db", folder / GENERATE("troupe.db", "link.db"), "--listen", "127.0.0.1:0"});
  CHECK(second.exit_code == 1);
  CHECK_THAT(second.err, Contains("another troupe process is using it"));
  CHECK(step().ok());
}

TEST_CASE_METHOD(Operated,
                 "a file that cannot grow refuses turns, and takes them again once it can") {
  start();
  server->cap_files(std::filesystem::file_size(file + "-wal"));
  CHECK(step(100).error_code() == grpc::UNAVAILABLE);
  CHECK(get().turn_count() == 0);
  server->cap_files(RLIM_INFINITY);
  CHECK(step(100).ok());
  CHECK(get().turn_count() == 100);
  CHECK_THAT(server->log(), Contains("a commit failed") && Contains("commits succeed again"));
}

TEST_CASE_METHOD(Operated,
                 "a backup and a save of a busy server each go on from one moment of its story") {
  start();
  auto stepping = keep_stepping();
  CHECK(run_troupe({"backup", "--db", file, "--out", folder / "backup.db"}).exit_code == 0);
  CHECK(
      run_troupe({"export", "communities/a", "--db", file, "--out", folder / "a.save"}).exit_code ==
      0);
  CHECK(
      run_troupe({"import", "save", folder / "a.save", "--as", "a", "--db", folder / "imported.db"})
          .exit_code == 0);
  const std::string backup = read_file(folder / "backup.db");
  CHECK_THAT(run_troupe({"backup", "--db", file, "--out", folder / "backup.db"}).err,
             Contains("File exists"));
  CHECK((read_file(folder / "backup.db") == backup));
  CHECK_THAT(run_troupe({"export", "b", "--db", file, "--out", folder / "b.save"}).err,
             Contains("\"b\""));
  CHECK_FALSE(std::filesystem::exists(folder / "b.save"));
  server->terminate();
  const std::int64_t goal = stepping.get() + 1;

  std::set<std::string> hashes;
  for (const char* name : {"troupe.db", "backup.db", "imported.db"}) {
    file = folder / name;
    start();
    CHECK(get().turn_count() >= 20);
    while (get().turn_count() < goal)
      step(static_cast<int>(std::min<std::int64_t>(1000, goal - get().turn_count())));
    hashes.insert(get().state_hash());
  }
  CHECK(hashes.size() == 1);
}

TEST_CASE_METHOD(Operated, "a watched story's communities are patched as its files are saved") {
  start({"--watch", folder.write("story.yaml", chatter)});
  const auto next_line = [&] {
    return client->call(&Stub::StepCommunity, community_a).events(0).turn().line();
  };
  folder.write("story.yaml", edited(chatter, "chats += 1", "chast += 1"));
  server->await_log("no community is patched");
  CHECK_THAT(server->log(), Contains("story.yaml:") && Contains("chast"));
  CHECK_THAT(next_line(), Catch::StartsWith("About"));

  folder.write("story.yaml", edited(edited(chatter, "About", "As for"), "  Cy:\n", ""));
  server->await_log("community a lost");
  CHECK_THAT(next_line(), Catch::StartsWith("As for"));
  CHECK(get().turn_count() == 2);
}

TEST_CASE_METHOD(Operated, "a watched file that has become empty is taken to be half saved") {
  folder.write("more.yaml", "cast: {Di: }");
  start({"--watch", folder.write("story.yaml", chatter + "import: more.yaml")});
  folder.write("more.yaml", "cast: {Di: , Ed: }");
  server->await_log("patching community a");
  folder.write("more.yaml", "");
  server->await_log("more.yaml has become empty");
  CHECK(client->status_of(&Stub::GetAgent, "name: 'communities/a/agents/Di'").ok());
  folder.write("more.yaml", "# Nobody.");
  server->await_log("of Di");
}

}  // namespace
}  // namespace troupe::test
