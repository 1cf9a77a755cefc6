// Each limit refuses what is past it, on a server that can take little more memory and time.
#include <deque>
#include <optional>

#include <catch2/catch.hpp>

#include "memory/session/save_file.h"
#include "tests/end_to_end/support/client.h"
#include "tests/support/chatter.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

using Catch::Contains;

constexpr std::size_t mebibyte = std::size_t{1} << 20U;
constexpr std::size_t spare_mebibytes = 128;
constexpr unsigned spare_seconds = 5;
const std::string ann = "name: 'communities/a/agents/Ann' ";

std::string repeated(const std::string& pattern, std::size_t times) {
  std::string text;
  for (std::size_t index = 0; index < times; ++index)
    text += fmt::format(fmt::runtime(pattern), index, index + 1);
  return text;
}

class Capped {
 public:
  explicit Capped(std::vector<std::string> options = {})
      : server(folder / "troupe.db", guarded(std::move(options))) {
    admin.call(&Stub::CreateCommunity,
               "community_id: 'a' community {" + scenario_field(chatter) + "}");
    admin.call(&Stub::Join, ann);
    player.headers["authorization"] =
        "Bearer " +
        admin.call(&Stub::CreateToken, "parent: 'communities/a' token { role: 'Ann' }").secret();
    server.cap(spare_mebibytes, spare_seconds);
  }

  grpc::Status upload(const std::string& scenario) {
    return admin.status_of(&Stub::CreateCommunity, "community {" + scenario + "}");
  }

  /// And the server goes on.
  void expect(const grpc::Status& status, grpc::StatusCode code, const std::string& cause) {
    CHECK_THAT(status.error_message(), Contains(cause));
    CHECK(status.error_code() == code);
    CHECK(Client(server.address, admin_token)
              .status_of(&Stub::StepCommunity, "name: 'communities/a'")
              .ok());
  }

  Folder folder;
  ServerProcess server;
  Client admin{server.address, admin_token};
  Client player{server.address};

 private:
  [[nodiscard]] std::vector<std::string> guarded(std::vector<std::string> options) const {
    options.insert(options.end(), {"--admin-token-file", folder.write("token", admin_token)});
    return options;
  }
};

class OpenStream {
 public:
  explicit OpenStream(const Client& client)
      : context_(client.context()),
        reader_(client.stub->WatchEvents(
            context_.get(), message<v1::WatchEventsRequest>("parent: 'communities/a'"))) {
    v1::WatchEventsResponse first;
    if (!reader_->Read(&first)) status = reader_->Finish();
  }

  grpc::Status status;

 private:
  std::unique_ptr<grpc::ClientContext> context_;
  std::unique_ptr<grpc::ClientReader<v1::WatchEventsResponse>> reader_;
};

/// Of 1 MiB each, and a thousandth of that when packed.
std::string save_with_events(int count) {
  const auto fill = [&](const TakeEntry& write) {
    records::SaveEntry entry;
    entry.mutable_event()->mutable_event()->mutable_turn()->set_line(std::string(mebibyte, 'x'));
    for (int index = 0; index < count; ++index) write(entry);
  };
  return "save:" + literal(pack_save({}, fill, SIZE_MAX));
}

TEST_CASE_METHOD(Capped, "the limits of a message") {
  const std::string say = "/troupe.v1.TroupeService/Say";
  SECTION("the admin's") {
    expect(admin.send(say, std::string(4 * mebibyte + 1, 'x')).first, grpc::RESOURCE_EXHAUSTED,
           "larger than max");
  }
  SECTION("a player's") {
    expect(player.send(say, std::string(65'537, 'x')).first, grpc::RESOURCE_EXHAUSTED,
           "over 65536 bytes");
  }
  SECTION("one that would inflate past the cap") {
    Client stranger(server.address);
    stranger.compression = GRPC_COMPRESS_GZIP;
    expect(stranger.send(say, std::string(2 * spare_mebibytes * mebibyte, 'x')).first,
           grpc::UNAUTHENTICATED, "needs a token");
  }
  SECTION("nesting") {
    const std::string groups(60'000, '\x7b');
    expect(player.send(say, groups).first, grpc::INVALID_ARGUMENT, "not a well-formed");
  }
}

TEST_CASE_METHOD(Capped, "the limits of text") {
  const std::string text = literal(std::string(1001, 'x'));
  expect(player.status_of(&Stub::Say, ann + "text:" + text), grpc::INVALID_ARGUMENT, "1000 bytes");
  expect(player.status_of(&Stub::Leave, ann + "request_id:" + text), grpc::INVALID_ARGUMENT, "128");
  expect(player.status_of(&Stub::ListMemories, "parent: 'communities/a/agents/Ann' query:" + text),
         grpc::INVALID_ARGUMENT, "256");
  expect(admin.status_of(&Stub::CreateCommunity, "community_id:" + text), grpc::INVALID_ARGUMENT,
         "63");
}

TEST_CASE_METHOD(Capped, "the limits of a scenario") {
  const auto file = [](const std::string& path, const std::string& text) {
    return "files { path:" + literal(path) + "content:" + literal(text) + "} ";
  };
  const auto refused = [&](const std::string& files, const std::string& cause) {
    expect(upload("scenario {" + files + "}"), grpc::INVALID_ARGUMENT, cause);
  };
  const std::string cast = "cast: {Ann: }\n";
  const std::string padding = "#" + std::string(mebibyte - 100, 'x');
  SECTION("a file's size") {
    refused(file("story.yaml", cast + padding + padding), "over 1048576 bytes");
  }
  SECTION("its whole size") {
    refused(
        file("story.yaml", cast + "import: [a.yaml, b.yaml, c.yaml]\n" + padding.substr(0, 9999)) +
            file("a.yaml", padding) + file("b.yaml", padding) + file("c.yaml", padding),
        "3145728 bytes");
  }
  SECTION("its files") {
    refused(file("story.yaml", cast + "import: 0.yaml") +
                repeated("files {{ path: '{0}.yaml' content: 'import: {1}.yaml' }} ", 20'000),
            "128");
  }
  SECTION("nesting") {
    refused(file("story.yaml", "cast: " + std::string(900'000, '[')), "nested");
  }
  SECTION("nesting in an expression") {
    refused(file("story.yaml",
                 cast + "ends: " + std::string(200, '(') + "true" + std::string(200, ')')),
            "nested");
  }
  SECTION("an expression's length") {
    refused(file("story.yaml", cast + "ends: " + repeated("true and ", 100'000) + "true"),
            "over 500 words");
  }
  SECTION("aliases") {
    refused(
        file("story.yaml",
             "a0: &a0 [x]\n" +
                 repeated("a{1}: &a{1} [*a{0}, *a{0}, *a{0}, *a{0}, *a{0}, *a{0}, *a{0}, *a{0}]\n",
                          25)),
        "aliases");
  }
  SECTION("an alias of itself") {
    refused(file("story.yaml", "cast: &a [*a]"), "no finished anchor");
  }
}

TEST_CASE_METHOD(Capped, "an uploaded scenario cannot read the server's files") {
  const std::string secret =
      folder.write("secret.yaml", "title: the butler did it\nrecipe: nettles");
  const std::string path = GENERATE_COPY(as<std::string>(), "", "../../../../../../../..",
                                         "packs/../../../../../../..") +
                           secret;
  for (const std::string& scenario :
       {scenario_field("cast: {Ann: }\nimport: " + path), "scenario { story:" + literal(path) + "}",
        "scenario { main_file:" + literal(path) + "files { path: 'story.yaml' } }"}) {
    const grpc::Status status = upload(scenario);
    CHECK_FALSE(status.ok());
    CHECK_THAT(status.error_message(), !Contains("recipe") && !Contains("butler"));
  }
  CHECK_THAT(run_troupe({"check", secret}).out, Contains("recipe"));
}

TEST_CASE_METHOD(Capped, "the limit on agents") {
  expect(upload(scenario_field("cast:\n" + repeated("  a{0}:\n", 20'001))),
         grpc::RESOURCE_EXHAUSTED, "allows 20000");
}

TEST_CASE("the limit on communities, which a deletion makes room under") {
  Capped capped({"--max-communities", "2"});
  const std::string second =
      capped.admin.call(&Stub::CreateCommunity, "community {" + scenario_field(chatter) + "}")
          .name();
  capped.expect(capped.upload(scenario_field(chatter)), grpc::RESOURCE_EXHAUSTED, "2 communities");
  capped.expect(capped.admin.status_of(&Stub::ImportCommunity, ""), grpc::RESOURCE_EXHAUSTED,
                "2 communities");
  capped.admin.call(&Stub::DeleteCommunity, "name:" + literal(second));
  CHECK(capped.upload(scenario_field(chatter)).ok());
}

TEST_CASE("the limits on streams") {
  Capped capped({"--max-streams", "3", "--max-token-streams", "2"});
  std::optional<OpenStream> first(capped.player);
  const OpenStream second(capped.player);
  capped.expect(OpenStream(capped.player).status, grpc::RESOURCE_EXHAUSTED, "2 streams");
  const OpenStream third(capped.admin);
  CHECK(third.status.ok());
  capped.expect(OpenStream(capped.admin).status, grpc::RESOURCE_EXHAUSTED, "3 streams");
  first.reset();
  while (!OpenStream(capped.admin).status.ok()) {  // The server hears of it a moment later.
  }
}

TEST_CASE("the limits on rates") {
  Capped capped({"--token-rate", "1", "--admin-rate", "2"});
  const auto flood = [](Client& client) {
    grpc::Status status;
    for (int call = 0; call < 1000 && status.ok(); ++call)
      status = client.status_of(&Stub::GetAgent, ann);
    return status;
  };
  capped.expect(flood(capped.player), grpc::RESOURCE_EXHAUSTED, "1 calls a second");
  CHECK_THAT(flood(capped.admin).error_message(), Contains("2 calls a second"));
}

TEST_CASE("the limit on what a save unpacks to, without which the cap is hit") {
  static const std::string bomb = save_with_events(2 * spare_mebibytes);
  Capped capped({"--max-save-mib", "16"});
  capped.expect(capped.admin.status_of(&Stub::ImportCommunity, bomb), grpc::RESOURCE_EXHAUSTED,
                "over 16 MiB");
#ifndef __SANITIZE_ADDRESS__
  CHECK_THAT(Capped().admin.status_of(&Stub::ImportCommunity, bomb).error_message(),
             Contains("bad_alloc"));
#endif
}

TEST_CASE("watchers that never read cost little memory, and hold nobody up") {
  const Folder folder;
  const ServerProcess server(folder / "troupe.db");
  Client client(server.address);
  const std::string wordy = edited(chatter, "About", std::string(2000, 'x'));
  client.call(&Stub::CreateCommunity,
              "community_id: 'a' community {" + scenario_field(wordy) + "}");
  client.call(&Stub::StepCommunity, "name: 'communities/a'");
  std::deque<Client> watchers;
  std::deque<OpenStream> streams;
  server.cap(spare_mebibytes, 10 * spare_seconds);
  // They fall behind by four times the cap, which their own buffers do not hold.
  for (int count = 0; count < 64; ++count)
    streams.emplace_back(watchers.emplace_back(server.address));
  for (int count = 0; count < 40; ++count)
    client.call(&Stub::StepCommunity, "name: 'communities/a' turns: 100");
  CHECK(client.call(&Stub::GetCommunity, "name: 'communities/a'").turn_count() == 4001);
}

}  // namespace
}  // namespace troupe::test
