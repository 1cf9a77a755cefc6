#include "server/host/resident.h"

#include <future>

#include <catch2/catch.hpp>

#include "tests/support/files.h"

namespace troupe::test {
namespace {

TEST_CASE("a job that steps aside holds up its own community, and no other on the same thread") {
  const Folder folder;
  Workers workers(1);
  Workers trainer(1);
  Store store(folder / "troupe.db");
  ScenarioCache scenarios;
  Metrics metrics;
  Committer committer(store, metrics);
  const std::atomic<bool> is_giving_up = false;
  const Facilities shared{store, committer, scenarios, workers, metrics, is_giving_up};
  const auto slow = std::make_shared<Resident>("slow", workers.make_strand(), shared);
  const auto other = std::make_shared<Resident>("other", workers.make_strand(), shared);

  std::promise<void> other_has_run;
  std::promise<void> all_done;
  std::vector<std::string> order;
  const auto note = [&](const char* step) {
    return [&order, step](Resident&, auto... /*result*/) { order.emplace_back(step); };
  };
  slow->enqueue({"name",
                 [&](Resident& self) {
                   self.step_aside(
                       trainer.make_strand(),
                       [&] {
                         other_has_run.get_future().wait();
                         return true;
                       },
                       note("trained"));
                 },
                 [](const Status&) {}});
  slow->enqueue({"name", note("next"), [&](const Status&) { all_done.set_value(); }});
  other->enqueue({"name", note("other"), [&](const Status&) { other_has_run.set_value(); }});
  all_done.get_future().wait();
  workers.stop();
  trainer.stop();
  CHECK(order == std::vector<std::string>{"other", "trained", "next"});
}

}  // namespace
}  // namespace troupe::test
