// The names that a story knows, and the kinds that they belong to.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agents/logic/value.h"

namespace troupe {

/// The first kinds are built in. An author's own follow them.
enum class KindId : std::uint32_t { cast, place, manner };

/// A hash of some text that is the same on every platform and in every release.
std::uint64_t fingerprint(std::string_view text);

class Directory {
 public:
  Directory();

  Symbol intern(std::string_view name);
  [[nodiscard]] std::optional<Symbol> find(std::string_view name) const;

  /// The text of `none` is empty.
  [[nodiscard]] const std::string& text(Symbol symbol) const { return entries_[symbol.id].text; }

  /// Keys random streams, since unlike the id it does not depend on which other names exist.
  [[nodiscard]] std::uint64_t key(Symbol symbol) const { return entries_[symbol.id].key; }

  KindId add_kind(std::string_view name);
  [[nodiscard]] std::optional<KindId> find_kind(std::string_view name) const;
  [[nodiscard]] const std::string& text(KindId id) const { return kind(id).name; }

  /// Does nothing if `name` is one already.
  void add_member(KindId id, Symbol name);

  /// In the order in which they were added.
  [[nodiscard]] std::span<const Symbol> members(KindId id) const { return kind(id).members; }

  [[nodiscard]] std::optional<std::size_t> position(KindId id, Symbol name) const {
    const auto& ranks = kind(id).rank_by_symbol;
    if (name.id >= ranks.size() || ranks[name.id] == 0) return std::nullopt;
    return ranks[name.id] - 1;
  }

  [[nodiscard]] bool is(KindId id, Symbol name) const { return position(id, name).has_value(); }

  /// The one of that name, or none.
  [[nodiscard]] Symbol member(KindId id, std::string_view name) const {
    const Symbol found = find(name).value_or(Symbol{});
    return is(id, found) ? found : Symbol{};
  }

 private:
  struct Entry {
    std::string text;
    std::uint64_t key = 0;
  };
  struct Kind {
    std::string name;
    std::vector<Symbol> members;
    std::vector<std::uint32_t> rank_by_symbol;  ///< Position plus one, or 0 for an outsider.
  };

  [[nodiscard]] const Kind& kind(KindId id) const { return kinds_[static_cast<std::size_t>(id)]; }

  std::vector<Entry> entries_;
  std::map<std::string, Symbol, std::less<>> by_text_;
  std::vector<Kind> kinds_;
};

}  // namespace troupe
