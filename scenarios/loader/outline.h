// A scenario's files, with their imports followed and their sections merged.
#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "scenarios/loader/reader.h"
#include "scenarios/loader/sources.h"

namespace troupe {

/// One named thing in a section. For a section that is a single value, `key` is the section's.
struct Entry {
  const Node* key = nullptr;
  const Node* value = nullptr;
  const Node* voice = nullptr;  ///< The `voice:` of the file that it is in, if there is one.

  bool replaces = false;    ///< Whether a pack has an entry of the same name.
  bool is_derived = false;  ///< Whether it was made from a conversation, and not written as such.

  /// The key without its parameters.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] bool from_pack() const { return key->where.file->is_pack; }
};

class Outline {
 public:
  /// `overrides` may give a constant that is a crowd's population.
  Outline(const Origin& origin, const Overrides& overrides, Diagnostics& diagnostics);

  /// False if a file is missing or is not YAML. Any further errors would be mere echoes of that.
  [[nodiscard]] bool complete() const { return complete_; }

  /// A file's imports come before it. An entry that replaces a pack's takes that entry's place.
  [[nodiscard]] std::span<const Entry> entries(const std::string& section) const;

  /// The rules of a section, without those that are switched off. A story switches a pack's rule
  /// off by giving its name and the word `off`.
  [[nodiscard]] std::vector<Entry> in_force(const std::string& section) const;

  /// The value of a section that has just one, or null.
  [[nodiscard]] const Node* single(const std::string& section) const;

  [[nodiscard]] Location start() const { return {&files_.front()}; }
  [[nodiscard]] const std::map<std::string, std::string>& texts() const { return texts_; }

  /// The paths of the imports that are Lua, and not YAML.
  [[nodiscard]] const std::vector<std::string>& scripts() const { return scripts_; }

 private:
  void read(const std::string& path, SourceFile file);
  void add_crowd(const Entry& crowd, const Overrides& overrides, std::size_t& room);
  void import(const Node& name, const std::string& importer);
  /// `blank` has what all the document's entries share.
  void merge_all(const Node& document, const Entry& blank);
  void merge(const Node& key, const Node& value, const Entry& blank);
  void add_or_replace(const std::string& section, const Entry& entry);
  void fail(const Location& where, std::string message, std::string hint);

  const Origin& origin_;
  Diagnostics& diagnostics_;
  Reader reader_;
  std::deque<SourceFile> files_;  // Deques, because nodes and entries point into them.
  std::deque<Node> documents_;
  std::map<std::string, std::string> texts_;
  std::vector<std::string> scripts_;
  std::size_t bytes_ = 0;
  std::map<std::string, std::vector<Entry>> sections_;
  std::map<std::pair<std::string, std::string>, std::size_t> positions_;
  bool complete_ = true;
};

}  // namespace troupe
