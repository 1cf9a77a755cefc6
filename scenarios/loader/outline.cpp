#include "scenarios/loader/outline.h"

#include <algorithm>

#include <fmt/core.h>

#include "scenarios/loader/conversations.h"
#include "scenarios/loader/crowds.h"

namespace troupe {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_files = 128;

/// How the same section in several files becomes one.
enum class Merge : std::uint8_t {
  per_file,  ///< It concerns only the file that it is in.
  single,    ///< One value. A story's replaces a pack's.
  by_name,   ///< Named entries. A story's replaces a pack's of the same name.
  growing,   ///< Named entries, to which any file may add.
  joined,    ///< Lists, end to end.
};

const std::map<std::string, Merge>& sections() {
  using enum Merge;
  static const std::map<std::string, Merge> table{
      {"import", per_file},     {"voice", per_file},     {"title", single},
      {"player", single},       {"opening", single},     {"closing", single},
      {"ends", single},         {"settings", growing},   {"constants", by_name},
      {"traits", by_name},      {"relations", by_name},  {"facts", by_name},
      {"definitions", by_name}, {"cast", by_name},       {"extras", by_name},
      {"actions", by_name},     {"events", by_name},     {"motives", by_name},
      {"reactions", by_name},   {"drama", by_name},      {"kinds", growing},
      {"lines", growing},       {"phrases", growing},    {"places", joined},
      {"known", joined},        {"secrets", joined},     {"goals", by_name},
      {"interests", by_name},   {"episodes", by_name},   {"temperament", growing},
      {"results", growing},     {"shows", growing},      {"drives", growing},
      {"rituals", by_name},     {"cultures", growing},   {"accounts", growing},
      {"hears", growing},       {"word_lists", growing}, {"typing", growing},
      {"fallbacks", growing},   {"nouns", growing},      {"translations", growing},
      {"written_in", single},   {"bots", by_name},       {"conversations", per_file},
      {"stand_ins", growing},   {"orders", growing},     {"recap", growing},
      {"identified", single},   {"blurb", single},       {"figures", by_name},
      {"sets", by_name},        {"rapport", single},     {"measures", by_name},
      {"crowds", by_name}};
  return table;
}

std::string shown_name(const Origin& origin, const std::string& path) {
  return (fs::path(origin.folder) / path).generic_string();
}

}  // namespace

std::string Entry::name() const {
  const std::string head = key->text.substr(0, key->text.find('('));
  return head.substr(0, head.find_last_not_of(' ') + 1);
}

Outline::Outline(const Origin& origin, const Overrides& overrides, Diagnostics& diagnostics)
    : origin_(origin), diagnostics_(diagnostics), reader_(diagnostics) {
  const std::string name = shown_name(origin, origin.main_file);
  if (std::optional<std::string> bytes = origin.read(origin.main_file)) {
    read(origin.main_file, {name, std::move(*bytes)});
  } else {
    fail({&files_.emplace_back(SourceFile{name})}, "this file cannot be read",
         fmt::format("a story is a YAML file, or a folder with a {}", main_file_name));
  }
  std::size_t room = max_crowd_mebibytes << 20U;
  for (const Entry& crowd : entries("crowds")) {
    if (complete_) add_crowd(crowd, overrides, room);
  }
}

void Outline::add_crowd(const Entry& crowd, const Overrides& overrides, std::size_t& room) {
  const Node* written = reader_.required(*crowd.value, "population");
  if (written == nullptr) return;
  Node population = *written;
  const std::span<const Entry> constants = entries("constants");
  if (const auto constant = std::ranges::find(constants, written->text, &Entry::name);
      constant != constants.end()) {
    population = *constant->value;
    if (overrides.contains(written->text)) population.text = overrides.at(written->text);
  }
  for (Node& copy : copies_of_crowd(reader_, *crowd.key, *crowd.value, population, room))
    merge_all(documents_.emplace_back(std::move(copy)), {});
  if (entries("cast").size() > max_population)
    fail(crowd.key->where, fmt::format("the cast comes to over {}", max_population),
         "make a crowd smaller");
}

std::span<const Entry> Outline::entries(const std::string& section) const {
  const auto found = sections_.find(section);
  return found == sections_.end() ? std::span<const Entry>{} : found->second;
}

std::vector<Entry> Outline::in_force(const std::string& section) const {
  std::vector<Entry> rules;
  for (const Entry& entry : entries(section)) {
    if (entry.value->shape != Node::Shape::text || entry.value->text != "off") {
      rules.push_back(entry);
    } else if (!entry.replaces) {
      std::vector<std::string> known;
      for (const Entry& rule : entries(section)) {
        if (rule.from_pack()) known.push_back(rule.key->text);
      }
      Reader(diagnostics_).choice(*entry.key, "rule of a pack", known);
    }
  }
  return rules;
}

const Node* Outline::single(const std::string& section) const {
  return entries(section).empty() ? nullptr : entries(section).front().value;
}

void Outline::fail(const Location& where, std::string message, std::string hint) {
  diagnostics_.error(where, std::move(message), std::move(hint));
  complete_ = false;
}

void Outline::read(const std::string& path, SourceFile file) {
  texts_[path] = file.bytes;
  bytes_ += file.bytes.size();
  SourceFile& kept = files_.emplace_back(std::move(file));
  if (kept.bytes.size() > max_file_bytes) {
    return fail({&kept}, fmt::format("the file is over {} bytes", max_file_bytes),
                "split it, and import the parts");
  }
  if (bytes_ > max_scenario_bytes || files_.size() > max_files) {
    return fail({&kept}, "this file makes the scenario too large",
                fmt::format("the limits are {} bytes and {} files", max_scenario_bytes, max_files));
  }
  if (files_.size() > 1 && path.ends_with(".lua")) return scripts_.push_back(path);
  kept.decode();
  std::optional<Node> parsed = parse_document(kept, diagnostics_);
  if (!parsed || !reader_.is_map(*parsed)) {
    complete_ = false;
    return;
  }
  const Node& document = documents_.emplace_back(std::move(*parsed));
  const Fields fields(document);
  for (const Node& name : Reader::items(fields["import"])) import(name, path);
  merge_all(document, {.voice = fields["voice"]});
  const Node* conversations = fields["conversations"];
  for (const auto& [key, value] : reader_.pairs(conversations)) {
    merge_all(documents_.emplace_back(rules_of_conversation(reader_, key, value)),
              {.is_derived = true});
  }
}

void Outline::merge_all(const Node& document, const Entry& blank) {
  for (std::size_t index = 0; index < document.keys.size(); ++index) {
    merge(document.keys[index], document.items[index], blank);
  }
}

void Outline::import(const Node& name, const std::string& importer) {
  if (!reader_.is_text(name) || bytes_ > max_scenario_bytes || files_.size() > max_files) return;
  const bool is_pack = !fs::path(name.text).has_extension();
  const fs::path file = (fs::path(importer).parent_path() / name.text).lexically_normal();
  const std::string path = is_pack ? "<" + name.text + ">" : file.generic_string();
  if (texts_.contains(path)) return;

  if (is_pack) {
    // A stored community brings the text that its packs had when it was made.
    std::optional<std::string> bytes = origin_.read(path);
    if (!bytes) bytes = shipped_pack(name.text);
    if (bytes) {
      return read(path, {"scenarios/packs/" + name.text + ".yaml", std::move(*bytes), true});
    }
    return fail(name.where, fmt::format("no pack is called \"{}\"", name.text),
                suggest_or_list(name.text, shipped_pack_names()));
  }
  if (file.is_absolute()) {
    return fail(name.where, "an import cannot be an absolute path",
                "give it from this file's folder");
  }
  if (std::optional<std::string> bytes = origin_.read(path)) {
    return read(path, {shown_name(origin_, path), std::move(*bytes)});
  }
  fail(name.where, fmt::format("cannot read \"{}\"", shown_name(origin_, path)),
       "the path is taken from the importing file's folder");
}

void Outline::merge(const Node& key, const Node& value, const Entry& blank) {
  const auto section = sections().find(key.text);
  if (section == sections().end()) {
    std::vector<std::string> known;
    for (const auto& [name, merging] : sections()) known.push_back(name);
    return reader_.unknown_key(key, std::move(known));
  }
  if (section->second == Merge::per_file) return;
  if (section->second == Merge::single) return add_or_replace(key.text, {&key, &value});
  if (section->second == Merge::joined) {
    for (const Node& item : Reader::items(&value)) sections_[key.text].push_back({&key, &item});
    return;
  }
  for (const auto& [name, given] : reader_.pairs(&value)) {
    Entry entry = blank;
    entry.key = &name;
    entry.value = &given;
    if (section->second == Merge::growing) {
      sections_[key.text].push_back(entry);
    } else {
      add_or_replace(key.text, entry);
    }
  }
}

void Outline::add_or_replace(const std::string& section, const Entry& entry) {
  std::vector<Entry>& entries = sections_[section];
  const auto [position, is_new] = positions_.try_emplace({section, entry.name()}, entries.size());
  if (is_new) return entries.push_back(entry);
  Entry& earlier = entries[position->second];
  if (earlier.from_pack() || entry.from_pack()) {
    if (earlier.from_pack()) earlier = entry;
    earlier.replaces = true;
  } else {
    const Location& first = earlier.key->where;
    reader_.error(*entry.key, fmt::format("\"{}\" is given twice", entry.name()),
                  fmt::format("it is first given at {}:{}", first.file->name, first.line));
  }
}

}  // namespace troupe
