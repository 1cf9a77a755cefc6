// All of a story's words by their ids, and what stands for them in the language being played.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "agents/community/provenance.h"
#include "scenarios/loader/outline.h"

namespace troupe {

struct StringRow {
  std::string id;
  std::string speaker;   ///< Empty if it is the narrator's, or anybody's.
  std::string occasion;  ///< Its manner and condition, as the author wrote them.
  std::string text;
  Site site;
  std::string translation;

  [[nodiscard]] std::string source() const {
    return site.file.empty() ? "" : site.file + ":" + std::to_string(site.line);
  }
};

class StringTable {
 public:
  /// An empty language is the one that the story is written in.
  StringTable(Reader& reader, const Outline& outline, const std::string& language);

  [[nodiscard]] bool is_translated() const { return is_translated_; }

  /// Adds the row, or only its occasion if its id is there already, and returns any translation.
  /// Returns null for a row whose id is taken by another text, after reporting it at `where`.
  const Node* add(StringRow row, const Node& where);

  [[nodiscard]] bool has(const std::string& id) const { return positions_.contains(id); }

  /// The translations whose ids go on from `prefix`, by the rest of the id.
  std::map<std::string, const Node*> take_under(const std::string& prefix);

  /// Warns of each translation that nothing has asked for.
  void warn_of_leftovers(Diagnostics& diagnostics) const;

  std::vector<StringRow> rows;

 private:
  struct Translated {
    const Node* id = nullptr;
    const Node* text = nullptr;
    bool used = false;
  };

  Reader& reader_;
  bool is_translated_;
  std::map<std::string, Translated> translations_;
  std::map<std::string, std::size_t> positions_;
  std::set<std::pair<std::string, std::string>> occasions_;  ///< Each with its id.
};

}  // namespace troupe
