// Settles the language that a story is written in, and the one in which it is played.
#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

std::optional<Locale> locale_in(Reader& reader, const Node& tag) {
  std::optional<Locale> locale = reader.is_text(tag) ? Locale::named(tag.text) : std::nullopt;
  if (!locale) {
    reader.error(tag, fmt::format("\"{}\" is not a language", tag.text),
                 "give its tag, such as sv or pt-BR");
  }
  return locale;
}

}  // namespace

std::vector<std::string> languages_of(const Outline& outline) {
  const Node* own = outline.single("written_in");
  std::vector<std::string> tags{own != nullptr ? own->text : std::string(default_language)};
  for (const Entry& entry : outline.entries("translations")) {
    if (std::ranges::count(tags, entry.key->text) == 0) tags.push_back(entry.key->text);
  }
  return tags;
}

void read_languages(Lexicon& lexicon, const Outline& outline) {
  Scenario& scenario = lexicon.scenario;
  Locale& written = scenario.script.written.locale;
  if (const Node* own = outline.single("written_in"))
    written = locale_in(lexicon.reader, *own).value_or(written);
  scenario.grammar.glossary = Glossary(written.language());
  scenario.script.played.locale = written;
  for (const Entry& entry : outline.entries("translations")) {
    if (entry.key->text != lexicon.translation) continue;
    scenario.script.played.locale = locale_in(lexicon.reader, *entry.key).value_or(written);
  }
}

}  // namespace troupe
