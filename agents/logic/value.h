// Symbols, and the values that expressions work with.
#pragma once

#include <compare>
#include <cstdint>

namespace troupe {

/// An interned name. It means something only beside its `Directory`, and is never stored.
struct Symbol {
  std::uint32_t id = 0;  ///< 0 is `none`.

  explicit operator bool() const { return id != 0; }
  auto operator<=>(const Symbol&) const = default;
};

enum class Type : std::uint8_t { truth, number, name, memory };

/// A value of any `Type`. Types are settled when a scenario is compiled, so it carries no tag.
/// The default is each type's nothing: false, zero, `none` and no memory.
class Value {
 public:
  constexpr Value() = default;
  constexpr explicit Value(double number) : raw_(number) {}
  constexpr explicit Value(bool truth) : raw_(truth ? 1 : 0) {}
  constexpr explicit Value(Symbol name) : raw_(name.id) {}

  [[nodiscard]] double number() const { return raw_; }
  [[nodiscard]] bool truth() const { return raw_ != 0; }
  [[nodiscard]] Symbol name() const { return {static_cast<std::uint32_t>(raw_)}; }

  bool operator==(const Value&) const = default;

 private:
  double raw_ = 0;
};

}  // namespace troupe
