#include "scenarios/loader/string_table.h"

#include <fmt/core.h>

namespace troupe {

StringTable::StringTable(Reader& reader, const Outline& outline, const std::string& language)
    : reader_(reader), is_translated_(!language.empty()) {
  for (const Entry& entry : outline.entries("translations")) {
    if (!reader.is_map(*entry.value) || entry.key->text != language) continue;
    for (const auto& [id, text] : reader.pairs(entry.value)) {
      if (reader.is_text(text)) translations_[id.text] = {&id, &text};
    }
  }
}

const Node* StringTable::add(StringRow row, const Node& where) {
  const auto translated = translations_.find(row.id);
  const Node* translation = translated != translations_.end() ? translated->second.text : nullptr;
  if (translation != nullptr) {
    translated->second.used = true;
    row.translation = translation->text;
  }
  const auto [position, is_new] = positions_.try_emplace(row.id, rows.size());
  const bool is_new_occasion = occasions_.emplace(row.id, row.occasion).second;
  if (is_new) {
    rows.push_back(std::move(row));
  } else if (StringRow& first = rows[position->second]; first.text != row.text) {
    reader_.error(where, fmt::format("the id \"{}\" is taken", row.id), "see " + first.source());
    return nullptr;
  } else if (is_new_occasion) {
    const auto or_any = [](const std::string& text) { return text.empty() ? "any time" : text; };
    first.occasion = fmt::format("{} | {}", or_any(first.occasion), or_any(row.occasion));
  }
  return translation;
}

std::map<std::string, const Node*> StringTable::take_under(const std::string& prefix) {
  std::map<std::string, const Node*> found;
  for (auto each = translations_.lower_bound(prefix);
       each != translations_.end() && each->first.starts_with(prefix); ++each) {
    each->second.used = true;
    found[each->first.substr(prefix.size())] = each->second.text;
  }
  return found;
}

void StringTable::warn_of_leftovers(Diagnostics& diagnostics) const {
  for (const auto& [id, translated] : translations_) {
    if (translated.used) continue;
    diagnostics.warn(translated.id->where, fmt::format("no line has the id \"{}\"", id),
                     "its text may have changed: export the lines again");
  }
}

}  // namespace troupe
