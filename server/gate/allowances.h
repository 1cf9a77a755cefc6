// How much each token has left of its rate, and how many streams it has open.
#pragma once

#include <map>
#include <mutex>

#include "server/gate/caller.h"
#include "server/host/limits.h"
#include "server/host/tally.h"
#include "server/host/workers.h"

namespace troupe {

/// Safe to use from any thread. Each call throws a `Failure` at a limit.
class Allowances {
 public:
  Allowances(const Limits& limits, const Clock& clock) : limits_(limits), clock_(clock) {}

  /// A token can save up five seconds' worth of calls.
  void spend(const Caller& caller, double calls);

  [[nodiscard]] Ticket open_stream(const Caller& caller);

 private:
  struct Account {
    Clock::Instant paid_off;  ///< When all that it has spent will have been earned back.
    Tally streams;
  };

  Account& account_of(const Caller& caller);

  const Limits& limits_;
  const Clock& clock_;
  Tally streams_;
  std::mutex mutex_;
  std::map<std::string, Account> accounts_;
  std::size_t accounts_after_sweep_ = 0;
};

}  // namespace troupe
