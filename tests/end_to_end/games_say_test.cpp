#include <array>
#include <cmath>
#include <optional>

#include <catch2/catch.hpp>

#include "tests/end_to_end/support/client.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

const std::string keep = R"(
cast: {Guard: , Cook: }
extras: {Hero: }
facts: {gold: {range: [0, 100], default: 10}, barred: , owner: name}
events: {steal: {with: {to: cast}, effects: gold -= 5}}
actions: {bar: {takes: 1m, effects: barred}}
reactions: {robbed: {on: steal, when: self == to, appraise: {desirability: -4, praiseworthiness: -8}}}
goals: {secure: {who: Guard, when: gold == 0, succeeds: barred, importance: 6}}
)";

const std::string our_community = "name: 'communities/a' ";
const std::string guard = "name: 'communities/a/agents/Guard' ";
const std::string theft =
    "act { actor: 'Hero' action: 'steal' arguments { name: 'to' value: 'Guard' } } ";

class Keep {
 public:
  Keep() {
    crash_and_restart();
    v1::CreateCommunityRequest request;
    request.set_community_id("a");
    v1::File& file = *request.mutable_community()->mutable_scenario()->add_files();
    file.set_path("story.yaml");
    file.set_content(keep);
    client->call(&Stub::CreateCommunity, request.ShortDebugString());
  }

  void crash_and_restart() {
    server.emplace(folder / "troupe.db");
    client.emplace(server->api);
  }

  v1::Agent look() { return client->call(&Stub::GetAgent, guard); }

  Folder folder;
  std::optional<ServerProcess> server;
  std::optional<Client> client;
};

TEST_CASE_METHOD(Keep, "a game can just report events and read feelings", "[api]") {
  const std::string report = our_community + theft + "request_id: 'once'";
  CHECK(client->call(&Stub::ReportEvent, report).events(0).report().emotions_size() == 3);
  crash_and_restart();
  CHECK(client->call(&Stub::ReportEvent, report).events(1).display().emotion() == "reproach");

  const v1::Feelings feelings = look().feelings();
  const v1::Emotion& anger = feelings.emotions(1);
  CHECK(anger.type() == "anger");
  CHECK(anger.valence() == -1);
  CHECK(anger.intensity() == 6);
  CHECK(anger.target() == "Hero");
  CHECK(anger.cause().action() == "steal");
  CHECK(feelings.mood() == Approx(-0.3 * (4 + 6 + 8)));
  CHECK(feelings.pad().pleasure() < 0);
  CHECK(feelings.pad().dominance() > 0);

  client->call(&Stub::PassTime, our_community + "duration { seconds: 50 }");
  CHECK(look().feelings().emotions(1).intensity() == Approx(6 * std::exp(-1)));
}

TEST_CASE_METHOD(Keep, "a game sets a fact, sees the plan, and says how the act turned out",
                 "[api]") {
  client->call(&Stub::SetFacts, our_community + "facts { name: 'gold' number_value: 0 }");
  CHECK(look().intentions(0).steps(0).act().action() == "bar");
  const v1::Turn turn = client->call(&Stub::StepCommunity, our_community).events(0).turn();
  CHECK(turn.takes().seconds() == 60);
  CHECK(turn.bids(0).planned());
  crash_and_restart();
  CHECK(look().undertaking().action() == "bar");
  CHECK(client->call(&Stub::ReportOutcome, guard + "failed: true").events(0).resolution().failed());
  CHECK(look().intentions(0).probability() == Approx(0.6));
  client->call(&Stub::StepCommunity, our_community);
  client->call(&Stub::ReportOutcome, guard);
  CHECK(look().goals(0).successes() == 1);
  CHECK(client->status_of(&Stub::ReportOutcome, guard).error_code() == grpc::FAILED_PRECONDITION);
}

TEST_CASE_METHOD(Keep, "a role sees what shows of another, and not her emotions or thoughts",
                 "[api]") {
  client->call(&Stub::ReportEvent, our_community + theft + "witnesses { roles: 'Guard' }");
  client->call(&Stub::ReportEvent, our_community + theft);
  const auto count = [&](const std::string& role) {
    std::array<int, 4> seen{};
    const auto page =
        client->call(&Stub::ListEvents, "parent: 'communities/a' role: '" + role + "'");
    for (const v1::Event& event : page.events()) {
      seen[0] += event.has_report() ? 1 : 0;
      seen[1] += event.has_display() ? 1 : 0;
      seen[2] += event.report().emotions().empty() ? 0 : 1;
      seen[3] += event.has_thought() ? 1 : 0;
    }
    return seen;
  };
  CHECK(count("Guard") == std::array{2, 2, 2, 2});
  CHECK(count("Cook") == std::array{1, 2, 0, 0});
}

TEST_CASE_METHOD(Keep, "a bad report names the field at fault, and changes nothing", "[api]") {
  const std::string before = client->call(&Stub::GetCommunity, our_community).state_hash();
  const auto refused = [](const grpc::Status& status, const std::string& start) {
    CHECK_THAT(status.error_message(), Catch::StartsWith(start));
  };
  const auto report = [&](const std::string& fields) {
    return client->status_of(&Stub::ReportEvent, our_community + fields);
  };
  const auto set = [&](const std::string& fact) {
    return client->status_of(
        &Stub::SetFacts,
        our_community + "facts { name: 'barred' boolean_value: true } facts { " + fact + " }");
  };
  refused(report("act { actor: 'Heor' action: 'bar' }"),
          R"(act.actor: no name is called "Heor"; did you mean "Hero"?)");
  refused(report("act { action: 'steal' }"), "act.arguments: \"to\" is missing");
  refused(report(""), "act.action");
  refused(report(theft + "place: 'moon'"), "place: no place is called");
  refused(report(theft + "witnesses { roles: 'Hero' }"), "witnesses.roles: no role is called");
  refused(set("name: 'glod' number_value: 1"), "facts[1].name: no fact is called");
  refused(set("name: 'gold' boolean_value: true"), "facts[1]: \"gold\" needs a number_value");
  refused(set("name: 'gold' number_value: 101"), "facts[1].number_value: it must be from 0 to 100");
  refused(set("name: 'gold' number_value: nan"), "facts[1].number_value");
  refused(set("name: 'gold' arguments: 'Hero' number_value: 1"), "facts[1].arguments");
  refused(set("name: 'owner' name_value: 'Nemo'"), "facts[1].name_value");
  refused(client->status_of(&Stub::SetFacts, our_community), "facts: give from 1 to 1000");
  refused(client->status_of(&Stub::PassTime, our_community + "duration { seconds: -1 }"),
          "duration");
  CHECK(client->call(&Stub::GetCommunity, our_community).state_hash() == before);
}

}  // namespace
}  // namespace troupe::test
