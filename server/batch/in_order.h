// Does numbered work on many threads, and hands the results over in order.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <future>
#include <map>
#include <mutex>
#include <vector>

namespace troupe {

/// Calls `make(n)` for each n from `first` up to `end`, and `take(n, result)` for one at a time
/// and in order. No thread gets far ahead of that. If either throws, the work stops and throws it.
template <typename Make, typename Take>
void work_in_order(std::uint64_t first, std::uint64_t end, std::uint64_t jobs, const Make& make,
                   const Take& take) {
  constexpr std::uint64_t lead_per_job = 16;
  std::mutex mutex;
  std::condition_variable moved_on;
  std::uint64_t next_to_make = first;
  std::uint64_t next_to_take = first;
  std::map<std::uint64_t, decltype(make(first))> finished_early;
  const auto work = [&] {
    std::unique_lock lock(mutex);
    try {
      while (true) {
        moved_on.wait(lock, [&] {
          return next_to_make >= end || next_to_make - next_to_take < lead_per_job * jobs;
        });
        if (next_to_make >= end) return;
        const std::uint64_t number = next_to_make++;
        lock.unlock();
        auto result = make(number);
        lock.lock();
        finished_early.emplace(number, std::move(result));
        while (const auto ready = finished_early.extract(next_to_take)) {
          take(next_to_take, ready.mapped());
          ++next_to_take;
        }
        moved_on.notify_all();
      }
    } catch (...) {
      if (!lock) lock.lock();
      next_to_make = end;
      moved_on.notify_all();
      throw;
    }
  };
  std::vector<std::future<void>> workers;
  for (std::uint64_t job = 0; job < jobs && first + job < end; ++job)
    workers.push_back(std::async(std::launch::async, work));
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace troupe
