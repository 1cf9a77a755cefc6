// Reads how a language is typed: its spellings, its small words, and its pronouns.
#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loader/phrase_reader.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

void read_spellings(Lexicon& lexicon, const Node& map, PhraseReader& phrases) {
  for (const auto& [key, value] : lexicon.reader.pairs(&map)) {
    const std::vector<WordId> meant = phrases.learn(key.text);
    for (const Node& typed : Reader::items(&value)) {
      const std::vector<Spelt> words = split_words(typed.text);
      if (words.size() == 1) {
        lexicon.scenario.grammar.glossary.respell(
            (typed.text.starts_with('\'') ? "'" : "") + words[0].text, meant);
      } else {
        lexicon.reader.error(typed, "a spelling is one word", "put a longer one in a word list");
      }
    }
  }
}

void read_small_words(Lexicon& lexicon, const Node& list, Glossary::Sort sort,
                      PhraseReader& phrases) {
  for (const Node& item : Reader::items(&list)) {
    const std::vector<WordId> words = phrases.learn(item.text);
    if (words.size() == 1) {
      lexicon.scenario.grammar.glossary.classify(words[0], sort);
    } else {
      lexicon.reader.error(item, "this must be one word", "put a longer one under padding");
    }
  }
}

void read_pronouns(Lexicon& lexicon, const Node& map, PhraseReader& phrases) {
  const std::vector<std::string> genders(gender_names.begin(), gender_names.end());
  for (const auto& [key, value] : lexicon.reader.pairs(&map)) {
    if (const auto gender = lexicon.reader.choice(key, "gender", genders)) {
      phrases.read_into(Grammar::pronouns, &value, static_cast<std::uint32_t>(*gender));
    }
  }
}

}  // namespace

void read_typing(Lexicon& lexicon, const Outline& outline, PhraseReader& phrases) {
  // Spellings come first, since all other words are read through them.
  for (const Entry& entry : outline.entries("typing")) {
    if (entry.key->text == "spellings") read_spellings(lexicon, *entry.value, phrases);
  }
  const std::vector<std::string> keys{"spellings", "common",   "fillers", "joiners", "negations",
                                      "padding",   "pronouns", "first",   "second"};
  for (const Entry& entry : outline.entries("typing")) {
    if (!lexicon.reader.choice(*entry.key, "part of typing", keys)) continue;
    const std::string& key = entry.key->text;
    const Node& value = *entry.value;
    if (key == "common") read_small_words(lexicon, value, Glossary::Sort::common, phrases);
    if (key == "fillers") read_small_words(lexicon, value, Glossary::Sort::filler, phrases);
    if (key == "joiners") read_small_words(lexicon, value, Glossary::Sort::joiner, phrases);
    if (key == "negations") read_small_words(lexicon, value, Glossary::Sort::negation, phrases);
    if (key == "padding") phrases.read_into(Grammar::padding, &value);
    if (key == "pronouns") read_pronouns(lexicon, value, phrases);
    if (key == "first") phrases.read_into(Grammar::ordinals, &value, 0);
    if (key == "second") phrases.read_into(Grammar::ordinals, &value, 1);
  }
}

}  // namespace troupe
