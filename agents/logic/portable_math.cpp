#include "agents/logic/portable_math.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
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

/// 1/25, 1/23, ... 1/1
constexpr std::array<double, terms> logarithm_series = [] {
  std::array<double, terms> series{};
  for (std::size_t term = 0; term < terms; ++term)
    series[terms - 1 - term] = 1 / static_cast<double>(2 * term + 1);
  return series;
}();

/// Exact, and much faster than `std::ldexp`. `power` is from -1022 to 1023.
double two_to_the(std::int64_t power) {
  constexpr std::int64_t bias = std::numeric_limits<double>::max_exponent - 1;
  return std::bit_cast<double>(static_cast<std::uint64_t>(power + bias)
                               << (std::numeric_limits<double>::digits - 1U));
}

}  // namespace

double exponential(double power) {
  constexpr double limit = 700;
  if (power < -limit) return 0;
  if (power > limit) return std::numeric_limits<double>::infinity();
  const double doublings = std::floor(power * std::numbers::log2e + 0.5);
  const double rest = power - doublings * std::numbers::ln2;
  double sum = 0;
  for (const double coefficient : exponential_series) sum = sum * rest + coefficient;
  return sum * two_to_the(static_cast<std::int64_t>(doublings));
}

double logarithm(double number) {
  int doublings = 0;
  const double near_one =
      std::frexp(number * std::numbers::sqrt2, &doublings) * std::numbers::sqrt2;
  // ln x = 2 (r + r^3/3 + r^5/5 + ...), where r = (x - 1) / (x + 1).
  const double ratio = (near_one - 1) / (near_one + 1);
  double sum = 0;
  for (const double coefficient : logarithm_series) sum = sum * ratio * ratio + coefficient;
  return 2 * ratio * sum + (doublings - 1) * std::numbers::ln2;
}

}  // namespace troupe
