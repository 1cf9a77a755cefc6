// Reads plain values out of YAML nodes, and reports those of the wrong shape.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agents/logic/simulated_time.h"
#include "scenarios/loader/document.h"

namespace troupe {

/// A map's values by their keys. `Reader::fields` also checks the keys.
class Fields {
 public:
  explicit Fields(const Node& map) : map_(map) {}

  /// Null if the key is absent.
  const Node* operator[](std::string_view key) const;

 private:
  const Node& map_;
};

struct Pair {
  const Node& key;
  const Node& value;
};

/// After reporting a mistake, each function returns something harmless so that reading goes on.
class Reader {
 public:
  /// Either way from 0, for a number that has no narrower range.
  static constexpr double largest_number = 1e15;

  explicit Reader(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  [[nodiscard]] bool has_errors() const { return !diagnostics_.empty(); }

  void error(const Node& node, std::string message, std::string hint = {},
             std::vector<std::string> expected = {}) {
    diagnostics_.error(node.where, std::move(message), std::move(hint), std::move(expected));
  }
  void unknown_key(const Node& key, std::vector<std::string> known);

  bool is_text(const Node& node);

  /// An empty node counts as a map with no keys.
  bool is_map(const Node& node);

  /// A map's keys with their values, in order. Nothing has none.
  std::vector<Pair> pairs(const Node* map);

  Fields fields(const Node& node, std::initializer_list<std::string_view> allowed);

  /// The value of a key that `owner` cannot do without.
  const Node* required(const Node& owner, std::string_view key);

  /// A list's items. Anything else is a list of one, and nothing is a list of none.
  static std::span<const Node> items(const Node* node);

  bool boolean(const Node& node);
  double number(const Node& node, double lowest, double highest);
  double any_number(const Node& node) { return number(node, -largest_number, largest_number); }
  std::uint32_t whole_number(const Node& node, std::uint32_t lowest, std::uint32_t highest);
  Duration duration(const Node& node, Duration shortest = {});

  /// The position of the text among the choices.
  std::optional<std::size_t> choice(const Node& node, std::string_view what,
                                    std::span<const std::string> choices);

 private:
  std::optional<double> quantity(const Node& node, bool with_unit);

  Diagnostics& diagnostics_;
};

}  // namespace troupe
