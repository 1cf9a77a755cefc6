// A three-layer network of sigmoid units.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace troupe {

inline constexpr std::size_t max_layer_units = 32;  ///< Of the inputs, and of the outputs.
inline constexpr std::size_t max_hidden_units = 192;

/// Activations, from 0 to 1.
using Layer = std::array<float, max_layer_units>;

struct Network {
  std::uint32_t inputs = 0;
  std::uint32_t hidden = 0;
  std::uint32_t outputs = 0;
  /// Those into the hidden layer, and then those into the outputs. Each set goes sender by sender,
  /// and ends with the biases.
  std::vector<float> weights;

  [[nodiscard]] std::size_t lower_weights() const { return std::size_t{hidden} * (inputs + 1); }
  [[nodiscard]] std::size_t size() const {
    return lower_weights() + std::size_t{outputs} * (hidden + 1);
  }

  [[nodiscard]] Layer respond(const Layer& stimulus) const;

  bool operator==(const Network&) const = default;
};

}  // namespace troupe
