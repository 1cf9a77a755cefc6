// Counts things that are under way, each for as long as its ticket lives.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

namespace troupe {

using Ticket = std::shared_ptr<const void>;

/// Safe to use from any thread, and its tickets may outlive it.
class Tally {
 public:
  /// Null if there are `most` already.
  [[nodiscard]] Ticket enter(std::uint64_t most) const {
    Ticket ticket(count_.get(), [count = count_](const void* /*same*/) { --*count; });
    return ++*count_ <= most ? ticket : nullptr;
  }

  [[nodiscard]] std::uint64_t count() const { return *count_; }

 private:
  std::shared_ptr<std::atomic<std::uint64_t>> count_ =
      std::make_shared<std::atomic<std::uint64_t>>();
};

}  // namespace troupe
