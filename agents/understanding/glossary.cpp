#include "agents/understanding/glossary.h"

#include <algorithm>
#include <new>

#include <libstemmer.h>

namespace troupe {

Stemmer::Stemmer(const std::string& language)
    : snowball_(sb_stemmer_new(language.c_str(), "UTF_8"), sb_stemmer_delete) {}

std::string Stemmer::stem(std::string_view word) {
  if (!snowball_) return std::string(word);
  const sb_symbol* stem =
      sb_stemmer_stem(snowball_.get(), reinterpret_cast<const sb_symbol*>(word.data()),
                      static_cast<int>(word.size()));
  if (stem == nullptr) throw std::bad_alloc();
  return {stem, stem + sb_stemmer_length(snowball_.get())};
}

Glossary::Glossary(std::string language) : language_(std::move(language)) {
  respell("?", {WordId{1}});
  sorts_.push_back(Sort::filler);
}

std::vector<WordId> Glossary::learn(std::string_view text, Stemmer& stemmer) {
  Words words;
  for (const Spelt& spelt : uncontracted(text)) {
    if (!spellings_.contains(spelt.text)) {
      const auto [stem, is_new] =
          stems_.try_emplace(stemmer.stem(spelt.text), static_cast<WordId>(sorts_.size()));
      if (is_new) sorts_.push_back(Sort::plain);
      respell(spelt.text, {stem->second});
    }
    const Words& meant = spellings_.at(spelt.text);
    words.insert(words.end(), meant.begin(), meant.end());
  }
  return words;
}

void Glossary::respell(const std::string& typed, std::vector<WordId> words) {
  spellings_[typed] = std::move(words);
  by_skeleton_.try_emplace(squashed(typed, 1), typed);
}

std::vector<Spelt> Glossary::uncontracted(std::string_view text) const {
  std::vector<Spelt> words;
  for (Spelt& spelt : split_words(text)) {
    const std::size_t apostrophe = spelt.text.find('\'');
    std::string ending;
    if (apostrophe != std::string::npos && !spellings_.contains(spelt.text)) {
      if (spellings_.contains(spelt.text.substr(apostrophe))) {
        ending = spelt.text.substr(apostrophe);
        spelt.text.erase(apostrophe);
      }
      std::erase(spelt.text, '\'');
    }
    words.push_back(std::move(spelt));
    if (!ending.empty()) words.push_back({std::move(ending)});
  }
  return words;
}

Glossary::Found Glossary::look_up(const std::string& word, Stemmer& stemmer) const {
  const std::string unstretched = squashed(word, 2);
  for (const std::string* spelling : {&word, &unstretched}) {
    if (const auto known = spellings_.find(*spelling); known != spellings_.end()) {
      return {known->second};
    }
  }
  if (const auto stem = stems_.find(stemmer.stem(word)); stem != stems_.end()) {
    return {{stem->second}};
  }
  if (const auto alike = by_skeleton_.find(squashed(word, 1)); alike != by_skeleton_.end()) {
    return {spellings_.at(alike->second), word == unstretched};
  }
  // No slip changes the first letter. Of several words, the one that starts most alike is taken.
  Found found;
  std::ptrdiff_t most_alike = 0;
  for (auto known = spellings_.lower_bound(word.substr(0, 1));
       known != spellings_.end() && known->first[0] == word[0]; ++known) {
    if (!is_slip_for(unstretched, known->first)) continue;
    const auto alike = std::ranges::mismatch(unstretched, known->first).in1 - unstretched.begin();
    if (alike > most_alike) found = {known->second, true};
    most_alike = std::max(most_alike, alike);
  }
  return found;
}

std::vector<TypedWord> Glossary::read(std::string_view line) const {
  Stemmer stemmer(language_);
  std::vector<TypedWord> typed;
  std::size_t clause = 0;
  for (const Spelt& spelt : uncontracted(line)) {
    const Found found = look_up(spelt.text, stemmer);
    if (spelt.opens_clause) ++clause;
    for (const WordId word : found.words) {
      if (sort_of(word) == Sort::joiner) ++clause;
      typed.push_back({word, clause, found.guessed});
    }
  }
  return typed;
}

}  // namespace troupe
