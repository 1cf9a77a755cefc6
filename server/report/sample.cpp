#include "server/report/sample.h"

#include <algorithm>
#include <cmath>

#include <boost/math/distributions/students_t.hpp>

namespace troupe {

void Sample::add(double value) {
  const double before = size_ == 0 ? value : mean();
  ++size_;
  sum_ += value;
  squares_ += (value - before) * (value - mean());
}

double Sample::deviation() const {
  return size_ < 2 ? 0 : std::sqrt(std::max(squares_, 0.0) / static_cast<double>(size_ - 1));
}

std::optional<Interval> Sample::interval(bool is_share) const {
  constexpr double upper_quantile = 0.975;
  constexpr double z = 1.959963984540054;
  const auto size = static_cast<double>(size_);
  if (size_ < (is_share ? 1U : 2U)) return std::nullopt;
  if (!is_share) {
    const double margin =
        quantile(boost::math::students_t(size - 1), upper_quantile) * deviation() / std::sqrt(size);
    return Interval{mean() - margin, mean() + margin};
  }
  const double centre = (sum_ + z * z / 2) / (size + z * z);
  const double margin = z * std::sqrt(sum_ * (1 - mean()) + z * z / 4) / (size + z * z);
  return Interval{sum_ == 0 ? 0 : centre - margin, sum_ == size ? 1 : centre + margin};
}

}  // namespace troupe
