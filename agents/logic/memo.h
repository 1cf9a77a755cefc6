// Keeps the values of definitions and defaults while nothing that they read can change.
#pragma once

#include <bit>
#include <bitset>
#include <utility>

#include "agents/logic/viewpoint.h"

namespace troupe {

/// While it lives, evaluators of the viewpoint work most of them out only once. Making one costs
/// next to nothing.
class Memo {
 public:
  static constexpr std::size_t most_arguments = 2;

  /// An expression whose variables are its arguments, and their values.
  struct Call {
    const Expression* body;
    double first;
    double second;
    bool operator==(const Call&) const = default;
  };

  // NOLINTNEXTLINE(*-member-init): a note is not read until it has been written.
  explicit Memo(const Viewpoint& viewpoint)
      : viewpoint_(viewpoint), outer_(std::exchange(viewpoint.memo, this)) {}
  Memo(const Memo&) = delete;
  Memo& operator=(const Memo&) = delete;
  ~Memo() { viewpoint_.memo = outer_; }

  /// `index` tells the body from others of its sort. Each call has one place, which another may
  /// take.
  template <typename WorkOut>
  Value value_of(std::uint32_t index, const Call& call, const WorkOut& work_out) {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
    const auto bits = [](double number) { return std::bit_cast<std::uint64_t>(number) >> 32U; };
    const std::uint64_t key = index + bits(call.first) + (bits(call.second) << 20U);
    const std::size_t place = key * golden_ratio >> (64U - bits_of_place);
    if (written_[place] && notes_[place].call == call) return Value(notes_[place].value);
    const Value value = work_out();
    notes_[place] = {call, value.number()};
    written_[place] = true;
    return value;
  }

 private:
  static constexpr unsigned bits_of_place = 8;
  static constexpr std::size_t places = std::size_t{1} << bits_of_place;

  struct Note {
    Call call;
    double value;
  };

  const Viewpoint& viewpoint_;
  Memo* outer_;
  std::bitset<places> written_;
  std::array<Note, places> notes_;
};

}  // namespace troupe
