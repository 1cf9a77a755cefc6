// The targets for the whole program: a batch's threads, a player's wait, and a server under load.
#include <algorithm>
#include <future>

#include <SQLiteCpp/Database.h>

#include "load_generator.h"
#include "targets.h"
#include "tests/end_to_end/support/client.h"
#include "tests/support/program.h"

namespace troupe::test {
namespace {

double percentile_99(std::vector<double> samples) {
  const auto rank = samples.begin() + std::ssize(samples) * 99 / 100;
  std::ranges::nth_element(samples, rank);
  return samples.empty() ? throw std::runtime_error("nothing was measured") : *rank;
}

/// The argument is the number of parties. Loading the story and writing the report are counted.
void target_batch(benchmark::State& state) {
  report(state, [&] {
    const auto seconds_with = [&](const char* jobs) {
      const Folder folder;
      return seconds_for([&] {
        const Finished batch =
            run_troupe({"batch", "party", "--runs", std::to_string(state.range(0)), "--jobs", jobs,
                        "--out", folder / "out"});
        if (batch.exit_code != 0) throw std::runtime_error(batch.err);
      });
    };
    const double one = seconds_with("1");
    const double two = seconds_with("2");
    // What the machine itself makes of two cores, when nothing is shared and nothing is serial.
    auto neighbour = std::async(std::launch::async, seconds_with, "1");
    const double side_by_side = seconds_with("1");
    return fmt::format(
        "{:.1f} s on two threads, {:.2f} times as fast as on one ({:.1f} s) {}; two programs side "
        "by side get {:.2f}",
        two, one / two, one, against("1.8", one / two >= 1.8),
        one / side_by_side + one / neighbour.get());
  });
}

/// Karin answers each time that the floor waits for her. `between` runs before each of her acts.
template <typename Between>
void play_karin(const Client& client, std::size_t seed, std::vector<double>& waits,
                const Between& between) {
  const std::string name = client
                               .call(&Stub::CreateCommunity, fmt::format(R"(
      community {{ seed: {} clock: CLOCK_LIVE pace: 1000 scenario {{ story: "party"
        overrides {{ key: "auction.window" value: "0s" }}
        overrides {{ key: "player.patience" value: "1d" }} }} }})",
                                                                         seed))
                               .name();
  const std::string karin = "'" + name + "/agents/Karin'";
  client.call(&Stub::Join, "name:" + karin);
  const auto context = client.context();
  const auto stream = client.stub->WatchEvents(
      context.get(), message<v1::WatchEventsRequest>("role: 'Karin' parent:'" + name + "'"));
  v1::WatchEventsResponse news;
  const auto read_until = [&](const auto& is_wanted) {
    while (std::ranges::none_of(news.events(), is_wanted)) {
      if (!stream->Read(&news)) return false;
    }
    return true;
  };
  while (read_until([](const v1::Event& event) { return event.has_waiting(); })) {
    const auto moves = client.call(&Stub::ListMoves, "parent:" + karin).moves();
    auto request = message<v1::ActRequest>("name:" + karin);
    *request.mutable_act() = moves.at(static_cast<int>(waits.size() % 2) % moves.size()).act();
    between();
    news.Clear();
    waits.push_back(seconds_for([&] {
      v1::ActResponse response;
      if (!client.ask(request, response).ok()) throw std::runtime_error("an act was refused");
      read_until([](const v1::Event& event) {
        return event.turn().act().actor() == "Karin" || event.has_request_dropped();
      });
    }));
  }
}

/// The argument is the least number of acts. The echo is the same server's health check.
void target_latency(benchmark::State& state) {
  report(state, [&] {
    const Folder folder;
    const ServerProcess server(folder / "troupe.db");
    const Client client(server.address);
    SQLite::Database bare(folder / "bare.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    bare.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (bytes)");
    std::vector<double> waits;
    std::vector<double> echoes;
    std::vector<double> commits;
    for (std::size_t seed = 1; std::ssize(waits) < state.range(0); ++seed) {
      play_karin(client, seed, waits, [&] {
        echoes.push_back(seconds_for([&] { client.call_raw("/grpc.health.v1.Health/Check", ""); }));
        commits.push_back(
            seconds_for([&] { bare.exec("INSERT INTO rows VALUES (zeroblob(100))"); }));
      });
    }
    const double wait = percentile_99(waits);
    const double ratio = wait / (percentile_99(echoes) + percentile_99(commits));
    return fmt::format(
        "p99 {:.2f} ms, {:.1f} times an echo ({:.2f} ms) plus a commit ({:.2f} ms) {}",
        wait * milliseconds, ratio, percentile_99(echoes) * milliseconds,
        percentile_99(commits) * milliseconds, against("3", ratio <= 3));
  });
}

/// The arguments are the number of parties, and for how many seconds all of them are measured.
void target_load(benchmark::State& state) {
  report(state, [&] {
    const Folder folder;
    const ServerProcess server(folder / "troupe.db");
    const std::chrono::milliseconds half(state.range(1) * 500);
    LoadGenerator load(server.address, static_cast<std::size_t>(state.range(0)));
    load.run_for(half);
    const double halfway = server.resident_megabytes();
    load.run_for(half);
    const double at_the_end = server.resident_megabytes();
    const LoadGenerator::Findings found = load.findings();
    const double late = percentile_99(found.lateness);
    return fmt::format(
        "{:.0f} turns/s, p99 {:.0f} ms late {}; {} lost {}; {:.0f} MB halfway and {:.0f} MB at the "
        "end",
        static_cast<double>(found.lateness.size()) / static_cast<double>(state.range(1)),
        late * milliseconds, against("50", late * milliseconds < 50), found.lost,
        against("0", found.lost == 0), halfway, at_the_end);
  });
}

BENCHMARK(target_batch)->Arg(2)->Arg(1000)->Apply(only_once);
BENCHMARK(target_latency)->Arg(2)->Arg(1000)->Apply(only_once);
BENCHMARK(target_load)
    ->Args({2, 8})
    ->Args({1000, 60})
    ->Args({5000, 60})
    ->Args({2000, 600})
    ->Args({3000, 600})
    ->Args({5000, 600})
    ->Apply(only_once);

}  // namespace
}  // namespace troupe::test
