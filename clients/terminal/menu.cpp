#include "clients/terminal/menu.h"

#include <algorithm>
#include <charconv>
#include <iostream>
#include <iterator>
#include <map>
#include <sstream>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace troupe {
namespace {

/// The moves of one action.
using Group = std::vector<v1::Move>;

std::vector<Group> group_by_action(std::span<const v1::Move> moves) {
  std::vector<Group> groups;
  for (const v1::Move& move : moves) {
    const bool same = !groups.empty() && groups.back()[0].act().action() == move.act().action();
    (same ? groups.back() : groups.emplace_back()).push_back(move);
  }
  return groups;
}

std::vector<std::string> words_of(const std::string& label) {
  std::istringstream stream(label);
  return {std::istream_iterator<std::string>(stream), std::istream_iterator<std::string>()};
}

/// The words that all the group's labels share, with dots where they differ.
std::string heading_of(const Group& group) {
  std::vector<std::string> heading;
  std::map<std::string, std::ptrdiff_t> uses;
  for (const std::string& word : words_of(group[0].label())) {
    ++uses[word];
    const auto has_word = [&](const v1::Move& move) {
      return std::ranges::count(words_of(move.label()), word) >= uses[word];
    };
    const std::string shown = std::ranges::all_of(group, has_word) ? word : "...";
    if (heading.empty() || shown != "..." || heading.back() != shown) heading.push_back(shown);
  }
  return fmt::format("{}", fmt::join(heading, " "));
}

/// Moves whose labels have no word in common would have no heading, so each stands alone.
std::vector<Group> groups_for_menu(std::span<const v1::Move> moves) {
  std::vector<Group> groups;
  for (Group& group : group_by_action(moves)) {
    if (heading_of(group) != "...") {
      groups.push_back(std::move(group));
      continue;
    }
    for (const v1::Move& move : group) groups.push_back({move});
  }
  return groups;
}

class Menu {
 public:
  Menu(Keyboard& keyboard, const Screen& screen, std::chrono::milliseconds patience,
       std::optional<std::string> first_answer)
      : keyboard_(keyboard),
        screen_(screen),
        patience_(patience),
        typed_ahead_(std::move(first_answer)) {}

  /// The number of the item that was picked, or 0 for `zero`. Empty if there was no answer, or
  /// words.
  std::optional<std::size_t> ask(std::span<const std::string> items, const std::string& zero) {
    std::cout << '\n';
    for (std::size_t index = 0; index < items.size(); ++index) show(index + 1, items[index]);
    show(0, zero);
    while (true) {
      std::optional<std::string> line = std::exchange(typed_ahead_, std::nullopt);
      if (!line) line = keyboard_.read_line("      > ", patience_);
      if (!line) return std::nullopt;
      if (keyboard_.is_terminal() && line->find_first_not_of("0123456789?") != std::string::npos) {
        words = *line;
        return std::nullopt;
      }
      std::size_t number = 0;
      const auto [end, error] = std::from_chars(line->data(), line->data() + line->size(), number);
      if (error == std::errc{} && end == line->data() + line->size() && number <= items.size()) {
        return number;
      }
      std::cout << fmt::format("        Type a number from 0 to {}, or q to quit.\n", items.size());
    }
  }

  /// As `ask`, but a single item needs no question.
  std::optional<std::size_t> narrow(std::span<const std::string> items) {
    return items.size() == 1 ? 1 : ask(items, "Back");
  }

  std::string words;

 private:
  void show(std::size_t number, const std::string& item) const {
    constexpr std::size_t indent = 12;
    std::cout << screen_.emphasize(Emphasis::bold, fmt::format("{:>{}}", number, indent - 2))
              << "  " << screen_.flow(item, indent) << '\n';
  }

  Keyboard& keyboard_;
  const Screen& screen_;
  std::chrono::milliseconds patience_;
  std::optional<std::string> typed_ahead_;
};

std::optional<v1::Act> walk_through(std::span<const v1::Move> moves, Menu& menu) {
  const std::vector<Group> groups = groups_for_menu(moves);
  std::vector<std::string> headings(groups.size());
  std::ranges::transform(groups, headings.begin(), heading_of);
  while (true) {
    const std::size_t action = menu.ask(headings, "Say nothing").value_or(0);
    if (action == 0) return std::nullopt;
    const Group& group = groups[action - 1];
    std::vector<std::string> labels(group.size());
    std::ranges::transform(group, labels.begin(), &v1::Move::label);
    const std::optional<std::size_t> which = menu.narrow(labels);
    if (!which) return std::nullopt;
    if (*which == 0) continue;

    const v1::Move& move = group[*which - 1];
    const std::vector<std::string> manners(move.manners().begin(), move.manners().end());
    const std::optional<std::size_t> how = menu.narrow(manners);
    if (!how) return std::nullopt;
    if (*how == 0) continue;
    v1::Act act = move.act();
    act.set_manner(manners[*how - 1]);
    return act;
  }
}

}  // namespace

MenuChoice choose_move(std::span<const v1::Move> moves, Keyboard& keyboard, const Screen& screen,
                       std::chrono::milliseconds patience,
                       std::optional<std::string> first_answer) {
  Menu menu(keyboard, screen, patience, std::move(first_answer));
  std::optional<v1::Act> act = walk_through(moves, menu);
  return {std::move(act), menu.words};
}

}  // namespace troupe
