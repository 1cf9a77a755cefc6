#include "scenarios/loader/crowds.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include <boost/algorithm/string.hpp>
#include <fmt/core.h>

#include "agents/logic/directory.h"
#include "agents/logic/random.h"

namespace troupe {
namespace {

constexpr std::size_t longest_swap = 80;
constexpr std::uint64_t tries_for_new_names = 20;

/// From a word or a name of the pattern to what one copy has in its place.
using Renaming = std::map<std::string, std::string, std::less<>>;

std::vector<std::string> words_in(const std::string& text) {
  std::vector<std::string> words;
  return boost::split(words, text, boost::is_any_of(" "));
}

std::size_t bytes_of_pattern(const Node& node) {
  std::size_t bytes = sizeof(Node) + node.text.size();
  for (const Node& key : node.keys) bytes += bytes_of_pattern(key);
  for (const Node& item : node.items) bytes += bytes_of_pattern(item);
  return bytes;
}

std::optional<double> number_from(const std::string& word) {
  double number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc{} && end == word.data() + word.size() ? std::optional(number)
                                                                  : std::nullopt;
}

class Crowd {
 public:
  Crowd(const Node& name, const Node& crowd, std::size_t population)
      : dice_(fingerprint(name.text), Purpose::crowd),
        fields_(crowd),
        pattern_{.shape = Node::Shape::map, .where = name.where},
        people_(fields_["cast"]->keys),
        population_(population) {
    for (std::size_t index = 0; index < crowd.keys.size(); ++index) {
      if (crowd.keys[index].text == "population" || crowd.keys[index].text == "swaps") continue;
      pattern_.keys.push_back(crowd.keys[index]);
      pattern_.items.push_back(crowd.items[index]);
    }
    for (const std::span<const Node> names : {people_, Reader::items(fields_["places"])}) {
      for (const Node& each : names) names_.push_back(each.text);
    }
    for (const std::string& each : names_) {
      for (const std::string& word : words_in(each)) words_.insert(word);
    }
  }

  [[nodiscard]] std::size_t copies() const {
    return (population_ + people_.size() - 1) / people_.size();
  }
  [[nodiscard]] std::size_t bytes() const { return copies() * bytes_of_pattern(pattern_); }

  std::vector<Node> expand() {
    for (std::size_t copy = 0; copy < copies(); ++copy) name_copy(copy);
    // Those past the population have no name, and so are left out wherever they stand.
    for (const Node& absent : people_.subspan(population_ - (copies() - 1) * people_.size()))
      renamings_.back()[absent.text].clear();
    std::vector<Node> documents(copies(), pattern_);
    for (std::size_t copy = 0; copy < copies(); ++copy)
      rewrite(documents[copy], copy, dice_.keyed(copy));
    return documents;
  }

 private:
  /// Each word of a list that the pattern's names use gets another of that list.
  [[nodiscard]] Renaming draw_words(Dice dice) const {
    Renaming swapped;
    for (const Node& list : Reader::items(fields_["swaps"])) {
      std::set<std::size_t> drawn;
      for (const Node& word : list.items) {
        if (!words_.contains(word.text)) continue;
        std::size_t position = dice.keyed(swapped.size()).below(list.items.size());
        while (!drawn.insert(position).second) position = (position + 1) % list.items.size();
        swapped[word.text] = list.items[position].text;
      }
    }
    return swapped;
  }

  static std::string with_words_of(const Renaming& renaming, const std::string& text) {
    std::vector<std::string> words = words_in(text);
    for (std::string& word : words) {
      if (const auto swap = renaming.find(word); swap != renaming.end()) word = swap->second;
    }
    return boost::join(words, " ");
  }

  /// A name that is still taken after some tries gets the number of its copy.
  void name_copy(std::size_t copy) {
    Renaming words;
    const auto is_taken = [&](const std::string& name) {
      return taken_.contains(with_words_of(words, name));
    };
    for (std::uint64_t tries = 0;
         tries < tries_for_new_names && std::ranges::any_of(names_, is_taken); ++tries)
      words = draw_words(dice_.keyed(copy).keyed(tries));
    Renaming& renaming = renamings_.emplace_back(words);
    for (const std::string& name : names_) {
      const std::string number = is_taken(name) ? fmt::format(" {}", copy + 1) : "";
      renaming[name] = *taken_.insert(with_words_of(words, name) + number).first;
    }
  }

  /// No two copies have the same one far from them, and a few such steps lead to any other.
  [[nodiscard]] std::size_t far_from(std::size_t copy) const {
    constexpr std::size_t least_stride = 7;
    std::size_t stride = least_stride;
    while (std::gcd(stride, copies()) != 1) ++stride;
    return (stride * copy + copies() / 2) % copies();
  }

  [[nodiscard]] std::string text_for(const std::string& text, std::size_t copy, Dice dice) const {
    if (const auto own = renamings_[copy].find(text); own != renamings_[copy].end())
      return own->second;
    const std::vector<std::string> words = words_in(text);
    if (words[0] == "next" || words[0] == "far") {
      const Renaming& other =
          renamings_[words[0] == "far" ? far_from(copy) : (copy + 1) % copies()];
      const auto named =
          other.find(std::string_view(text).substr(std::min(words[0].size() + 1, text.size())));
      if (named != other.end()) return named->second;
    }
    if (words.size() != 3 || words[1] != "to") return text;
    const std::optional<double> lowest = number_from(words[0]);
    const std::optional<double> highest = number_from(words[2]);
    return lowest && highest ? fmt::format("{:.2f}", std::lerp(*lowest, *highest, dice.fraction()))
                             : text;
  }

  void rewrite(Node& node, std::size_t copy, Dice dice) const {
    if (node.shape == Node::Shape::text && !node.text.empty()) {
      node.text = text_for(node.text, copy, dice);
      if (node.text.empty()) node.text = "none";
    }
    for (std::size_t index = node.items.size(); index-- > 0;) {
      const bool is_map = node.shape == Node::Shape::map;
      const Dice own = dice.keyed(is_map ? fingerprint(node.keys[index].text) : index);
      rewrite(node.items[index], copy, own);
      if (!is_map) continue;
      node.keys[index].text = text_for(node.keys[index].text, copy, own);
      if (!node.keys[index].text.empty()) continue;
      node.keys.erase(node.keys.begin() + static_cast<std::ptrdiff_t>(index));
      node.items.erase(node.items.begin() + static_cast<std::ptrdiff_t>(index));
    }
  }

  Dice dice_;
  Fields fields_;
  Node pattern_;
  std::span<const Node> people_;
  std::size_t population_;
  std::vector<std::string> names_;  ///< Of the pattern's people and places.
  std::set<std::string> words_;     ///< Of those names.
  std::set<std::string> taken_;
  std::vector<Renaming> renamings_;
};

}  // namespace

std::vector<Node> copies_of_crowd(Reader& reader, const Node& name, const Node& crowd,
                                  const Node& population, std::size_t& room) {
  const Fields fields =
      reader.fields(crowd, {"population", "swaps", "cast", "places", "nouns", "figures", "sets"});
  const Node* cast = reader.required(crowd, "cast");
  if (cast == nullptr || !reader.is_map(*cast)) return {};
  if (cast->keys.empty()) {
    reader.error(*cast, "a crowd needs somebody to copy", "give it a member");
    return {};
  }
  for (const Node& list : Reader::items(fields["swaps"])) {
    if (list.shape != Node::Shape::list)
      reader.error(list, "expected a list of words", "write it like - [Ann, Bea, Cat]");
    for (const Node& word : list.items) {
      if (word.text.size() > longest_swap)
        reader.error(word, fmt::format("this word has over {} bytes", longest_swap), "shorten it");
    }
  }
  const auto fewest =
      static_cast<std::uint32_t>(std::min<std::size_t>(cast->keys.size(), max_population));
  const std::uint32_t people = reader.whole_number(population, fewest, max_population);
  // After a mistake, one copy is enough to find the others.
  Crowd copier(name, crowd, reader.has_errors() ? cast->keys.size() : people);
  if (copier.bytes() > room) {
    reader.error(name, fmt::format("the crowds come to over {} MiB in memory", max_crowd_mebibytes),
                 "make a population or a pattern smaller");
    return {};
  }
  room -= copier.bytes();
  return copier.expand();
}

}  // namespace troupe
