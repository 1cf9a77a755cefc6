#include "scenarios/loader/lexicon.h"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "scenarios/loader/compiler.h"

namespace troupe {
namespace {

constexpr std::size_t longest_name = 80;
constexpr double max_steps = 1e7;

std::string_view describe(Word::Sort sort) {
  switch (sort) {
    case Word::Sort::name:
      return "a name";
    case Word::Sort::constant:
      return "a constant";
    case Word::Sort::fact:
      return "a fact";
    default:
      return "a definition";
  }
}

bool is_bare_word(const Syntax& syntax) {
  return syntax.form == Syntax::Form::word && syntax.parts.empty();
}

}  // namespace

bool is_built_in(std::string_view word) {
  return is_keyword(word) || std::ranges::count(Compiler::built_in_words(), word) > 0;
}

Lexicon::Lexicon(Diagnostics& errors) : diagnostics(errors), reader(errors) {
  declare_name(Node::of("plain"), KindId::manner);
}

Word* Lexicon::declare(const Node& where, const std::string& text, Word::Sort sort) {
  // A name can always be quoted, so it may be any word but the one that stands for no name.
  if (sort == Word::Sort::name ? text == "none" : is_built_in(text)) {
    reader.error(where, fmt::format("\"{}\" is a built-in word", text), "choose another name");
    return nullptr;
  }
  const auto [word, is_new] = words.try_emplace(text, Word{sort, where.where});
  if (is_new || (sort == Word::Sort::name && word->second.sort == sort)) return &word->second;
  const Location& first = word->second.where;
  reader.error(where, fmt::format("\"{}\" is already {}", text, describe(word->second.sort)),
               first.file == nullptr ? "choose another name"
                                     : fmt::format("see {}:{}", first.file->name, first.line));
  return nullptr;
}

Symbol Lexicon::declare_name(const Node& name, std::optional<KindId> kind) {
  if (!reader.is_text(name)) return {};
  const auto is_control = [](unsigned char byte) { return std::iscntrl(byte) != 0; };
  if (name.text.empty() || name.text.size() > longest_name ||
      std::ranges::any_of(name.text, is_control)) {
    reader.error(name, "this cannot be a name",
                 fmt::format("a name is one line of 1 to {} bytes", longest_name));
    return {};
  }
  Word* word = declare(name, name.text, Word::Sort::name);
  if (word == nullptr) return {};
  const Symbol symbol = directory.intern(name.text);
  word->meaning = Expression::of(symbol);
  if (kind) directory.add_member(*kind, symbol);
  return symbol;
}

Word* Lexicon::find(const std::string& text) {
  const auto word = words.find(text);
  return word == words.end() ? nullptr : &word->second;
}

std::vector<std::string> Lexicon::all_words() const {
  std::vector<std::string> all;
  all.reserve(words.size());
  for (const auto& [text, word] : words) all.push_back(text);
  return all;
}

std::vector<std::string> Lexicon::texts_of(std::span<const Symbol> names) const {
  std::vector<std::string> texts;
  texts.reserve(names.size());
  for (const Symbol each : names) texts.push_back(directory.text(each));
  return texts;
}

std::optional<Signature> Lexicon::signature(const Node& key, std::size_t most_parameters) {
  try {
    const Syntax head = parse_expression(key.text);
    if (head.form == Syntax::Form::word && std::ranges::all_of(head.parts, is_bare_word)) {
      Signature result{head.text};
      for (const Syntax& parameter : head.parts) result.parameters.push_back(parameter.text);
      if (result.parameters.size() <= most_parameters) return result;
      reader.error(key, fmt::format("\"{}\" has too many parameters", head.text),
                   fmt::format("it can have {}", most_parameters));
      return std::nullopt;
    }
  } catch (const SyntaxError&) {
    // Ignored: it is reported just below, in the same words as a wrong shape.
  }
  reader.error(key, fmt::format("\"{}\" cannot be declared", key.text),
               most_parameters == 0 ? "write one word, such as top_speed"
                                    : "write one word, or a word with parameters: knows_of(a, b)");
  return std::nullopt;
}

bool Lexicon::afford(const Node& rule, double steps) {
  if (steps <= max_steps) return true;
  reader.error(rule, fmt::format("this could take over {:.0f} steps to work out", max_steps),
               "nest fewer loops, or use smaller kinds");
  return false;
}

KindId Lexicon::add_kind(const std::string& name) {
  if (!directory.find_kind(name)) kind_names_.push_back(name);
  return directory.add_kind(name);
}

std::optional<KindId> Lexicon::kind(const Node& name) {
  const auto position = reader.choice(name, "kind", kind_names_);
  if (!position) return std::nullopt;
  return static_cast<KindId>(*position);
}

Symbol Lexicon::name(const Node& text, Reader& reporter) {
  if (!reporter.is_text(text) || text.text == "none") return {};
  const Word* word = find(text.text);
  if (word != nullptr && word->sort == Word::Sort::name) return word->meaning.constant.name();
  if (const Symbol emotion = emotion_called(text.text)) return emotion;
  if (diagnostics.full()) return {};
  reporter.error(text, fmt::format("nobody and nothing is called \"{}\"", text.text),
                 suggest(text.text, all_words(), "declare it under cast, extras or kinds"));
  return {};
}

Symbol Lexicon::member(const Node& name, KindId kind) {
  if (const Symbol found = directory.member(kind, name.text)) return found;
  if (diagnostics.full()) return {};
  const std::vector<std::string> members = texts_of(directory.members(kind));
  reader.choice(name, kind == KindId::cast ? "member of the cast" : directory.text(kind), members);
  return {};
}

std::optional<EmotionType> Lexicon::emotion(const Node& name) {
  const auto position = reader.choice(name, "emotion", texts_of(names_of(Topic::emotion)));
  if (!position) return std::nullopt;
  return static_cast<EmotionType>(*position);
}

std::vector<Symbol> Lexicon::names_of(Topic topic) const {
  std::vector<Symbol> names;
  const auto add = [&](const auto& named) { names.push_back(named.name); };
  if (topic == Topic::goal) std::ranges::for_each(scenario.rules.goals, add);
  if (topic == Topic::action) std::ranges::for_each(scenario.rules.actions, add);
  if (topic == Topic::episode) std::ranges::for_each(scenario.chapters, add);
  if (topic == Topic::culture) std::ranges::for_each(scenario.rules.cultures, add);
  for (const Arc& arc : scenario.arcs) {
    if (topic == Topic::state || topic == Topic::landmark) std::ranges::for_each(arc.states, add);
    if (topic == Topic::landmark) std::ranges::for_each(arc.milestones, add);
  }
  if (topic == Topic::emotion) {
    std::ranges::copy(directory.members(scenario.rules.emotions), std::back_inserter(names));
  }
  return names;
}

Symbol Lexicon::emotion_called(const std::string& text) const {
  const Symbol name = directory.find(text).value_or(Symbol{});
  return directory.is(scenario.rules.emotions, name) ? name : Symbol{};
}

bool Lexicon::is_fact(const std::string& text) const {
  const auto word = words.find(text);
  return word != words.end() && word->second.sort == Word::Sort::fact;
}

std::vector<Symbol> Lexicon::names_in(const Node& name_or_kind) {
  const std::optional<KindId> kind = directory.find_kind(name_or_kind.text);
  if (!kind) return {name(name_or_kind)};
  return {directory.members(*kind).begin(), directory.members(*kind).end()};
}

std::optional<ActionId> Lexicon::action(const Node& name) {
  const auto position = reader.choice(name, "action", action_names);
  if (!position) return std::nullopt;
  return static_cast<ActionId>(*position);
}

}  // namespace troupe
