// Reads how the cast and the places look, where people stand, and the scripts that film them.
#include <fmt/core.h>

#include "scenarios/loader/sections.h"

namespace troupe {
namespace {

Production::Look read_look(Reader& reader, const Node* map) {
  Production::Look look;
  for (const auto& [key, value] : reader.pairs(map)) {
    if (value.shape == Node::Shape::empty) {
      reader.error(value, "a value is missing here", "quote a colour, since # starts a comment");
    } else if (reader.is_text(value)) {
      look[key.text] = value.text;
    }
  }
  return look;
}

Production::Point read_position(Reader& reader, const Node& owner) {
  const Node* at = reader.required(owner, "at");
  if (at == nullptr) return {};
  const std::span<const Node> items = Reader::items(at);
  if (items.size() != 2 && items.size() != 3) {
    reader.error(*at, "expected a position", "write [x, z] or [x, y, z], in metres");
    return {};
  }
  const auto metres = [&](const Node& node) {
    return reader.number(node, -Production::farthest, Production::farthest);
  };
  return {metres(items.front()), items.size() == 3 ? metres(items[1]) : 0, metres(items.back())};
}

Production::Mark read_mark(Lexicon& lexicon, const Node& node, const Node& all_marks) {
  constexpr double full_circle = 360;
  const Node* faces = lexicon.reader.fields(node, {"at", "faces"})["faces"];
  Production::Mark mark{read_position(lexicon.reader, node)};
  if (faces == nullptr || !lexicon.reader.is_text(*faces)) return mark;
  if (faces->text.find_first_of("+-.0123456789") == 0) {
    mark.heading = lexicon.reader.number(*faces, -full_circle, full_circle);
  } else if (lexicon.member(*faces, KindId::cast) && Fields(all_marks)[faces->text] == nullptr) {
    lexicon.reader.error(*faces, fmt::format("{} has no mark in this set", faces->text),
                         "add one, or give a heading in degrees");
  } else {
    mark.faces = faces->text;
  }
  return mark;
}

Production::Set read_set(Lexicon& lexicon, const Node& node) {
  Reader& reader = lexicon.reader;
  const Fields fields = reader.fields(node, {"look", "marks", "props"});
  Production::Set set{read_look(reader, fields["look"])};
  const Node* marks = fields["marks"];
  for (const auto& [key, value] : reader.pairs(marks)) {
    lexicon.member(key, KindId::cast);
    set.marks[key.text] = read_mark(lexicon, value, *marks);
  }
  for (const Node& prop : Reader::items(fields["props"])) {
    const Node* look = reader.fields(prop, {"kind", "at", "look"})["look"];
    const Node* kind = reader.required(prop, "kind");
    if (kind != nullptr && reader.is_text(*kind))
      set.props.push_back({kind->text, read_position(reader, prop), read_look(reader, look)});
  }
  return set;
}

Production::Figure read_figure(Reader& reader, const Node& node) {
  constexpr double shortest = 0.2;
  constexpr double tallest = 5;
  const Fields fields = reader.fields(node, {"height", "look"});
  Production::Figure figure{.look = read_look(reader, fields["look"])};
  if (const Node* height = fields["height"])
    figure.height = reader.number(*height, shortest, tallest);
  return figure;
}

std::string read_rapport(Lexicon& lexicon, const Node* name) {
  const Rules& rules = lexicon.scenario.rules;
  const std::vector<Predicate>& predicates = rules.vocabulary.predicates;
  if (name == nullptr)
    return rules.liking ? lexicon.directory.text(predicates[rules.liking->predicate].name) : "";
  std::vector<std::string> relations;
  for (const Predicate& predicate : predicates) {
    if (predicate.is_relation) relations.push_back(lexicon.directory.text(predicate.name));
  }
  lexicon.reader.choice(*name, "relation", relations);
  return name->text;
}

}  // namespace

void read_production(Lexicon& lexicon, const Outline& outline) {
  Production& production = lexicon.scenario.production;
  for (const Entry& entry : outline.entries("figures")) {
    lexicon.member(*entry.key, KindId::cast);
    production.figures[entry.key->text] = read_figure(lexicon.reader, *entry.value);
  }
  for (const Entry& entry : outline.entries("sets")) {
    lexicon.member(*entry.key, KindId::place);
    production.sets[entry.key->text] = read_set(lexicon, *entry.value);
  }
  production.rapport = read_rapport(lexicon, outline.single("rapport"));
  for (const std::string& path : outline.scripts())
    production.scripts.push_back({path, outline.texts().at(path)});
}

}  // namespace troupe
