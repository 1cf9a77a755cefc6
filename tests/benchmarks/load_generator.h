// Keeps many live parties going on a server, and watches each over gRPC.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace troupe::test {

/// It starts parties on a fixed schedule, whether or not the server keeps up, and replaces each
/// one that ends. Their pace gives a turn about every three seconds.
class LoadGenerator {
 public:
  struct Findings {
    /// In seconds, from when each turn was due by its story's time until it arrived. A story's
    /// time is counted from when the party was asked for.
    std::vector<double> lateness;
    std::uint64_t lost = 0;  ///< Gaps and repeats in the streams, and calls that failed.
  };

  /// Returns once the last party has been asked for. Turns are measured from then on.
  LoadGenerator(const std::string& address, std::size_t parties);
  LoadGenerator(const LoadGenerator&) = delete;
  LoadGenerator& operator=(const LoadGenerator&) = delete;
  ~LoadGenerator();

  void run_for(std::chrono::milliseconds span);

  [[nodiscard]] const Findings& findings() const;

 private:
  class Parties;
  std::unique_ptr<Parties> parties_;
};

}  // namespace troupe::test
