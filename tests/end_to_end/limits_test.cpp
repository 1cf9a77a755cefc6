// Each limit refuses what is past it, on a server that can take little more memory and time.
#include <deque>
#include <future>
#include <mutex>
#include <optional>

#include <SQLiteCpp/Database.h>
#include <catch2/catch.hpp>

#include "memory/session/save_file.h"
#include "server/host/tokens.h"
#include "tests/end_to_end/support/capped.h"

namespace troupe::test {
namespace {

using Catch::Contains;

const std::string ann = "name: 'communities/a/agents/Ann' ";

class OpenStream {
 public:
  explicit OpenStream(const Client& client) : stream_(client.open("parent: 'communities/a'")) {
    v1::WatchEventsResponse first;
    if (!stream_->read(first)) status = stream_->finish();
  }

  grpc::Status status;

 private:
  std::unique_ptr<EventStream> stream_;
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
    Client stranger(server.api);
    stranger.compression = GRPC_COMPRESS_GZIP;
    expect(stranger.send(say, std::string(2 * spare_mebibytes * mebibyte, 'x')).first,
           grpc::UNAUTHENTICATED, "needs a token");
  }
  SECTION("nesting") {
    const std::string groups(60'000, '\x7b');
    expect(player.send(say, groups).first, grpc::INVALID_ARGUMENT, "not a well-formed");
  }
}

TEST_CASE_METHOD(Capped, "a request's size is that of its content, whatever its encoding",
                 "[api]") {
  const auto save_of = [](std::size_t size) { return "save: '" + std::string(size, 'x') + "'"; };
  expect(admin.status_of(&Stub::ImportCommunity, save_of(4 * mebibyte - 10)),
         grpc::INVALID_ARGUMENT, "save: ");
  expect(admin.status_of(&Stub::ImportCommunity, save_of(4 * mebibyte)), grpc::RESOURCE_EXHAUSTED,
         "4194304");
  expect(player.status_of(&Stub::Say, ann + "text: '" + std::string(65'536, 'x') + "'"),
         grpc::RESOURCE_EXHAUSTED, "over 65536 bytes");
}

TEST_CASE_METHOD(Capped, "the limits of text", "[api]") {
  const std::string text = literal(std::string(1001, 'x'));
  expect(player.status_of(&Stub::Say, ann + "text:" + text), grpc::INVALID_ARGUMENT, "1000 bytes");
  expect(player.status_of(&Stub::Leave, ann + "request_id:" + text), grpc::INVALID_ARGUMENT, "128");
  expect(player.status_of(&Stub::ListMemories, "parent: 'communities/a/agents/Ann' query:" + text),
         grpc::INVALID_ARGUMENT, "256");
  expect(admin.status_of(&Stub::CreateCommunity, "community_id:" + text), grpc::INVALID_ARGUMENT,
         "63");
}

TEST_CASE("the limit on communities, which a deletion makes room under", "[api]") {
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

TEST_CASE_METHOD(Capped, "the limit on a community's tokens", "[api]") {
  sql(folder / "troupe.db",
      "WITH numbers (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers WHERE n < 49998) "
      "INSERT INTO tokens SELECT n, 'a', n, '' FROM numbers");
  const std::string request = "parent: 'communities/a' token { spectator: true }";
  admin.call(&Stub::CreateToken, request);
  expect(admin.status_of(&Stub::CreateToken, request), grpc::RESOURCE_EXHAUSTED, "50000 tokens");
}

TEST_CASE_METHOD(Capped, "the limit on the calls that wait for a community") {
  struct Call {
    std::unique_ptr<grpc::ClientContext> context;
    v1::StepCommunityResponse response;
    std::promise<void> finished;
  };
  const auto request = message<v1::StepCommunityRequest>("name: 'communities/a'");
  std::deque<Call> calls;
  std::promise<grpc::Status> first;
  std::once_flag once;
  // While this holds the file, no step can commit.
  SQLite::Database blocker(folder / "troupe.db", SQLite::OPEN_READWRITE);
  blocker.exec("BEGIN IMMEDIATE");
  while (calls.size() < 1100) {
    Call& call = calls.emplace_back(admin.context());
    admin.stub->async()->StepCommunity(call.context.get(), &request, &call.response,
                                       [&](const grpc::Status& status) {
                                         if (status.error_code() != grpc::UNAVAILABLE)
                                           std::call_once(once, [&] { first.set_value(status); });
                                         call.finished.set_value();
                                       });
  }
  const grpc::Status refusal = first.get_future().get();
  blocker.exec("ROLLBACK");
  for (Call& call : calls) call.finished.get_future().wait();
  expect(refusal, grpc::RESOURCE_EXHAUSTED, "1024 calls");
}

TEST_CASE("the limits on streams", "[api]") {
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

TEST_CASE("the limits on rates", "[api]") {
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

TEST_CASE("the limit on a save that a call exports", "[api]") {
  Capped capped({"--max-message-mib", "1"});
  const std::string name = "name: 'communities/a' ";
  capped.admin.call(&Stub::ExportCommunity, name);
  for (int edition = 0; edition < 5; ++edition) {
    const std::string comment = "# " + random_digits(mebibyte / 4);
    const std::string scenario = scenario_field(chatter + comment);
    capped.admin.call(&Stub::PatchCommunity, name + scenario);
  }
  capped.expect(capped.admin.status_of(&Stub::ExportCommunity, name), grpc::RESOURCE_EXHAUSTED,
                "a message of 1 MiB");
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

TEST_CASE("watchers that never read cost little memory, and hold nobody up", "[api]") {
  const Folder folder;
  const ServerProcess server(folder / "troupe.db");
  Client client(server.api);
  const std::string wordy = edited(chatter, "About", std::string(2000, 'x'));
  client.call(&Stub::CreateCommunity,
              "community_id: 'a' community {" + scenario_field(wordy) + "}");
  client.call(&Stub::StepCommunity, "name: 'communities/a'");
  std::deque<Client> watchers;
  std::deque<OpenStream> streams;
  server.cap(spare_mebibytes, 10 * spare_seconds);
  // They fall behind by four times the cap, which their own buffers do not hold.
  for (int count = 0; count < 64; ++count) streams.emplace_back(watchers.emplace_back(server.api));
  for (int count = 0; count < 40; ++count)
    client.call(&Stub::StepCommunity, "name: 'communities/a' turns: 100");
  CHECK(client.call(&Stub::GetCommunity, "name: 'communities/a'").turn_count() == 4001);
}

}  // namespace
}  // namespace troupe::test
