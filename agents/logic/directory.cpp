#include "agents/logic/directory.h"

#include <xxhash.h>

namespace troupe {

std::uint64_t fingerprint(std::string_view text) { return XXH3_64bits(text.data(), text.size()); }

Directory::Directory() {
  intern("");
  for (const char* built_in : {"cast", "place", "manner"}) add_kind(built_in);
}

Symbol Directory::intern(std::string_view name) {
  const Symbol next{static_cast<std::uint32_t>(entries_.size())};
  const auto [entry, is_new] = by_text_.try_emplace(std::string(name), next);
  if (is_new) entries_.push_back({entry->first, fingerprint(name)});
  return entry->second;
}

std::optional<Symbol> Directory::find(std::string_view name) const {
  const auto entry = by_text_.find(name);
  if (entry == by_text_.end()) return std::nullopt;
  return entry->second;
}

KindId Directory::add_kind(std::string_view name) {
  if (const auto existing = find_kind(name)) return *existing;
  kinds_.push_back({.name = std::string(name)});
  return static_cast<KindId>(kinds_.size() - 1);
}

std::optional<KindId> Directory::find_kind(std::string_view name) const {
  for (std::size_t index = 0; index < kinds_.size(); ++index) {
    if (kinds_[index].name == name) return static_cast<KindId>(index);
  }
  return std::nullopt;
}

void Directory::add_member(KindId id, Symbol name) {
  if (is(id, name)) return;
  Kind& kind = kinds_[static_cast<std::size_t>(id)];
  kind.members.push_back(name);
  if (kind.rank_by_symbol.size() <= name.id) kind.rank_by_symbol.resize(name.id + 1);
  kind.rank_by_symbol[name.id] = static_cast<std::uint32_t>(kind.members.size());
}

}  // namespace troupe
