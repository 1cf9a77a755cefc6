// Guards the cost of a turn by counting allocations, which a busy machine does not change. It is a
// program of its own, since it replaces `operator new`.
#include <cstdlib>
#include <new>

#include <catch2/catch.hpp>

#include "memory/records/snapshot.h"
#include "tests/support/recorded_story.h"
#include "tests/support/stage.h"

namespace {

struct Allocations {
  double count = 0;
  double bytes = 0;
};

Allocations so_far;

}  // namespace

// NOLINTBEGIN(*-no-malloc,*-owning-memory,*-inconsistent-declaration-parameter-name)
[[gnu::noinline]] void* operator new(std::size_t bytes) {
  so_far = {so_far.count + 1, so_far.bytes + static_cast<double>(bytes)};
  void* block = std::malloc(bytes);
  return block != nullptr ? block : throw std::bad_alloc();
}
[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return operator new(bytes);
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*bytes*/) noexcept {
  std::free(block);
}
// NOLINTEND(*-no-malloc,*-owning-memory,*-inconsistent-declaration-parameter-name)

namespace troupe::test {
namespace {

/// `play` returns how many turns it has played.
template <typename Play>
Allocations for_each_turn_of(const Play& play) {
  const Allocations before = so_far;
  const auto turns = static_cast<double>(play());
  REQUIRE(so_far.count > before.count);
  return {(so_far.count - before.count) / turns, (so_far.bytes - before.bytes) / turns};
}

/// Over one of the town's days, after so many have passed.
Allocations for_a_turn_in_town(int population, int days_before) {
  Session town(found_community(
      compiled(load_scenario(shipped_story("town").value(),
                             {{"population", std::to_string(population)}, {"days", "1000"}})),
      1));
  town.submit(input::Begin{});
  const auto live_a_day = [&] {
    const std::uint64_t before = town.community().turn;
    for (int minute = 0; minute < 16; ++minute) {
      town.pass_time(std::chrono::minutes(1), 1'000'000);
      town.take_log();
    }
    return town.community().turn - before;
  };
  for (int day = 0; day < days_before; ++day) live_a_day();
  return for_each_turn_of(live_a_day);
}

// Each budget is about a tenth over what it takes. Lower it when the cost falls.
TEST_CASE("a turn of the party keeps to its budget of allocations") {
  const RecordedStory story(party(), 1);
  const Allocations turn = for_each_turn_of([&] { return story.replay(); });
  CHECK(turn.count < 280);
  CHECK(turn.bytes < 125'000);
}

TEST_CASE("a snapshot of the party keeps to its budget of allocations") {
  const RecordedStory story(party(), 1);
  CHECK(for_each_turn_of([&] { return take_snapshot(story.end()).size(); }).count < 155);
}

TEST_CASE("a turn in the town allocates no more when it is larger or older") {
  const Allocations small = for_a_turn_in_town(30, 1);
  CHECK(small.count < 105);
  const Allocations other =
      GENERATE(true, false) ? for_a_turn_in_town(600, 1) : for_a_turn_in_town(30, 20);
  CHECK(other.count < 1.2 * small.count);
  CHECK(other.bytes < 1.2 * small.bytes);
}

}  // namespace
}  // namespace troupe::test
