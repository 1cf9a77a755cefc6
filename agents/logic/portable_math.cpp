#include "agents/logic/portable_math.h"

#include <array>
#include <cmath>
#include <numbers>

namespace troupe {
namespace {

/// Enough for either series to be right to about fifteen digits.
constexpr std::size_t terms = 13;

/// 1/12!, 1/11!, ... 1/0!
constexpr std::array<double, terms> exponential_series = [] {
  std::array<double, terms> series{};
  double factorial = 1;
  for (std::size_t power = 0; power < terms; ++power) {
    series[terms - 1 - power] = 1 / factorial;
    factorial *= static_cast<double>(power + 1);
  }
  return series;
}();

}  // namespace

double exponential(double power) {
  constexpr double underflow = -700;
  if (power < underflow) return 0;
  const double doublings = std::floor(power * std::numbers::log2e + 0.5);
  const double rest = power - doublings * std::numbers::ln2;
  double sum = 0;
  for (const double coefficient : exponential_series) sum = sum * rest + coefficient;
  return std::ldexp(sum, static_cast<int>(doublings));
}

double logarithm(double number) {
  int doublings = 0;
  const double near_one =
      std::frexp(number * std::numbers::sqrt2, &doublings) * std::numbers::sqrt2;
  // ln x = 2 (r + r^3/3 + r^5/5 + ...), where r = (x - 1) / (x + 1).
  const double ratio = (near_one - 1) / (near_one + 1);
  double sum = 0;
  for (std::size_t term = terms; term > 0; --term) {
    sum = sum * ratio * ratio + 1 / static_cast<double>(2 * term - 1);
  }
  return 2 * ratio * sum + (doublings - 1) * std::numbers::ln2;
}

}  // namespace troupe
