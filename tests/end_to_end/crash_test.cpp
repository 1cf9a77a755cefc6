// Kills a busy server at random moments, and holds it to all that it had said.
#include <atomic>
#include <future>
#include <random>

#include <catch2/catch.hpp>

#include "server/batch/lone_run.h"
#include "tests/end_to_end/support/client.h"
#include "tests/support/program.h"
#include "tests/support/stage.h"

namespace troupe::test {
namespace {

void insist(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error("broken promise: " + promise);
}

/// Plays one party after another, and always takes up with the request that was cut off. On the
/// stepped clock it asks for each turn, and on the live one it watches.
class Patron {
 public:
  Patron(std::uint64_t first_seed, bool is_live) : seed_(first_seed), is_live_(is_live) {}

  /// Returns when the server is gone.
  void play(const std::string& address, std::atomic<std::int64_t>& answers) {
    for (Client client(address); go_on(client, answers);) ++answers;
  }

  std::int64_t turns = 0;
  std::int64_t stories = 0;

 private:
  enum class Phase : std::uint8_t { creating, playing, checking, deleting };

  static bool is_answered(const grpc::Status& status) {
    insist(status.ok() || status.error_code() == grpc::UNAVAILABLE, status.error_message());
    return status.ok();
  }

  [[nodiscard]] std::string name() const { return fmt::format("'communities/c{}' ", seed_); }

  bool go_on(Client& client, std::atomic<std::int64_t>& answers) {
    if (phase_ == Phase::creating) return create(client);
    if (phase_ == Phase::playing) return is_live_ ? watch(client, answers) : step(client);
    if (phase_ == Phase::checking) return check(client);
    if (!is_answered(
            client.status_of(&Stub::DeleteCommunity, "name:" + name() + "request_id: 'delete'")))
      return false;
    ++seed_;
    ++stories;
    phase_ = Phase::creating;
    return true;
  }

  bool create(Client& client) {
    const std::string request =
        fmt::format("community_id: 'c{0}' request_id: 'create' community {{ seed: {0} {1} {2} }}",
                    seed_, scenario_field("party"), is_live_ ? "clock: CLOCK_LIVE pace: 2000" : "");
    v1::Community made;
    if (!is_answered(client.ask(message<v1::CreateCommunityRequest>(request), made))) return false;
    told_.clear();
    last_ = is_live_ ? 0 : made.last_sequence();
    phase_ = Phase::playing;
    return true;
  }

  bool step(Client& client) {
    const auto request = message<v1::StepCommunityRequest>(
        "name:" + name() + "request_id:" + literal(std::to_string(last_)));
    v1::StepCommunityResponse response;
    if (!is_answered(client.ask(request, response))) return false;
    note(response.events());
    return true;
  }

  bool watch(Client& client, std::atomic<std::int64_t>& answers) {
    const auto stream =
        client.open("parent:" + name() + "after_sequence: " + std::to_string(last_));
    for (v1::WatchEventsResponse batch; stream->read(batch); ++answers) note(batch.events());
    return is_answered(stream->finish());
  }

  void note(const google::protobuf::RepeatedPtrField<v1::Event>& events) {
    for (const v1::Event& event : events) {
      insist(event.sequence() == ++last_, "each event comes once, and in order");
      told_.push_back(event);
      turns += event.has_turn() ? 1 : 0;
      if (event.has_ending()) phase_ = Phase::checking;
    }
  }

  bool check(Client& client) {
    const auto stored = client.watch(
        "parent:" + name() + "after_sequence: " + std::to_string(told_.front().sequence() - 1));
    if (!is_answered(stored.status)) return false;
    insist(texts_of(stored.events) == texts_of(told_), "what was told is what is stored");
    static const auto scenario = party();
    insist(told_.back().ending().state_hash() == play_alone(scenario, seed_, 1000).state_hash,
           "the story is its seed's");
    phase_ = Phase::deleting;
    return true;
  }

  std::uint64_t seed_;
  bool is_live_;
  Phase phase_ = Phase::creating;
  std::int64_t last_ = 0;
  std::vector<v1::Event> told_;
};

/// On a copy, so that recovering the log is left to the next server.
std::string integrity_of(const std::string& file) {
  const Folder copy;
  copy.write("copy.db-wal", read_file(file + "-wal"));
  return sql(copy.write("copy.db", read_file(file)), "PRAGMA integrity_check");
}

void crash(int times) {
  const Folder folder;
  const std::string file = folder / "troupe.db";
  std::vector<Patron> patrons;
  patrons.reserve(6);
  for (std::uint64_t index = 0; index < 6; ++index)
    patrons.emplace_back(index * 1'000'000, index < 2);
  std::mt19937 random(7);
  for (int round = 0; round < times; ++round) {
    std::atomic<std::int64_t> answers = 0;
    std::vector<std::future<void>> playing;
    playing.reserve(patrons.size());
    ServerProcess server(file);
    for (Patron& patron : patrons)
      playing.push_back(
          std::async(std::launch::async, &Patron::play, &patron, server.api, std::ref(answers)));

    // After so many answers, and then part of the time that one takes.
    const auto is_playing = [](const std::future<void>& each) {
      return each.wait_for(std::chrono::microseconds(50)) == std::future_status::timeout;
    };
    for (const auto wanted = static_cast<std::int64_t>(random() % 200);
         answers < wanted && std::ranges::all_of(playing, is_playing);) {
    }
    playing.front().wait_for(std::chrono::microseconds(random() % 3000));
    server.terminate(SIGKILL);

    CAPTURE(round);
    for (std::future<void>& each : playing) REQUIRE_NOTHROW(each.get());
    REQUIRE(integrity_of(file) == "ok");
  }
  std::int64_t turns = 0;
  std::int64_t stories = 0;
  for (const Patron& patron : patrons) {
    turns += patron.turns;
    stories += patron.stories;
  }
  WARN(times << " kills, " << turns << " turns told, " << stories << " stories checked whole");
  CHECK(stories >= times / 4);
}

TEST_CASE("a server that is killed again and again loses no turn, and doubles none", "[api]") {
  crash(16);
}

TEST_CASE("the same, for 200 kills", "[.crash]") { crash(200); }

}  // namespace
}  // namespace troupe::test
