// What the benchmarks of the project's targets share. Each gives a figure beside its baseline.
#pragma once

#include <chrono>
#include <string>

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <malloc.h>

namespace troupe::test {

inline constexpr double microseconds = 1e6;
inline constexpr double milliseconds = 1e3;

template <typename Work>
double seconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double bytes_allocated() {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  const auto heap = mallinfo();  // NOLINT(concurrency-mt-unsafe): TCMalloc has no `mallinfo2`.
#pragma GCC diagnostic pop
  return static_cast<double>(heap.uordblks) + heap.hblkhd;
}

/// The time spent on some turns. Figures that are compared take their laps by turns, so that a
/// busy machine slows both.
struct Laps {
  double seconds = 0;
  double turns = 0;

  /// `play` returns how many turns it has played.
  template <typename Play>
  void add(const Play& play) {
    seconds += seconds_for([&] { turns += static_cast<double>(play()); });
  }

  [[nodiscard]] double rate() const { return turns / seconds; }
  [[nodiscard]] double cost() const { return seconds / turns; }
};

inline std::string against(const std::string& target, bool is_met) {
  return fmt::format("[{}: {}]", target, is_met ? "met" : "MISSED");
}

/// `measure` runs once, and returns its finding in words.
template <typename Measure>
void report(benchmark::State& state, const Measure& measure) {
  for ([[maybe_unused]] auto iteration : state) state.SetLabel(measure());
}

inline void only_once(benchmark::internal::Benchmark* each) {
  each->Iterations(1)->Unit(benchmark::kSecond);
}

}  // namespace troupe::test
