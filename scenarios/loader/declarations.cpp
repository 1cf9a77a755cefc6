#include "scenarios/loader/declarations.h"

namespace troupe {
namespace {

void note_declaration(Lexicon& lexicon, Declaration::Sort sort, const std::string& name,
                      const Node& key) {
  lexicon.scenario.provenance.declarations.push_back({sort, name, site_of(key)});
  lexicon.declared_at[{sort, name}] = key.where;
}

void note_parts_of_arc(Lexicon& lexicon, const Entry& arc) {
  using enum Declaration::Sort;
  for (const auto& [key, sort] : {std::pair("states", state), std::pair("beats", beat),
                                  std::pair("never", never), std::pair("effectors", effector)}) {
    const Node* parts = Fields(*arc.value)[key];
    if (parts == nullptr) continue;
    for (const Node& name : parts->keys)
      note_declaration(lexicon, sort, arc.key->text + "." + name.text, name);
  }
}

}  // namespace

Site site_of(const Node& node) {
  const SourceFile* file = node.where.file;
  if (file == nullptr) return {};
  const std::size_t line = node.where.line + (node.style == Node::Style::block ? 1 : 0);
  return {file->name, static_cast<std::uint32_t>(line), file->is_pack};
}

void note_declarations(Lexicon& lexicon, const Outline& outline,
                       std::span<const StringRow> strings) {
  using enum Declaration::Sort;
  for (const auto& [section, sort] :
       {std::pair("actions", action), std::pair("events", action), std::pair("rituals", action),
        std::pair("episodes", episode), std::pair("constants", constant)}) {
    for (const Entry& entry : outline.entries(section))
      note_declaration(lexicon, sort, entry.name(), *entry.key);
  }
  for (const auto& [section, sort] :
       {std::pair("motives", motive), std::pair("reactions", reaction), std::pair("goals", goal),
        std::pair("interests", interest)}) {
    for (const Entry& entry : outline.in_force(section))
      note_declaration(lexicon, sort, entry.key->text, *entry.key);
  }
  for (const Entry& arc : outline.entries("drama")) note_parts_of_arc(lexicon, arc);
  for (const StringRow& row : strings) {
    if (row.site.line > 0)
      lexicon.scenario.provenance.declarations.push_back({line, row.id, row.site, row.text});
  }
}

}  // namespace troupe
