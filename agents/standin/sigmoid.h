// The units' activation function, for whole layers at once.
#pragma once

#include <Eigen/Core>

namespace troupe {

/// It needs only a square root, which has the same bits on every machine, unlike an exponential.
template <typename Array>
auto sigmoid(const Eigen::ArrayBase<Array>& net) {
  return 0.5F + 0.5F * net / (1 + net.square()).sqrt();
}

template <typename Array>
auto slope_of_sigmoid(const Eigen::ArrayBase<Array>& net) {
  return 0.5F / ((1 + net.square()) * (1 + net.square()).sqrt());
}

/// Inputs reach the hidden layer centred, from -1 to 1.
inline float centred(float activation) { return 2 * activation - 1; }

}  // namespace troupe
