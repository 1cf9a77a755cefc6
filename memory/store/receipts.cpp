#include "memory/store/receipts.h"

#include "memory/store/digest.h"

namespace troupe {
namespace {

std::string tombstone_for(const std::string& community, const std::string& request_id) {
  return digest_of(community + "/" + request_id);
}

void bury(Connection& sql, const std::string& community, const Receipt& receipt, bool creation) {
  sql.execute("INSERT OR REPLACE INTO tombstones VALUES (?, ?, ?)",
              tombstone_for(community, receipt.request_id), receipt.request_digest, creation);
}

}  // namespace

std::optional<Receipt> find_receipt(Connection& connection, const std::string& community,
                                    const std::string& request_id) {
  const auto read_receipt = [&](const Query& row) {
    return Receipt{request_id, row.integer(0), row.text(1), row.integer(2) != 0};
  };
  if (auto kept = first(select(connection, read_receipt,
                               "SELECT request_digest, response, withdrawn FROM receipts "
                               "WHERE community = ? AND request_id = ?",
                               community, request_id))) {
    return kept;
  }
  const auto read_tombstone = [&](const Query& row) {
    v1::Community created;
    if (row.integer(1) != 0) created.set_name(std::string(community_prefix) + community);
    return Receipt{request_id, row.integer(0), created.SerializeAsString()};
  };
  return first(select(connection, read_tombstone,
                      "SELECT request_digest, creation FROM tombstones WHERE digest = ?",
                      tombstone_for(community, request_id)));
}

void write_receipts(Connection& sql, const Changes& changes) {
  const std::string& id = changes.community;
  if (changes.erasure) {
    // Nothing says which responses quote the text, and a request's digest could confirm a guess.
    sql.execute(
        "UPDATE receipts SET response = x'', request_digest = 0, withdrawn = 1 "
        "WHERE community = ? AND NOT lasting AND NOT withdrawn",
        id);
  }
  if (changes.deletes) {
    for (Query row = sql.query("SELECT request_id, request_digest, response <> x'' FROM receipts "
                               "WHERE community = ? AND lasting",
                               id);
         row.next();) {
      bury(sql, id, {row.text(0), row.integer(1)}, row.integer(2) != 0);
    }
    sql.execute("DELETE FROM receipts WHERE community = ?", id);
    if (changes.receipt) bury(sql, id, *changes.receipt, false);
  } else if (const std::optional<Receipt>& receipt = changes.receipt) {
    sql.execute("INSERT INTO receipts VALUES (?, ?, ?, ?, ?, 0)", id, receipt->request_id,
                receipt->request_digest, Bytes{receipt->response}, changes.founds);
  }
}

}  // namespace troupe
