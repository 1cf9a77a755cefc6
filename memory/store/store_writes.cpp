// Opens the store, and writes to it.
#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>

#include "memory/records/codec.h"
#include "memory/store/schema.h"
#include "memory/store/store.h"

namespace troupe {
namespace {

void erase(Connection& sql, const std::string& id) {
  sql.execute("DELETE FROM communities WHERE id = ?", id);
  sql.execute("DELETE FROM receipts WHERE community = ? AND NOT lasting", id);
  sql.execute(
      "DELETE FROM scenarios WHERE NOT EXISTS (SELECT 1 FROM communities WHERE scenario = digest)");
}

void found(Connection& sql, const std::string& id, const records::Sources& sources) {
  const std::string bytes = sources.SerializeAsString();
  const std::string digest = fmt::format("{:016x}", fingerprint(bytes));
  sql.execute("INSERT OR IGNORE INTO scenarios VALUES (?, ?)", digest, Bytes{bytes});
  sql.execute("INSERT INTO communities VALUES (?, ?, '', 0, 0, x'')", id, digest);
}

void write_state(Connection& sql, const Changes& changes) {
  const v1::Community& summary = changes.summary;
  const bool ticking = summary.clock() == v1::Community::CLOCK_LIVE &&
                       (summary.state() == v1::Community::STATE_RUNNING ||
                        summary.state() == v1::Community::STATE_WAITING);
  sql.execute("UPDATE communities SET title = ?, turns = ?, ticking = ?, summary = ? WHERE id = ?",
              summary.title(), summary.turn_count(), ticking, Bytes{summary.SerializeAsString()},
              changes.community);
  for (const SnapshotPart& part : changes.snapshot) {
    sql.execute(
        "INSERT INTO snapshots VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET record = "
        "excluded.record",
        changes.community, part.kind, part.name, Bytes{part.bytes});
  }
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
  for (const records::Input& input : changes.inputs) {
    sql.execute(
        "INSERT INTO journal VALUES "
        "(?1, (SELECT coalesce(max(position), 0) + 1 FROM journal WHERE community = ?1), ?2, ?3)",
        changes.community, std::int64_t{model_version}, Bytes{input.SerializeAsString()});
  }
  for (const records::Event& record : changes.events) {
    const v1::Event& event = record.event();
    sql.execute("INSERT INTO events VALUES (?, ?, ?, nullif(?, ''), ?)", changes.community,
                event.sequence(), event.turn_number(),
                event.has_outburst() ? event.outburst().line() : event.turn().line(),
                Bytes{record.SerializeAsString()});
    if (event.has_utterance()) write_typed_line(sql, changes.community, event);
  }
}

void write(Connection& sql, const Changes& changes, const Retention& retention) {
  if (changes.erase) {
    erase(sql, changes.community);
  } else {
    if (changes.sources) found(sql, changes.community, *changes.sources);
    write_state(sql, changes);
    write_history(sql, changes);
    write_autobiographies(sql, changes, retention);
  }
  if (const std::optional<Receipt>& receipt = changes.receipt) {
    const bool lasting = changes.erase || changes.sources;
    sql.execute("INSERT INTO receipts VALUES (?, ?, ?, ?, ?)", changes.community,
                receipt->request_id, receipt->request_digest, Bytes{receipt->response}, lasting);
  }
}

}  // namespace

Store::Store(const std::filesystem::path& file, Retention retention) : retention_(retention) {
  try {
    // An absolute path is never one of SQLite's special names, such as ":memory:".
    const std::filesystem::path path = std::filesystem::absolute(file);
    claim_.emplace(path);
    writer_ = std::make_unique<Connection>(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    prepare_schema(*writer_);
    reader_ = std::make_unique<Connection>(path, SQLite::OPEN_READONLY);
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format("cannot open {}: {}", file.string(), failure.what()));
  }
}

Store::~Store() = default;

void Store::commit(std::span<const Changes> all) {
  const std::scoped_lock lock(writer_->mutex);
  SQLite::Transaction transaction(writer_->database, SQLite::TransactionBehavior::IMMEDIATE);
  for (const Changes& changes : all) write(*writer_, changes, retention_);
  transaction.commit();
}

}  // namespace troupe
