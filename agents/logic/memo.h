// Keeps the values of definitions while nothing that they read can change.
#pragma once

#include <array>
#include <bit>
#include <utility>

#include "agents/logic/viewpoint.h"

namespace troupe {

/// While it lives, evaluators of the viewpoint work most definitions out only once.
class Memo {
 public:
  static constexpr std::size_t most_arguments = 2;

  struct Note {
    std::uint32_t definition = 0;  ///< Counted from 1.
    std::array<Value, most_arguments> arguments;
    Value value;
  };

  explicit Memo(const Viewpoint& viewpoint)
      : viewpoint_(viewpoint), outer_(std::exchange(viewpoint.memo, this)) {}
  Memo(const Memo&) = delete;
  Memo& operator=(const Memo&) = delete;
  ~Memo() { viewpoint_.memo = outer_; }

  /// The one place for such a call, which may hold another.
  Note& place_for(const Note& call) {
    const auto bits = [](Value value) {
      return std::bit_cast<std::uint64_t>(value.number()) >> 40U;
    };
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
    const std::uint64_t key =
        call.definition + (bits(call.arguments[0]) << 12U) + (bits(call.arguments[1]) << 36U);
    return notes_[key * golden_ratio >> (64U - bits_of_place)];
  }

 private:
  static constexpr unsigned bits_of_place = 7;

  const Viewpoint& viewpoint_;
  Memo* outer_;
  std::array<Note, std::size_t{1} << bits_of_place> notes_{};
};

}  // namespace troupe
