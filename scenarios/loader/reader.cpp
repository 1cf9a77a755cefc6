#include "scenarios/loader/reader.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "scenarios/loader/tokens.h"

namespace troupe {

const Node* Fields::operator[](std::string_view key) const {
  const auto found = std::ranges::find(map_.keys, key, &Node::text);
  if (found == map_.keys.end()) return nullptr;
  return &map_.items[static_cast<std::size_t>(found - map_.keys.begin())];
}

bool Reader::is_text(const Node& node) {
  switch (node.shape) {
    case Node::Shape::text:
      return true;
    case Node::Shape::empty:
      error(node, "a value is missing here", "write one after the colon, or remove the key");
      return false;
    case Node::Shape::list:
      error(node, "expected one value, but this is a list", "quote text that starts with [");
      return false;
    default:
      error(node, "expected text, but YAML reads this as keys and values",
            R"(quote text that holds ": " or starts with {, and inside brackets any with a comma)");
      return false;
  }
}

bool Reader::is_map(const Node& node) {
  if (node.shape == Node::Shape::map || node.shape == Node::Shape::empty) return true;
  error(node, "expected keys and values", "write each as \"key: value\", with a space");
  return false;
}

std::vector<Pair> Reader::pairs(const Node* map) {
  std::vector<Pair> all;
  if (map == nullptr || !is_map(*map)) return all;
  all.reserve(map->keys.size());
  for (std::size_t index = 0; index < map->keys.size(); ++index)
    all.push_back({map->keys[index], map->items[index]});
  return all;
}

Fields Reader::fields(const Node& node, std::initializer_list<std::string_view> allowed) {
  is_map(node);
  for (const Node& key : node.keys) {
    if (std::ranges::count(allowed, key.text) > 0) continue;
    unknown_key(key, {allowed.begin(), allowed.end()});
  }
  return Fields(node);
}

void Reader::unknown_key(const Node& key, std::vector<std::string> known) {
  std::string hint = suggest_or_list(key.text, known);
  error(key, fmt::format("unknown key \"{}\"", key.text), std::move(hint), std::move(known));
}

const Node* Reader::required(const Node& owner, std::string_view key) {
  const Node* value = Fields(owner)[key];
  if (value == nullptr) {
    error(owner, fmt::format("\"{}\" is missing", key), fmt::format("add \"{}: ...\"", key));
  }
  return value;
}

std::span<const Node> Reader::items(const Node* node) {
  if (node == nullptr || node->shape == Node::Shape::empty) return {};
  if (node->shape == Node::Shape::list) return node->items;
  return {node, 1};
}

bool Reader::boolean(const Node& node) {
  if (!is_text(node)) return false;
  if (node.text == "true" || node.text == "True" || node.text == "TRUE") return true;
  if (node.text != "false" && node.text != "False" && node.text != "FALSE") {
    error(node, fmt::format("\"{}\" is neither true nor false", node.text), "write true or false");
  }
  return false;
}

std::optional<double> Reader::quantity(const Node& node, bool with_unit) {
  if (!is_text(node)) return std::nullopt;
  std::string_view text = node.text;
  if (text.starts_with('+')) text.remove_prefix(1);
  const std::optional<Quantity> read = read_quantity(text);
  if (read && read->length == text.size() && (with_unit || !read->has_unit)) return read->value;
  const char* example = with_unit ? "write it like 500ms, 4s, 10m, 6h or 2d" : "write it like -1.5";
  error(node, fmt::format("\"{}\" is not a {}", node.text, with_unit ? "duration" : "number"),
        text.find(',') != std::string_view::npos ? "write a decimal point, not a comma" : example);
  return std::nullopt;
}

double Reader::number(const Node& node, double lowest, double highest) {
  const double value = quantity(node, false).value_or(std::clamp(0.0, lowest, highest));
  if (value < lowest || value > highest) {
    error(node, fmt::format("{} is out of range", node.text),
          fmt::format("it must be from {} to {}", lowest, highest));
  }
  return std::clamp(value, lowest, highest);
}

std::uint32_t Reader::whole_number(const Node& node, std::uint32_t lowest, std::uint32_t highest) {
  const double value = number(node, lowest, highest);
  if (value != std::floor(value)) {
    error(node, fmt::format("{} is not a whole number", node.text), "leave out the decimals");
  }
  return static_cast<std::uint32_t>(value);
}

Duration Reader::duration(const Node& node, Duration shortest) {
  constexpr std::chrono::days longest(36500);
  const std::optional<double> seconds = quantity(node, true);
  if (!seconds) return shortest;
  if (*seconds < in_seconds(shortest) || *seconds > in_seconds(longest)) {
    error(node, fmt::format("{} is out of range", node.text),
          fmt::format("it must be from {}ms to {}d", shortest.count(), longest.count()));
    return shortest;
  }
  return std::chrono::round<Duration>(std::chrono::duration<double>(*seconds));
}

std::optional<std::size_t> Reader::choice(const Node& node, std::string_view what,
                                          std::span<const std::string> choices) {
  if (!is_text(node)) return std::nullopt;
  const auto found = std::ranges::find(choices, node.text);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  error(node, fmt::format("no {} is called \"{}\"", what, node.text),
        suggest_or_list(node.text, choices), {choices.begin(), choices.end()});
  return std::nullopt;
}

}  // namespace troupe
