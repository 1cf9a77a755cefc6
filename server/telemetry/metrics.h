// The figures that a server keeps of its work. None of them names a community or a player.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace troupe {

/// Safe to use from any thread.
class Metrics {
 public:
  using Elapsed = std::chrono::duration<double>;
  enum class Count : std::uint8_t { turns, interventions, overridden_bids, commit_failures };
  enum class Level : std::uint8_t { queued_calls, queued_commits, loaded_communities, streams };

  Metrics();
  ~Metrics();

  void add(Count count, std::size_t amount = 1);
  void shift(Level level, double amount);
  void note_commit(Elapsed time);
  void note_call(const std::string& method, std::string_view status, Elapsed time);

  /// How long after it was due a live community got to a wake-up.
  void note_lateness(Elapsed time);

  /// Serves `/metrics` to Prometheus for as long as this lives, and returns the address with its
  /// port. With `accepts`, a request needs a password that it accepts. Throws if it cannot listen.
  std::string serve(const std::string& address, std::function<bool(const std::string&)> accepts);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace troupe
