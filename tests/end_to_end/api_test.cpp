#include <future>

#include <catch2/catch.hpp>

#include "server/batch/lone_run.h"
#include "tests/end_to_end/support/client.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

const std::string karins_role = "'communities/a/agents/Karin'";

class Served {
 public:
  Served() { crash_and_restart(); }

  void crash_and_restart() {
    server.emplace(folder / "troupe.db");
    client.emplace(server->api);
  }

  v1::Community create(const std::string& id, std::uint64_t seed = 1,
                       const std::string& more = "") {
    return client->call(&Stub::CreateCommunity,
                        "community_id: '" + id +
                            "' community { scenario { story: 'party' } seed: " +
                            std::to_string(seed) + " " + more + "}");
  }
  v1::Community get(const std::string& id = "a") {
    return client->call(&Stub::GetCommunity, "name: 'communities/" + id + "'");
  }
  v1::StepCommunityResponse step(const std::string& more = "", const std::string& id = "a") {
    return client->call(&Stub::StepCommunity, "name: 'communities/" + id + "' " + more);
  }

  std::vector<v1::Event> list_events(const std::string& more) {
    std::vector<v1::Event> events;
    std::string token;
    do {
      const auto page = client->call(
          &Stub::ListEvents, std::string("parent: 'communities/a' page_size: 7 page_token: '")
                                 .append(token)
                                 .append("' ")
                                 .append(more));
      events.insert(events.end(), page.events().begin(), page.events().end());
      token = page.next_page_token();
    } while (!token.empty());
    return events;
  }

  Folder folder;
  std::optional<ServerProcess> server;
  std::optional<Client> client;
};

TEST_CASE_METHOD(Served, "a player plays a whole party while a watcher follows", "[api]") {
  CHECK(create("a", 7).player_role() == "Karin");
  auto watching = std::async(
      std::launch::async, [&] { return client->watch("parent: 'communities/a' role: 'Karin'"); });
  client->call(&Stub::Join, "name: " + karins_role);
  int acts = 0;
  for (v1::Community now = step().community(); now.state() != v1::Community::STATE_ENDED;) {
    if (now.state() == v1::Community::STATE_WAITING) {
      const v1::Act act = client->call(&Stub::ListMoves, "parent: " + karins_role).moves(0).act();
      client->call(&Stub::Act, "name: " + karins_role + " act { " + act.ShortDebugString() + " }");
      REQUIRE(step().events(0).turn().act().ShortDebugString() == act.ShortDebugString());
      REQUIRE(++acts < 100);
      now = get();
    } else {
      now = step("turns: 1000").community();
    }
  }
  CHECK(acts > 5);

  const auto [events, status] = watching.get();
  CHECK(status.ok());
  CHECK(events.back().ending().state_hash() == get().state_hash());
  CHECK(texts_of(events) == texts_of(list_events("role: 'Karin'")));
  client->call(&Stub::Leave, "name: " + karins_role);
  CHECK_FALSE(client->call(&Stub::GetAgent, "name: " + karins_role).role().played());

  const auto first = client->call(&Stub::ListMemories, "parent: " + karins_role + " page_size: 2");
  CHECK(first.memories(0).about() == "the_first_day");
  const auto rest = client->call(
      &Stub::ListMemories,
      "parent: " + karins_role + " page_size: 1000 page_token: '" + first.next_page_token() + "'");
  CHECK(rest.memories(0).number() == 3);
  CHECK(rest.memories().rbegin()->turn_number() == get().turn_count());
  CHECK(rest.next_page_token().empty());
  CHECK(server->terminate() == 0);
}

TEST_CASE_METHOD(Served, "a role sees no verdicts, and nothing of another's mind", "[api]") {
  create("a");
  const auto whole = step("turns: 1000").events();
  CHECK(
      std::ranges::any_of(whole, [](const v1::Event& event) { return event.turn().overridden(); }));
  int rivals_seen = 0;
  for (const v1::Event& event : list_events("role: 'Ebba'")) {
    REQUIRE_FALSE((event.has_arc_step() || event.turn().overridden()));
    if (event.has_recollection()) REQUIRE(event.recollection().agent() == "Ebba");
    for (const auto& change : event.turn().relation_changes()) REQUIRE(change.owner() == "Ebba");
    const auto& bids = event.turn().bids();
    REQUIRE((bids.empty() || std::ranges::count(bids, "Ebba", &v1::Bid::bidder) == 1));
    for (const v1::Bid& bid : bids) {
      REQUIRE_FALSE(bid.has_verdict());
      REQUIRE(bid.has_act() == (bid.bidder() == "Ebba"));
      rivals_seen += bid.has_act() ? 0 : 1;
    }
  }
  CHECK(rivals_seen > 0);
}

TEST_CASE_METHOD(Served, "a killed server goes on from its last turn, and a watch resumes",
                 "[api]") {
  create("a", 9);
  const v1::Community before = step("turns: 25").community();
  crash_and_restart();
  CHECK(get().state_hash() == before.state_hash());
  const auto rest = step("turns: 1000");
  CHECK(rest.community().state_hash() == play_alone(party(), 9, 1000).state_hash);
  const auto resumed = client->watch("parent: 'communities/a' after_sequence: " +
                                     std::to_string(before.last_sequence()));
  CHECK(texts_of(resumed.events) == texts_of(rest.events()));
}

TEST_CASE_METHOD(Served,
                 "many communities play at once, on either clock, and each tells its seed's story",
                 "[api]") {
  constexpr std::size_t count = 12;
  std::vector<std::future<std::string>> hashes;
  hashes.reserve(count);
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    hashes.push_back(std::async(std::launch::async, [this, seed] {
      const std::string id = "c" + std::to_string(seed);
      const bool live = seed % 2 == 0;
      v1::Community now = create(id, seed, live ? "clock: CLOCK_LIVE pace: 10000" : "");
      while (!live && now.state() != v1::Community::STATE_ENDED) {
        now = step("turns: 3", id).community();
      }
      return client->watch("parent: 'communities/" + id + "'").events.back().ending().state_hash();
    }));
  }
  const auto scenario = party();
  for (std::uint64_t seed = 0; seed < count; ++seed) {
    CHECK(hashes[seed].get() == play_alone(scenario, seed, 1000).state_hash);
  }

  const auto first = client->call(&Stub::ListCommunities, "page_size: 8");
  const auto second =
      client->call(&Stub::ListCommunities, "page_token: '" + first.next_page_token() + "'");
  CHECK(first.communities_size() == 8);
  CHECK(second.communities_size() == 4);
  CHECK(second.next_page_token().empty());
}

TEST_CASE_METHOD(Served, "a retried request acts once, even across a crash", "[api]") {
  const std::string creation = "request_id: 'r1' community { scenario { story: 'party' } }";
  const v1::Community created = client->call(&Stub::CreateCommunity, creation);
  const std::string name = "name: '" + created.name() + "'";
  const auto stepped = client->call(&Stub::StepCommunity, name + " request_id: 'r2'");
  crash_and_restart();
  CHECK(client->call(&Stub::CreateCommunity, creation).seed() == created.seed());
  CHECK(texts_of(client->call(&Stub::StepCommunity, name + " request_id: 'r2'").events()) ==
        texts_of(stepped.events()));
  CHECK(client->call(&Stub::GetCommunity, name).turn_count() == 1);
  CHECK(client->status_of(&Stub::StepCommunity, name + " turns: 2 request_id: 'r2'").error_code() ==
        grpc::INVALID_ARGUMENT);
  for (int attempt = 0; attempt < 2; ++attempt) {
    CHECK(client->status_of(&Stub::DeleteCommunity, name + " request_id: 'r3'").ok());
  }
  client->call(&Stub::CreateCommunity, creation);
  CHECK(client->call(&Stub::ListCommunities, "").communities().empty());
}

TEST_CASE_METHOD(Served, "a bad request gets the right status, names its field and changes nothing",
                 "[api]") {
  create("a");
  client->call(&Stub::Join, "name: " + karins_role);
  const std::string before = get().state_hash();
  const auto expect = [&](auto method, const std::string& request, grpc::StatusCode code,
                          const std::string& field) {
    const grpc::Status status = client->status_of(method, request);
    CAPTURE(request.substr(0, 200), status.error_message());
    CHECK(status.error_code() == code);
    CHECK(status.error_message().starts_with(field + ": "));
  };
  const auto invalid = grpc::INVALID_ARGUMENT;
  const auto not_now = grpc::FAILED_PRECONDITION;
  const std::string story = "community { scenario { story: 'party' } ";
  const std::string act = "name: " + karins_role + " act { ";

  expect(&Stub::CreateCommunity, "", invalid, "community.scenario");
  expect(&Stub::CreateCommunity, story + "} community_id: 'A/b'", invalid, "community_id");
  expect(&Stub::CreateCommunity, story + "} community_id: 'a'", grpc::ALREADY_EXISTS,
         "community_id");
  expect(&Stub::CreateCommunity, story + "pace: nan }", invalid, "community.pace");
  expect(&Stub::CreateCommunity, story + "clock: 9 }", invalid, "community.clock");
  expect(&Stub::CreateCommunity, "community { scenario { story: '../packs' } }", grpc::NOT_FOUND,
         "community.scenario.story");
  expect(&Stub::CreateCommunity, "community { scenario { story: 'party' overrides { key: 'x' } } }",
         invalid, "community.scenario.overrides");
  expect(&Stub::CreateCommunity,
         "community { scenario { files { path: 'story.yaml' content: 'kast: 1' } } }", invalid,
         "community.scenario.files");
  expect(&Stub::GetCommunity, "name: 'a'", invalid, "name");
  expect(&Stub::GetCommunity, "name: 'communities/b'", grpc::NOT_FOUND, "name");
  expect(&Stub::DeleteCommunity, "name: 'communities/b'", grpc::NOT_FOUND, "name");
  expect(&Stub::ListCommunities, "page_size: -1", invalid, "page_size");
  expect(&Stub::StepCommunity, "name: 'communities/a' turns: 1001", invalid, "turns");
  expect(&Stub::StepCommunity, "name: 'communities/a' role: 'Niklas'", grpc::NOT_FOUND, "role");
  expect(&Stub::StepCommunity, "name: 'communities/a' request_id: '" + std::string(129, 'x') + "'",
         invalid, "request_id");
  expect(&Stub::GetAgent, "name: 'communities/a/agents/" + std::string(100'000, 'x') + "'",
         grpc::NOT_FOUND, "name");
  expect(&Stub::ListMemories, "parent: " + karins_role + " page_token: 'x'", invalid, "page_token");
  expect(&Stub::ListMoves, "parent: 'communities/a'", invalid, "parent");
  expect(&Stub::ListEvents, "parent: 'communities/a' after_sequence: -1", invalid,
         "after_sequence");
  expect(&Stub::Join, "name: " + karins_role, grpc::ALREADY_EXISTS, "name");
  expect(&Stub::Leave, "name: 'communities/a/agents/Ebba'", not_now, "name");
  expect(&Stub::Act, "name: 'communities/a/agents/Ebba' act { action: 'greet' }", not_now, "name");
  expect(&Stub::Act, act + "action: 'dance' }", invalid, "act.action");
  expect(&Stub::Act, act + "action: 'greet' actor: 'Ebba' }", invalid, "act.actor");
  expect(&Stub::Act, act + "action: 'greet' manner: 'sly' }", invalid, "act.manner");
  expect(&Stub::Act, act + "action: 'suggest' }", invalid, "act.arguments");
  expect(&Stub::Act, act + "action: 'suggest' arguments { name: 'option' value: 'Ebba' } }",
         invalid, "act.arguments.option");
  expect(&Stub::Act, act + "action: 'apologize' arguments { name: 'to' value: 'Karin' } }", not_now,
         "act.arguments.to");
  expect(&Stub::Act, act + "action: 'goodbye' }", not_now, "act");
  CHECK(client->watch("parent: 'communities/b'").status.error_code() == grpc::NOT_FOUND);
  CHECK(client->watch("parent: 'a'").status.error_code() == invalid);

  CHECK(get().state_hash() == before);
  CHECK(client->call(&Stub::ListCommunities, "").communities_size() == 1);
}

TEST_CASE_METHOD(Served,
                 "a watch ends when it is cancelled, its community is deleted or the server stops",
                 "[api]") {
  create("a");
  const auto stream = client->open("parent: 'communities/a'");
  v1::WatchEventsResponse batch;
  REQUIRE(stream->read(batch));
  grpc::StatusCode expected = grpc::CANCELLED;
  SECTION("cancelled") {
    stream->cancel();
    CHECK(step().events_size() > 0);
  }
  SECTION("deleted") {
    client->call(&Stub::DeleteCommunity, "name: 'communities/a'");
    expected = grpc::NOT_FOUND;
  }
  SECTION("stopped") {
    CHECK(server->terminate() == 0);
    expected = grpc::UNAVAILABLE;
  }
  CHECK_FALSE(stream->read(batch));
  CHECK(stream->finish().error_code() == expected);
}

TEST_CASE_METHOD(Served,
                 "the server offers health and reflection, and keeps its port and file to itself") {
  const std::string serving = "\x08\x01";
  CHECK(client->call_raw("/grpc.health.v1.Health/Check", "") == serving);
  CHECK(client->call_raw("/grpc.health.v1.Health/Check", "\x0a\x17troupe.v1.TroupeService") ==
        serving);
  const std::string list_services = "\x3a\x01*";
  CHECK_THAT(client->call_raw("/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo",
                              list_services),
             Catch::Contains("troupe.v1.TroupeService"));
  const Finished second =
      run_troupe({"serve", "--db", folder / "other.db", "--listen", server->address});
  CHECK(second.exit_code == 1);
  CHECK_THAT(second.err, Catch::Contains("cannot listen on " + server->address));
  CHECK_THAT(run_troupe({"run", "party", "--db", folder / "troupe.db"}).err,
             Catch::Contains("another troupe process is using it"));
}

}  // namespace
}  // namespace troupe::test
