// The threads and the clock on which communities run.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace troupe {

using Chore = std::function<void()>;

/// Wall time. Tests supply one that they move by hand.
class Clock {
 public:
  using Instant = std::chrono::steady_clock::time_point;

  virtual ~Clock() = default;
  [[nodiscard]] virtual Instant now() const = 0;

  /// Runs the chore on some thread once the time has come.
  virtual void at(Instant when, Chore chore) = 0;
};

/// Runs the chores that it is given in order, and never two at once.
using Strand = std::function<void(Chore)>;

/// A pool of threads, and the real clock.
class Workers final : public Clock {
 public:
  explicit Workers(unsigned threads);
  ~Workers() override;

  Strand make_strand();
  [[nodiscard]] Instant now() const override { return std::chrono::steady_clock::now(); }
  void at(Instant when, Chore chore) override;

  /// Waits for the chores that are running. No others will start.
  void stop();

 private:
  struct Pool;
  std::unique_ptr<Pool> pool_;
};

}  // namespace troupe
