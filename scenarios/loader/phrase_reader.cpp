#include "scenarios/loader/phrase_reader.h"

#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loader/tokens.h"

namespace troupe {
namespace {

using PhrasePiece = Phrase::Piece;

constexpr std::size_t max_list_depth = 12;
constexpr std::string_view ellipsis = "...";

/// What stands between the sign at `at` and `closer`. Moves `at` past that.
std::string enclosed(std::string_view text, std::size_t& at, char closer) {
  const std::size_t end = text.find(closer, at);
  if (end == std::string_view::npos) {
    throw SyntaxError{at, "this bracket is never closed", fmt::format("close it with {}", closer)};
  }
  const std::size_t start = std::exchange(at, end + 1) + 1;
  return std::string(text.substr(start, end - start));
}

}  // namespace

PhraseReader::PhraseReader(Lexicon& lexicon, const Outline& outline)
    : lexicon_(lexicon),
      grammar_(lexicon.scenario.grammar),
      stemmer_(grammar_.glossary.language()) {
  for (const Entry& entry : outline.entries("word_lists")) {
    lists_[entry.key->text].nodes.push_back(entry.value);
  }
}

std::optional<Phrase> PhraseReader::read(const Node& node, std::span<const Parameter> parameters,
                                         bool quietly) {
  if (!lexicon_.reader.is_text(node)) return std::nullopt;
  const std::size_t depth = depth_;
  try {
    Cursor cursor{node.text, parameters};
    Phrase phrase = sequence(cursor);
    if (cursor.at == node.text.size()) return phrase;
    throw SyntaxError{
        cursor.at, fmt::format("this \"{}\" is outside any brackets", node.text[cursor.at]),
        "write choices like (this|that), or like [this|that] if they can be left out"};
  } catch (const SyntaxError& mistake) {
    depth_ = depth;
    if (!quietly)
      lexicon_.diagnostics.error(node.locate(mistake.offset), mistake.message, mistake.hint);
    return std::nullopt;
  }
}

void PhraseReader::read_into(std::uint32_t list, const Node* node, std::uint32_t tag) {
  for (const Node& item : Reader::items(node)) {
    if (std::optional<Phrase> phrase = read(item)) {
      grammar_.lists[list].phrases.push_back({std::move(phrase->pieces), tag});
    }
  }
}

Phrase PhraseReader::plain(std::string_view text, std::uint32_t tag) {
  Phrase phrase{.tag = tag};
  for (const WordId word : learn(text)) {
    phrase.pieces.push_back({PhrasePiece::Sort::word, static_cast<std::uint32_t>(word)});
  }
  return phrase;
}

void PhraseReader::check_lists() {
  for (const auto& [name, list] : lists_) {
    if (!list.index) list_named(name, 0);
  }
}

/// Up to a bar, a closing bracket or the end.
Phrase PhraseReader::sequence(Cursor& cursor) {
  const std::string_view text = cursor.text;
  const std::size_t start = cursor.at;
  Phrase phrase;
  while (true) {
    const std::size_t sign = std::min(
        {text.find_first_of("()[]{}<>|", cursor.at), text.find(ellipsis, cursor.at), text.size()});
    std::ranges::move(plain(text.substr(cursor.at, sign - cursor.at)).pieces,
                      std::back_inserter(phrase.pieces));
    cursor.at = sign;
    if (phrase.pieces.size() > max_phrase_pieces) {
      throw SyntaxError{start, fmt::format("this phrase has over {} words", max_phrase_pieces),
                        "shorten it"};
    }
    if (sign == text.size() || std::string_view(")]}>|").find(text[sign]) != std::string_view::npos)
      break;
    if (text[sign] == '.') {
      cursor.at += ellipsis.size();
      phrase.pieces.push_back({PhrasePiece::Sort::anything});
    } else if (text[sign] == '<') {
      phrase.pieces.push_back(
          {PhrasePiece::Sort::list, list_named(enclosed(text, cursor.at, '>'), sign)});
    } else {
      phrase.pieces.push_back(text[sign] == '{' ? slot(cursor) : group(cursor));
    }
  }
  if (phrase.pieces.empty()) throw SyntaxError{start, "there are no words here", "write some"};
  return phrase;
}

PhrasePiece PhraseReader::group(Cursor& cursor) {
  const std::size_t opening = cursor.at;
  const bool optional = cursor.text[opening] == '[';
  const char closer = optional ? ']' : ')';
  reach(++depth_, opening);
  std::vector<Phrase> choices;
  do {
    ++cursor.at;
    choices.push_back(sequence(cursor));
  } while (cursor.at < cursor.text.size() && cursor.text[cursor.at] == '|');
  if (cursor.at == cursor.text.size() || cursor.text[cursor.at] != closer) {
    throw SyntaxError{opening, "this bracket is never closed",
                      fmt::format("close it with {}", closer)};
  }
  ++cursor.at;
  --depth_;
  grammar_.lists.push_back({std::move(choices)});
  return {PhrasePiece::Sort::list, static_cast<std::uint32_t>(grammar_.lists.size() - 1), optional};
}

PhrasePiece PhraseReader::slot(Cursor& cursor) const {
  const std::size_t opening = cursor.at;
  const std::string name = enclosed(cursor.text, cursor.at, '}');
  std::vector<std::string> known;
  for (const Parameter& each : cursor.parameters)
    known.push_back(lexicon_.directory.text(each.name));
  const auto position = static_cast<std::size_t>(std::ranges::find(known, name) - known.begin());
  if (position == known.size()) {
    throw SyntaxError{
        opening, fmt::format("there is no parameter \"{}\" to fill here", name),
        known.empty() ? "for a word list, write <name>" : suggest_or_list(name, known)};
  }
  const Parameter& parameter = cursor.parameters[position];
  if (std::ranges::count(cursor.slots, parameter.name) == 0) cursor.slots.push_back(parameter.name);
  if (cursor.slots.size() > max_act_arguments) {
    throw SyntaxError{opening, "too many slots",
                      fmt::format("a phrase can have {}", max_act_arguments)};
  }
  const auto index = std::ranges::find(cursor.slots, parameter.name) - cursor.slots.begin();
  return {PhrasePiece::Sort::slot, static_cast<std::uint32_t>(index), false, parameter};
}

std::uint32_t PhraseReader::list_named(const std::string& name, std::size_t offset) {
  const auto found = lists_.find(name);
  if (found == lists_.end()) {
    std::vector<std::string> known;
    known.reserve(lists_.size());
    for (const auto& [each, list] : lists_) known.push_back(each);
    throw SyntaxError{offset, fmt::format("no word list is called \"{}\"", name),
                      suggest(name, known, "add it under word_lists")};
  }
  List& list = found->second;
  if (!list.index) {
    reach(depth_ + 1, offset);
    list.index = static_cast<std::uint32_t>(grammar_.lists.size());
    grammar_.lists.emplace_back();
    const std::size_t outer = std::exchange(deepest_, ++depth_);
    for (const Node* node : list.nodes) read_into(*list.index, node);
    list.depth = std::exchange(deepest_, outer) - --depth_;
  }
  if (!list.depth) {
    throw SyntaxError{offset, fmt::format("\"{}\" leads back to itself", name),
                      "write its words out here"};
  }
  reach(depth_ + *list.depth, offset);
  return list.index.value();
}

void PhraseReader::reach(std::size_t depth, std::size_t offset) {
  if (depth > max_list_depth) {
    throw SyntaxError{offset,
                      fmt::format("brackets and word lists nest over {} deep here", max_list_depth),
                      "flatten some of them"};
  }
  deepest_ = std::max(deepest_, depth);
}

}  // namespace troupe
