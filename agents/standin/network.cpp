#include "agents/standin/network.h"

#include "agents/standin/sigmoid.h"

namespace troupe {

/// Sender by sender, so that the sums have one order however wide the machine's vectors are.
Layer Network::respond(const Layer& stimulus) const {
  using Units = Eigen::Array<float, Eigen::Dynamic, 1, Eigen::ColMajor, max_hidden_units, 1>;
  const Eigen::Map<const Eigen::ArrayXXf> lower(weights.data(), hidden, inputs + 1);
  const Eigen::Map<const Eigen::ArrayXXf> upper(&weights[lower_weights()], outputs, hidden + 1);

  Units net = lower.col(inputs);
  for (std::uint32_t input = 0; input < inputs; ++input)
    net += centred(stimulus[input]) * lower.col(input);
  const Units middle = sigmoid(net);
  net = upper.col(hidden);
  for (std::uint32_t unit = 0; unit < hidden; ++unit) net += middle[unit] * upper.col(unit);

  Layer response{};
  Eigen::Map<Eigen::ArrayXf>(response.data(), outputs) = sigmoid(net);
  return response;
}

}  // namespace troupe
