// Two servers behind nginx, with the configuration that is shipped.
#include <optional>

#include <catch2/catch.hpp>

#include "tests/end_to_end/support/client.h"
#include "tests/support/chatter.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

using Catch::Contains;

class Sharded {
 public:
  Sharded() {
    std::string config = read_file(TROUPE_SOURCE_DIR "/docker/nginx.conf");
    config = edited(edited(config, "troupe-a:50051", a->address), "troupe-b:50051", b->address);
    config =
        edited(edited(config, "listen 50051", "listen " + door), "stderr warn", "stderr notice");
    nginx.emplace(Command{
        .arguments = {"-e", "stderr", "-p", folder / "", "-c", folder.write("nginx.conf", config),
                      "-g", "daemon off; master_process off;"},
        .program = "nginx"});
    nginx->await_log("event method");
  }

  /// On an address of the loopback that no other test uses, so that its port stays free.
  [[nodiscard]] Command shard(const std::string& name,
                              const std::string& address = "127.0.0.2:0") const {
    return {{"serve", "--db", folder / (name + ".db"), "--shard", name, "--listen", address},
            {"TROUPE_ADMIN_TOKEN=" + admin_token}};
  }

  [[nodiscard]] Client admin_of(const std::string& community) const {
    Client client(door, admin_token);
    client.headers["troupe-community"] = community;
    return client;
  }

  Folder folder;
  std::string door = "unix:" + folder / "nginx.sock";
  std::optional<ServerProcess> a{shard("a")};
  std::optional<ServerProcess> b{shard("b")};
  std::optional<Process> nginx;
};

TEST_CASE_METHOD(Sharded,
                 "nginx routes by a community's id, and a shard that is killed comes back whole") {
  const std::string story = "community {" + scenario_field("party") + "seed: 1 }";
  const std::string picked = admin_of("b").call(&Stub::CreateCommunity, story).name();
  CHECK_THAT(picked, Catch::StartsWith("communities/b-"));
  Client on_b = admin_of(picked.substr(picked.find('/') + 1));
  Client on_a = admin_of("a-one");
  on_a.call(&Stub::CreateCommunity, story + "community_id: 'a-one'");
  CHECK(sql(folder / "a.db", "SELECT id FROM communities") == "a-one");
  const std::string step = "name: 'communities/a-one' turns: 5 ";
  const auto first = on_a.call(&Stub::StepCommunity, step);

  // A token is enough to find the shard.
  const Client spectator(
      door, on_a.call(&Stub::CreateToken, "parent: 'communities/a-one' token { spectator: true }")
                .secret());
  const auto context = spectator.context();
  const auto stream = spectator.stub->WatchEvents(
      context.get(), message<v1::WatchEventsRequest>("parent: 'communities/a-one'"));
  v1::WatchEventsResponse seen;
  REQUIRE(stream->Read(&seen));

  const std::string address = a->address;
  a.reset();
  CHECK_FALSE(stream->Finish().ok());
  CHECK(on_a.status_of(&Stub::StepCommunity, step + "request_id: 'r'").error_code() ==
        grpc::UNAVAILABLE);
  const auto undisturbed =
      on_b.call(&Stub::StepCommunity, "name: " + literal(picked) + "turns: 1000");

  a.emplace(shard("a", address));
  CHECK(on_a.call(&Stub::StepCommunity, step + "request_id: 'r'").community().turn_count() == 10);
  CHECK(on_a.call(&Stub::StepCommunity, "name: 'communities/a-one' turns: 1000")
            .community()
            .state_hash() == undisturbed.community().state_hash());
  const auto rest = spectator.watch("parent: 'communities/a-one' after_sequence: " +
                                    std::to_string(seen.events().rbegin()->sequence()));
  CHECK(rest.status.ok());
  for (const v1::Event& event : rest.events) *seen.add_events() = event;
  CHECK(texts_of(seen.events()) == texts_of(spectator.watch("parent: 'communities/a-one'").events));
}

TEST_CASE_METHOD(Sharded, "a call that names no shard, or the wrong one, is told so") {
  const grpc::Status lost =
      admin_of(GENERATE("", "c-one", "ab-one")).status_of(&Stub::ListCommunities, "");
  CHECK(lost.error_code() == grpc::INVALID_ARGUMENT);
  CHECK_THAT(lost.error_message(), Contains("troupe-community"));
  CHECK_THAT(
      admin_of("a").status_of(&Stub::CreateCommunity, "community_id: 'b-one'").error_message(),
      Contains("this is shard \"a\""));
}

}  // namespace
}  // namespace troupe::test
