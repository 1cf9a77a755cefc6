// Reads the episodes that a story is a series of.
#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loader/clauses.h"
#include "scenarios/loader/script_reader.h"
#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

constexpr std::uint32_t most_times = 1000;

/// A list of names, or a map from each name to where she starts. Without either, everybody.
std::vector<Chapter::Casting> read_cast(Lexicon& lexicon, const Node* node, Symbol place) {
  std::vector<Chapter::Casting> cast;
  if (node == nullptr) {
    for (const Symbol role : lexicon.directory.members(KindId::cast))
      cast.push_back({role, Expression::of(place)});
    return cast;
  }
  const bool placed = node->shape == Node::Shape::map;
  const std::span<const Node> names = placed ? node->keys : Reader::items(node);
  if (names.empty()) lexicon.reader.error(*node, "an episode needs a cast", "name somebody");
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Symbol role = lexicon.member(names[index], KindId::cast);
    if (role && std::ranges::count(cast, role, &Chapter::Casting::role) > 0) {
      lexicon.reader.error(names[index], fmt::format("\"{}\" is given twice", names[index].text),
                           "keep one of the two");
    }
    const bool elsewhere = placed && node->items[index].shape != Node::Shape::empty;
    cast.push_back({role, elsewhere ? read_choice(lexicon, node->items[index], {Asker::anyone},
                                                  "place", lexicon.directory.members(KindId::place))
                                    : Expression::of(place)});
  }
  return cast;
}

void read_chapter(Lexicon& lexicon, const Entry& entry, ScriptReader& script, Chapter& chapter) {
  const Fields fields = lexicon.reader.fields(
      *entry.value,
      {"place", "cast", "when", "ends", "times", "after", "effects", "opening", "closing"});
  const Scope narrator{Asker::anyone, {}, entry.key->text};
  chapter.place = fields["place"] != nullptr ? lexicon.member(*fields["place"], KindId::place)
                                             : lexicon.directory.members(KindId::place).front();
  chapter.cast = read_cast(lexicon, fields["cast"], chapter.place);
  chapter.starts = read_condition(lexicon, fields["when"], narrator);
  chapter.ends = {.operation = Operation::question,
                  .index = static_cast<std::uint32_t>(Question::quiet)};
  if (const Node* ends = fields["ends"]) {
    chapter.ends = read_condition(lexicon, ends, {Asker::chapter, {}, entry.key->text});
  }
  if (const Node* times = fields["times"]) {
    chapter.times = lexicon.reader.whole_number(*times, 1, most_times);
  }
  if (const Node* after = fields["after"]) chapter.after = lexicon.reader.duration(*after);
  chapter.effects = read_effects(lexicon, fields["effects"], narrator, Reach::world);
  chapter.opening = script.narration(fields["opening"], "episodes." + entry.name());
  chapter.closing = script.narration(fields["closing"], "episodes." + entry.name());
}

}  // namespace

void declare_episodes(Lexicon& lexicon, const Outline& outline) {
  for (const Entry& entry : outline.entries("episodes")) {
    lexicon.scenario.chapters.push_back({lexicon.declare_name(*entry.key)});
  }
}

void read_episodes(Lexicon& lexicon, const Outline& outline, ScriptReader& script) {
  const std::span<const Entry> entries = outline.entries("episodes");
  for (std::size_t index = 0; index < entries.size(); ++index) {
    read_chapter(lexicon, entries[index], script, lexicon.scenario.chapters[index]);
  }
}

}  // namespace troupe
