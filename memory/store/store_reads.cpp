// Reads from the store.
#include "memory/records/codec.h"
#include "memory/store/receipts.h"
#include "memory/store/snapshots.h"
#include "memory/store/store.h"

namespace troupe {
namespace {

template <typename Message>
Message read_record(const Query& row) {
  return parse_record<Message>(row.text(0));
}

std::string read_text(const Query& row) { return row.text(0); }

std::int64_t read_count(const Query& row) { return row.integer(0); }

StoredToken read_token(const Query& row) {
  return {row.text(0), row.text(1), row.text(2), row.text(3)};
}

}  // namespace

bool Store::has(const std::string& community) const {
  return !select(*reader_, read_count, "SELECT 1 FROM communities WHERE id = ?", community).empty();
}

std::optional<v1::Community> Store::summary(const std::string& community) const {
  return first(select(*reader_, read_record<v1::Community>,
                      "SELECT summary FROM communities WHERE id = ?", community));
}

std::optional<StoredCommunity> Store::load(const std::string& community) const {
  const auto read_head = [](const Query& row) {
    return StoredCommunity{parse_record<v1::Community>(row.text(0)),
                           parse_record<records::Sources>(row.text(1))};
  };
  std::optional<StoredCommunity> stored = first(select(
      *reader_, read_head,
      "SELECT summary, sources FROM communities JOIN scenarios ON digest = scenario WHERE id = ?",
      community));
  if (!stored) return stored;
  const std::scoped_lock lock(reader_->mutex);
  each_part(*reader_, community,
            [&](SnapshotPart part) { stored->snapshot.push_back(std::move(part)); });
  return stored;
}

std::vector<v1::Community> Store::communities(const std::string& after_id,
                                              std::int64_t limit) const {
  // One whose summary is damaged is listed by its name alone.
  const auto read_summary = [](const Query& row) {
    v1::Community summary;
    if (!summary.ParseFromString(row.text(1))) summary.Clear();
    summary.set_name(std::string(community_prefix) + row.text(0));
    return summary;
  };
  return select(*reader_, read_summary,
                "SELECT id, summary FROM communities WHERE id > ? ORDER BY id LIMIT ?", after_id,
                limit);
}

std::vector<std::string> Store::ticking() const {
  return select(*reader_, read_text, "SELECT id FROM communities WHERE ticking");
}

std::int64_t Store::community_count() const {
  return select(*reader_, read_count, "SELECT count(*) FROM communities").front();
}

std::vector<std::string> Store::titled(const std::string& title) const {
  return select(*reader_, read_text, "SELECT id FROM communities WHERE title = ? ORDER BY id",
                title);
}

std::vector<records::Event> Store::events(const std::string& community, std::int64_t after,
                                          std::int64_t limit) const {
  return select(
      *reader_, read_record<records::Event>,
      "SELECT record FROM events WHERE community = ? AND sequence > ? ORDER BY sequence LIMIT ?",
      community, after, limit);
}

std::optional<Receipt> Store::receipt(const std::string& community,
                                      const std::string& request_id) const {
  return find_receipt(*reader_, community, request_id);
}

std::optional<StoredToken> Store::token(const std::string& digest) const {
  return first(select(*reader_, read_token, "SELECT * FROM tokens WHERE digest = ?", digest));
}

bool Store::has_token(const std::string& community, const std::string& id) const {
  return !select(*reader_, read_text, "SELECT id FROM tokens WHERE community = ? AND id = ?",
                 community, id)
              .empty();
}

std::int64_t Store::token_count(const std::string& community) const {
  return select(*reader_, read_count, "SELECT count(*) FROM tokens WHERE community = ?", community)
      .front();
}

std::vector<StoredToken> Store::tokens(const std::string& community, const std::string& after_id,
                                       std::int64_t limit) const {
  return select(*reader_, read_token,
                "SELECT * FROM tokens WHERE community = ? AND id > ? ORDER BY id LIMIT ?",
                community, after_id, limit);
}

}  // namespace troupe
