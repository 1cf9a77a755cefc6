// Opens the store, and writes to it.
#include <algorithm>

#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "memory/store/digest.h"
#include "memory/store/receipts.h"
#include "memory/store/schema.h"
#include "memory/store/snapshots.h"
#include "memory/store/store.h"
#include "memory/store/write_ahead_log.h"

namespace troupe {
namespace {

void delete_community(Connection& sql, const std::string& id) {
  sql.execute("DELETE FROM communities WHERE id = ?", id);
  sql.execute(
      "DELETE FROM scenarios WHERE NOT EXISTS (SELECT 1 FROM editions WHERE scenario = digest)");
}

void add_edition(Connection& sql, const std::string& id, const records::Sources& sources) {
  const std::string bytes = sources.SerializeAsString();
  const std::string digest = digest_of(bytes);
  sql.execute("INSERT OR IGNORE INTO scenarios VALUES (?, ?)", digest, Bytes{bytes});
  sql.execute(
      "INSERT INTO communities VALUES (?1, ?2, '', 0, 0, x'') ON CONFLICT DO UPDATE SET scenario = "
      "?2",
      id, digest);
  sql.execute(
      "INSERT INTO editions VALUES (?1, (SELECT count(*) + 1 FROM editions WHERE community = ?1), "
      "?2)",
      id, digest);
  delete_snapshot(sql, id);
}

/// Were a later patch to bring her back, she would start her life anew.
void let_departed_go(Connection& sql, const std::string& id) {
  sql.execute(R"sql(
      DELETE FROM episodes WHERE community = ?1
      AND agent NOT IN (SELECT name FROM snapshots WHERE community = ?1 AND kind = 'agent'))sql",
              id);
  sql.execute(R"sql(
      DELETE FROM knowledge WHERE community = ?1
      AND agent NOT IN (SELECT name FROM snapshots WHERE community = ?1 AND kind = 'agent'))sql",
              id);
  sql.execute(R"sql(
      DELETE FROM tokens WHERE community = ?1 AND role <> ''
      AND role NOT IN (SELECT name FROM snapshots WHERE community = ?1 AND kind = 'agent'))sql",
              id);
}

void write_state(Connection& sql, const Changes& changes) {
  const v1::Community& summary = changes.summary;
  const bool ticking = summary.clock() == v1::Community::CLOCK_LIVE &&
                       (summary.state() == v1::Community::STATE_RUNNING ||
                        summary.state() == v1::Community::STATE_WAITING);
  sql.execute("UPDATE communities SET title = ?, turns = ?, ticking = ?, summary = ? WHERE id = ?",
              summary.title(), summary.turn_count(), ticking, Bytes{summary.SerializeAsString()},
              changes.community);
  write_snapshot(sql, changes);
}

void write_typed_line(Connection& sql, const std::string& community, const v1::Event& event) {
  const v1::Utterance& utterance = event.utterance();
  std::vector<std::string> moves;
  for (const v1::Act& act : utterance.acts()) moves.push_back(act.action());
  sql.execute("INSERT INTO typed_lines VALUES (?, ?, ?, ?, ?, lower(replace(?, 'RESULT_', '')), ?)",
              community, event.sequence(), event.turn_number(), utterance.role(), utterance.text(),
              v1::Utterance::Result_Name(utterance.result()),
              fmt::format("{}", fmt::join(moves, " ")));
}

void write_history(Connection& sql, const Changes& changes) {
  for (const records::JournalEntry& entry : changes.journal) {
    sql.execute(
        "INSERT INTO journal VALUES "
        "(?1, (SELECT coalesce(max(position), 0) + 1 FROM journal WHERE community = ?1), ?2, ?3)",
        changes.community, std::int64_t{entry.model_version()},
        Bytes{entry.input().SerializeAsString()});
  }
  for (const records::Event& record : changes.events) {
    const v1::Event& event = record.event();
    sql.execute("INSERT INTO events VALUES (?, ?, ?, nullif(?, ''), ?)", changes.community,
                event.sequence(), event.turn_number(),
                event.has_outburst() ? event.outburst().line() : event.turn().line(),
                Bytes{record.SerializeAsString()});
    if (!event.utterance().text().empty()) write_typed_line(sql, changes.community, event);
  }
}

void write_erasure(Connection& sql, const std::string& id, const Erasure& erasure) {
  for (const auto& [position, input] : erasure.inputs) {
    sql.execute("UPDATE journal SET record = ? WHERE community = ? AND position = ?",
                Bytes{input.SerializeAsString()}, id, position);
  }
  for (const records::Event& record : erasure.events) {
    sql.execute("UPDATE events SET line = NULL, record = ? WHERE community = ? AND sequence = ?",
                Bytes{record.SerializeAsString()}, id, record.event().sequence());
  }
  sql.execute(R"sql(
      UPDATE episodes SET line = '' WHERE community = ?1 AND actor = ?2
      AND line IN (SELECT text FROM typed_lines WHERE community = ?1 AND role = ?2))sql",
              id, erasure.role);
  // The index keeps a deleted word until the segments that hold it are merged.
  if (std::ranges::any_of(erasure.events,
                          [](const records::Event& record) { return record.event().has_turn(); }))
    sql.execute("INSERT INTO episode_words (episode_words) VALUES ('optimize')");
  sql.execute("DELETE FROM typed_lines WHERE community = ? AND role = ?", id, erasure.role);
}

void write(Connection& sql, const Changes& changes, AutobiographyWriter& autobiographies) {
  const std::string& id = changes.community;
  write_receipts(sql, changes);
  if (changes.deletes || !changes.editions.empty()) autobiographies.index_words();
  if (changes.deletes) return delete_community(sql, id);
  if (changes.founds && sql.query("SELECT 1 FROM communities WHERE id = ?", id).next())
    throw std::runtime_error(fmt::format("there is a community called \"{}\" already", id));
  for (const records::Sources& sources : changes.editions) add_edition(sql, id, sources);
  write_state(sql, changes);
  if (!changes.editions.empty()) let_departed_go(sql, id);
  write_history(sql, changes);
  autobiographies.write(changes);
  if (changes.erasure) {
    autobiographies.index_words();
    write_erasure(sql, id, *changes.erasure);
  }
  if (const std::optional<StoredToken>& token = changes.new_token)
    sql.execute("INSERT INTO tokens VALUES (?, ?, ?, ?)", token->digest, id, token->id,
                token->role);
  if (!changes.revoked_token.empty())
    sql.execute("DELETE FROM tokens WHERE community = ? AND id = ?", id, changes.revoked_token);
}

}  // namespace

// An absolute path is never one of SQLite's special names, such as ":memory:".
Store::Store(const std::filesystem::path& file, Retention retention)
    : path_(std::filesystem::absolute(file)), retention_(retention) {
  try {
    claim_.emplace(path_);
    writer_ = std::make_unique<Connection>(path_, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    prepare_schema(*writer_);
    reader_ = std::make_unique<Connection>(path_, SQLite::OPEN_READONLY);
    log_ = std::make_unique<WriteAheadLog>(*writer_);
    log_->empty(false);  // A crash may have come between an erasure and this.
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format("cannot open {}: {}", file.string(), failure.what()));
  }
}

Store::~Store() = default;

void Store::checkpoint_in_background() {
  const std::scoped_lock lock(writer_->mutex);
  log_->move_in_background();
}

void Store::commit(std::span<const Changes> all) {
  const std::scoped_lock lock(writer_->mutex);
  SQLite::Transaction transaction(writer_->database, SQLite::TransactionBehavior::IMMEDIATE);
  AutobiographyWriter autobiographies(*writer_, retention_);
  for (const Changes& changes : all) write(*writer_, changes, autobiographies);
  autobiographies.index_words();
  transaction.commit();
  const bool erases =
      std::ranges::any_of(all, [](const Changes& each) { return each.erasure.has_value(); });
  if (erases || log_->is_to_be_emptied() || std::ranges::any_of(all, &Changes::deletes))
    log_->empty(erases);
}

FileTrouble file_trouble_in(const std::exception& fault) {
  const auto* failure = dynamic_cast<const SQLite::Exception*>(&fault);
  switch (failure != nullptr ? failure->getErrorCode() : SQLITE_OK) {
    case SQLITE_BUSY:
    case SQLITE_CANTOPEN:
    case SQLITE_FULL:
    case SQLITE_IOERR:
      return FileTrouble::passing;
    case SQLITE_CORRUPT:
      return FileTrouble::damage;
    default:
      return FileTrouble::none;
  }
}

}  // namespace troupe
