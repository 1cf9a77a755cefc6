// Reads from the store.
#include "memory/records/codec.h"
#include "memory/store/connection.h"
#include "memory/store/store.h"

namespace troupe {
namespace {

template <typename Message>
Message read_record(const Query& row) {
  return parse_record<Message>(row.text(0));
}

}  // namespace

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
  const auto read_part = [](const Query& row) {
    return SnapshotPart{row.text(0), row.text(1), row.text(2)};
  };
  stored->snapshot =
      select(*reader_, read_part, "SELECT kind, name, record FROM snapshots WHERE community = ?",
             community);
  return stored;
}

std::vector<v1::Community> Store::communities(const std::string& after_id,
                                              std::int64_t limit) const {
  return select(*reader_, read_record<v1::Community>,
                "SELECT summary FROM communities WHERE id > ? ORDER BY id LIMIT ?", after_id,
                limit);
}

std::vector<std::string> Store::ticking() const {
  return select(
      *reader_, [](const Query& row) { return row.text(0); },
      "SELECT id FROM communities WHERE ticking");
}

std::vector<records::Input> Store::journal(const std::string& community) const {
  return select(*reader_, read_record<records::Input>,
                "SELECT record FROM journal WHERE community = ? ORDER BY position", community);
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
  const auto read = [&](const Query& row) {
    return Receipt{request_id, row.integer(0), row.text(1)};
  };
  return first(
      select(*reader_, read,
             "SELECT request_digest, response FROM receipts WHERE community = ? AND request_id = ?",
             community, request_id));
}

}  // namespace troupe
