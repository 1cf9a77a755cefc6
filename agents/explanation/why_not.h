// Why a character did not do something.
#pragma once

#include <optional>

#include "agents/explanation/misses.h"

namespace troupe {

/// Weighs an omission at any number of auctions, and keeps the one at which she came nearest.
class Inquest {
 public:
  void weigh(const Moment& moment, const Omission& omission);

  /// She may also have done it where no auction was held: by the game's report, or in an outburst
  /// at one.
  void look_between_auctions(const Chronicle& past, const Community& community,
                             const Omission& omission);

  /// Empty if there has been no auction.
  [[nodiscard]] std::optional<Explanation> finding() const;

 private:
  std::optional<Explanation> nearest_;
  double gap_ = 0;
  std::map<Hindrance, std::uint64_t> counts_;
};

}  // namespace troupe
