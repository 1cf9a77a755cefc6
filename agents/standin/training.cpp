#include "agents/standin/training.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "agents/standin/sigmoid.h"
#include "agents/standin/syllabus.h"

namespace troupe {
namespace {

using Matrix = Eigen::MatrixXf;

constexpr Eigen::Index batch = 32;
constexpr Eigen::Index batches_in_a_round = 32;
constexpr Eigen::Index examples_held_out = 256;
constexpr int most_rounds = 48;
constexpr int most_attempts = 3;
constexpr std::size_t spare_units = 8;  ///< In the first attempt. Each further one doubles them.

// It has converged when it is this close on examples that it was not trained on.
constexpr float tolerated_error = 0.06F;        ///< The root of the mean square.
constexpr float tolerated_vital_error = 0.25F;  ///< The worst, where a survival rule applies.

// Adam's steps (Kingma and Ba, 2015).
constexpr float learning_rate = 0.05F;
constexpr float momentum = 0.9F;
constexpr float smoothing = 0.99F;
constexpr float least_spread = 1e-6F;

constexpr double strongest_rest_level = 0.8;

enum Draw : std::uint8_t { starting_weights, lessons, examination };

/// Examples as columns.
struct Examples {
  Examples(const Syllabus& syllabus, const StandInNature& nature, Eigen::Index count, Dice dice)
      : stimuli(Matrix::Ones(static_cast<Eigen::Index>(nature.inputs()) + 1, count)),
        responses(static_cast<Eigen::Index>(nature.outputs()), count),
        vital(responses.rows(), count) {
    for (Eigen::Index column = 0; column < count; ++column) {
      const auto number = static_cast<std::size_t>(column);
      const Example example = syllabus.example(number, dice.keyed(number));
      for (std::size_t input = 0; input < nature.inputs(); ++input)
        stimuli(static_cast<Eigen::Index>(input), column) = centred(example.stimulus[input]);
      for (std::size_t output = 0; output < nature.outputs(); ++output) {
        responses(static_cast<Eigen::Index>(output), column) = example.response[output];
        vital(static_cast<Eigen::Index>(output), column) =
            static_cast<float>(example.vital >> output & 1U);
      }
    }
  }

  Matrix stimuli;  ///< The last row is for the biases.
  Matrix responses;
  Matrix vital;
};

/// Random weights, on top of which one hidden unit starts out able to tell each situation.
Network sketch_of(const StandInNature& nature, std::span<const Precept> situations,
                  std::size_t spare, Dice dice) {
  constexpr float scatter = 0.2F;
  constexpr float firmness = 1.5F;
  const std::size_t hidden = std::min(situations.size() + spare, max_hidden_units);
  Network network{static_cast<std::uint32_t>(nature.inputs()), static_cast<std::uint32_t>(hidden),
                  static_cast<std::uint32_t>(nature.outputs())};
  for (std::size_t weight = 0; weight < network.size(); ++weight)
    network.weights.push_back(scatter * centred(static_cast<float>(dice.keyed(weight).fraction())));
  for (std::size_t unit = 0; unit < std::min(situations.size(), hidden); ++unit) {
    const auto& [high, low, targets] = situations[unit];
    for (std::size_t input = 0; input < network.inputs; ++input) {
      const int sign = static_cast<int>(high >> input & 1U) - static_cast<int>(low >> input & 1U);
      network.weights[input * hidden + unit] += firmness * static_cast<float>(sign);
    }
    network.weights[network.inputs * hidden + unit] -=
        firmness * static_cast<float>(std::popcount(high | low) - 1);
  }
  return network;
}

class Pupil {
 public:
  explicit Pupil(Network& network)
      : weights_(network.weights.data(), static_cast<Eigen::Index>(network.size())),
        lower_(network.weights.data(), network.hidden, network.inputs + 1),
        upper_(&network.weights[network.lower_weights()], network.outputs, network.hidden + 1),
        gradient_(weights_.size()),
        drift_(Eigen::ArrayXf::Zero(weights_.size())),
        spread_(drift_) {}

  void study(const Examples& examples) {
    for (Eigen::Index first = 0; first < examples.stimuli.cols(); first += batch) {
      const auto stimuli = examples.stimuli.middleCols(first, batch);
      compare(stimuli, examples.responses.middleCols(first, batch));
      Eigen::Map<Matrix>(&gradient_[lower_.size()], upper_.rows(), upper_.cols()).noalias() =
          errors_ * middle_.transpose();
      blame_.noalias() = upper_.leftCols(lower_.rows()).transpose() * errors_;
      blame_.array() *= slope_of_sigmoid(net_.array());
      Eigen::Map<Matrix>(gradient_.data(), lower_.rows(), lower_.cols()).noalias() =
          blame_ * stimuli.transpose();
      step();
    }
  }

  Convergence sit(const Examples& exam) {
    compare(exam.stimuli, exam.responses);
    const float error = std::sqrt(errors_.array().square().mean());
    const float vital_error = (errors_.array() * exam.vital.array()).abs().maxCoeff();
    return {error <= tolerated_error && vital_error <= tolerated_vital_error, error};
  }

 private:
  void compare(const Eigen::Ref<const Matrix>& stimuli, const Eigen::Ref<const Matrix>& responses) {
    net_.noalias() = lower_ * stimuli;
    middle_.setOnes(net_.rows() + 1, net_.cols());
    middle_.topRows(net_.rows()) = sigmoid(net_.array());
    errors_.noalias() = upper_ * middle_;
    errors_.array() = sigmoid(errors_.array()) - responses.array();
  }

  void step() {
    momentum_left_ *= momentum;
    smoothing_left_ *= smoothing;
    drift_ = momentum * drift_ + (1 - momentum) * gradient_;
    spread_ = smoothing * spread_ + (1 - smoothing) * gradient_.square();
    const float rate = learning_rate * std::sqrt(1 - smoothing_left_) / (1 - momentum_left_);
    weights_ -= rate * drift_ / (spread_.sqrt() + least_spread);
  }

  Eigen::Map<Eigen::ArrayXf> weights_;
  Eigen::Map<Matrix> lower_;  ///< Both of these are parts of `weights_`.
  Eigen::Map<Matrix> upper_;
  Eigen::ArrayXf gradient_;
  Eigen::ArrayXf drift_;
  Eigen::ArrayXf spread_;
  float momentum_left_ = 1;
  float smoothing_left_ = 1;
  Matrix net_;
  Matrix middle_;
  Matrix errors_;
  Matrix blame_;
};

Leanings rest_levels_for(const StandInNature& nature, const AnswerSheet& answers) {
  Leanings rest{};
  for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
    double sum = 0;
    int count = 0;
    for (std::size_t question = 0; question < answers.size(); ++question) {
      const std::optional<std::uint32_t> answer = answers[question];
      if (!answer) continue;
      const auto leaning = nature.questions[question].answers[*answer].leanings[dimension];
      sum += leaning.value_or(0);
      count += leaning ? 1 : 0;
    }
    rest[dimension] = strongest_rest_level * sum / std::max(count, 1);
  }
  return rest;
}

}  // namespace

std::optional<std::size_t> first_unanswered(const StandInNature& nature,
                                            const AnswerSheet& answers) {
  for (std::size_t question = 0; question < nature.questions.size(); ++question) {
    if (!nature.questions[question].optional && !answers[question]) return question;
  }
  return std::nullopt;
}

Profile train(const StandInNature& nature, const AnswerSheet& answers, Dice dice) {
  const Syllabus syllabus(nature, answers);
  const std::vector<Precept> situations = syllabus.situations();
  const Examples exam(syllabus, nature, examples_held_out, dice.keyed(examination));
  Profile best{answers, rest_levels_for(nature, answers)};
  for (unsigned attempt = 0; attempt < most_attempts && !best.convergence.reached; ++attempt) {
    const Examples book(syllabus, nature, batch * batches_in_a_round << attempt,
                        dice.keyed(lessons).keyed(attempt));
    Network network = sketch_of(nature, situations, spare_units << attempt,
                                dice.keyed(starting_weights).keyed(attempt));
    Pupil pupil(network);
    for (int round = 0; round < most_rounds >> attempt && !best.convergence.reached; ++round) {
      pupil.study(book);
      const Convergence result = pupil.sit(exam);
      if (!result.reached && result.error >= best.convergence.error) continue;
      best.network = network;
      best.convergence = result;
    }
  }
  return best;
}

}  // namespace troupe
