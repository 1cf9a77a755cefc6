#include "server/gate/allowances.h"

#include <algorithm>

#include <fmt/core.h>

#include "server/host/status.h"

namespace troupe {
namespace {

constexpr std::chrono::seconds most_saved_up(5);

}  // namespace

Allowances::Account& Allowances::account_of(const Caller& caller) {
  const Clock::Instant now = clock_.now();
  if (accounts_.size() > 2 * accounts_after_sweep_) {
    std::erase_if(accounts_, [&](const auto& entry) {
      return entry.second.paid_off <= now && entry.second.streams.count() == 0;
    });
    accounts_after_sweep_ = accounts_.size() + 1;
  }
  Account& account = accounts_[caller.digest];
  account.paid_off = std::max(account.paid_off, now);
  return account;
}

void Allowances::spend(const Caller& caller, double calls) {
  const std::uint64_t rate =
      caller.rank == Caller::Rank::admin ? limits_.admin_rate : limits_.token_rate;
  const auto cost = std::min<Clock::Instant::duration>(
      std::chrono::round<Clock::Instant::duration>(
          std::chrono::duration<double>(calls / static_cast<double>(rate))),
      most_saved_up);
  const std::scoped_lock lock(mutex_);
  Account& account = account_of(caller);
  if (account.paid_off + cost > clock_.now() + most_saved_up) {
    throw Failure(Code::resource_exhausted, "authorization",
                  fmt::format("this token may make {} calls a second", rate));
  }
  account.paid_off += cost;
}

Ticket Allowances::open_stream(const Caller& caller) {
  Ticket overall = streams_.enter(limits_.streams);
  if (!overall) {
    throw Failure(Code::resource_exhausted, "parent",
                  fmt::format("this server has its limit of {} streams", limits_.streams));
  }
  if (caller.rank == Caller::Rank::admin) return overall;
  const std::scoped_lock lock(mutex_);
  Ticket own = account_of(caller).streams.enter(limits_.token_streams);
  if (!own) {
    throw Failure(Code::resource_exhausted, "authorization",
                  fmt::format("this token may have {} streams", limits_.token_streams));
  }
  return std::make_shared<std::pair<Ticket, Ticket>>(std::move(overall), std::move(own));
}

}  // namespace troupe
