// The mean of some runs, and how sure it is.
#pragma once

#include <cstdint>
#include <optional>

namespace troupe {

struct Interval {
  double low = 0;
  double high = 0;
};

/// It takes the same room however many values it has seen.
class Sample {
 public:
  void add(double value);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] double mean() const { return size_ == 0 ? 0 : sum_ / static_cast<double>(size_); }
  [[nodiscard]] double deviation() const;

  /// At 95%: Wilson's for a share, and else Student's, which needs two values.
  [[nodiscard]] std::optional<Interval> interval(bool is_share) const;

 private:
  std::uint64_t size_ = 0;
  double sum_ = 0;
  double squares_ = 0;  ///< Of the distances from the mean.
};

}  // namespace troupe
