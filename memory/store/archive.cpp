#include "memory/store/archive.h"

#include <fmt/core.h>

#include "memory/records/codec.h"
#include "memory/store/migrations.h"
#include "memory/store/new_file.h"
#include "memory/store/schema.h"
#include "memory/store/snapshots.h"

namespace troupe {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<Connection> open_to_read(const fs::path& file) {
  try {
    auto connection = std::make_unique<Connection>(fs::absolute(file), SQLite::OPEN_READONLY);
    if (schema_version(*connection) == 0) throw std::runtime_error("it is empty");
    return connection;
  } catch (const std::runtime_error& failure) {
    const char* cause = fs::exists(file) ? failure.what() : "there is no such file";
    throw std::runtime_error(fmt::format("cannot open {}: {}", file.string(), cause));
  }
}

}  // namespace

Archive::Archive(const fs::path& file, std::string community)
    : connection_(open_to_read(file)), community_(std::move(community)) {
  connection_->database.exec("BEGIN");
  if (schema_version(*connection_) < migrations().size()) {
    throw std::runtime_error(
        fmt::format("{} is from an earlier release; serve it once to upgrade it", file.string()));
  }
  if (!connection_->query("SELECT 1 FROM communities WHERE id = ?", community_).next()) {
    throw std::runtime_error(
        fmt::format("{} has no community called \"{}\"", file.string(), community_));
  }
}

Archive::~Archive() = default;

v1::Community Archive::summary() const {
  Query row = connection_->query("SELECT summary FROM communities WHERE id = ?", community_);
  row.next();
  return parse_record<v1::Community>(row.text(0));
}

records::Sources Archive::edition(std::int64_t patches) const {
  Query row = connection_->query(
      "SELECT sources FROM editions JOIN scenarios ON digest = scenario "
      "WHERE community = ? AND number = ?",
      community_, patches + 1);
  if (!row.next()) throw DamagedRecord("an edition of the scenario is missing");
  return parse_record<records::Sources>(row.text(0));
}

void Archive::each_edition(Take<records::Sources> take) const {
  const std::int64_t last = summary().patch_count();
  for (std::int64_t patches = 0; patches <= last; ++patches) take(edition(patches));
}

void Archive::each_part(Take<SnapshotPart> take) const {
  troupe::each_part(*connection_, community_, take);
}

void Archive::each_input(Take<std::int64_t, records::JournalEntry> take, std::int64_t last) const {
  Query row = connection_->query(
      "SELECT position, model_version, record FROM journal "
      "WHERE community = ? AND position <= ? ORDER BY position",
      community_, last);
  while (row.next()) {
    records::JournalEntry entry;
    entry.set_model_version(static_cast<std::uint32_t>(row.integer(1)));
    *entry.mutable_input() = parse_record<records::Input>(row.text(2));
    take(row.integer(0), std::move(entry));
  }
}

void Archive::each_event(Take<records::Event> take, std::int64_t last_turn) const {
  Query row = connection_->query("SELECT record FROM events WHERE community = ? ORDER BY sequence",
                                 community_);
  while (row.next()) {
    auto record = parse_record<records::Event>(row.text(0));
    if (record.event().turn_number() > last_turn) return;
    take(std::move(record));
  }
}

void Archive::each_episode(Take<records::Remembered> take) const {
  troupe::each_episode(*connection_, community_, take);
}

void Archive::each_knowledge(Take<records::Learned> take) const {
  troupe::each_knowledge(*connection_, community_, take);
}

std::vector<std::string> first_communities_in(const fs::path& file, std::int64_t most) {
  const std::unique_ptr<Connection> connection = open_to_read(file);
  std::vector<std::string> ids;
  for (Query row = connection->query("SELECT id FROM communities ORDER BY id LIMIT ?", most);
       row.next();)
    ids.push_back(row.text(0));
  return ids;
}

void back_up(const fs::path& file, const fs::path& copy) {
  const std::unique_ptr<Connection> original = open_to_read(file);
  NewFile backup(copy);
  try {
    original->execute("VACUUM INTO ?", backup.draft().string());
    check_for_damage(*open_to_read(backup.draft()));
  } catch (const std::runtime_error& failure) {
    throw std::runtime_error(fmt::format("cannot back up {}: {}", file.string(), failure.what()));
  }
  backup.publish();
}

}  // namespace troupe
