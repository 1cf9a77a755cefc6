// Declares every name, and sorts the names into kinds.
#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

constexpr std::size_t max_kinds = 256;

void declare_kinds(Lexicon& lexicon, const Outline& outline) {
  for (const Entry& entry : outline.entries("kinds")) {
    if (!lexicon.signature(*entry.key, 0)) continue;
    const std::string& name = entry.key->text;
    const bool is_collection =
        std::ranges::count(collection_words, name, &CollectionWord::word) > 0;
    if (is_collection || name == "cast" || name == "place") {
      lexicon.reader.error(*entry.key, fmt::format("\"{}\" is built in", name),
                           "choose another name for the kind");
    } else if (lexicon.kind_names().size() >= max_kinds) {
      lexicon.reader.error(*entry.key, fmt::format("there are over {} kinds", max_kinds),
                           "merge some");
    } else {
      lexicon.add_kind(name);
    }
  }
}

void declare_characters(Lexicon& lexicon, std::span<const Entry> entries,
                        std::optional<KindId> kind) {
  for (const Entry& entry : entries) {
    const Symbol name = lexicon.declare_name(*entry.key, kind);
    if (!kind && lexicon.directory.is(KindId::cast, name)) {
      lexicon.reader.error(*entry.key, fmt::format("\"{}\" is in the cast too", entry.key->text),
                           "keep one of the two");
    }
    for (const Node& is : Reader::items(Fields(*entry.value)["is"])) {
      const std::optional<KindId> other = lexicon.kind(is);
      if (other == KindId::cast || other == KindId::place) {
        lexicon.reader.error(is, fmt::format("nothing can join \"{}\" this way", is.text),
                             "list it under cast or places");
      } else if (other && name) {
        lexicon.directory.add_member(*other, name);
      }
    }
  }
}

/// A kind's list holds names, and other kinds whose members it takes in.
void fill_kinds(Lexicon& lexicon, const Outline& outline) {
  Directory& directory = lexicon.directory;
  std::vector<std::pair<KindId, KindId>> inclusions;
  for (const Entry& entry : outline.entries("kinds")) {
    const std::optional<KindId> kind = directory.find_kind(entry.key->text);
    if (!kind || kind == KindId::cast || kind == KindId::place) continue;
    for (const Node& item : Reader::items(entry.value)) {
      if (const std::optional<KindId> inner = directory.find_kind(item.text)) {
        if (inner != kind) inclusions.emplace_back(*kind, *inner);
      } else {
        lexicon.declare_name(item, kind);
      }
    }
  }
  for (bool grew = true; grew;) {
    grew = false;
    for (const auto& [outer, inner] : inclusions) {
      const std::size_t size = directory.members(outer).size();
      for (const Symbol member : directory.members(inner)) directory.add_member(outer, member);
      grew = grew || directory.members(outer).size() > size;
    }
  }
}

/// A story's own kind of this name keeps it.
void declare_emotions(Lexicon& lexicon) {
  const KindId kind =
      lexicon.add_kind(lexicon.directory.find_kind("emotion") ? "built-in emotion" : "emotion");
  for (const EmotionNature& nature : emotion_natures) {
    lexicon.directory.add_member(kind, lexicon.directory.intern(nature.name));
  }
  lexicon.scenario.rules.emotions = kind;
}

}  // namespace

void declare_names(Lexicon& lexicon, const Outline& outline) {
  declare_kinds(lexicon, outline);
  for (const Entry& place : outline.entries("places")) {
    lexicon.declare_name(*place.value, KindId::place);
  }
  if (lexicon.directory.members(KindId::place).empty()) {
    lexicon.declare_name(Node::of("stage"), KindId::place);
  }
  declare_characters(lexicon, outline.entries("cast"), KindId::cast);
  declare_characters(lexicon, outline.entries("extras"), std::nullopt);
  fill_kinds(lexicon, outline);
  declare_emotions(lexicon);
  if (outline.entries("cast").empty()) {
    lexicon.diagnostics.error(outline.start(), "the story has no cast",
                              "add \"cast:\" with at least one character");
  }
}

}  // namespace troupe
