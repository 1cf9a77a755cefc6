// Reads from the store.
#include <nlohmann/json.hpp>

#include "memory/records/codec.h"
#include "memory/store/connection.h"
#include "memory/store/store.h"

namespace troupe {
namespace {

/// Runs a query, and turns each of its rows into a value.
template <typename Read, typename... Arguments>
auto select(Connection& connection, Read read, std::string_view sql,
            const Arguments&... arguments) {
  const std::scoped_lock lock(connection.mutex);
  Query query = connection.query(sql, arguments...);
  std::vector<decltype(read(query))> rows;
  while (query.next()) rows.push_back(read(query));
  return rows;
}

template <typename Row>
std::optional<Row> first(std::vector<Row> rows) {
  if (rows.empty()) return std::nullopt;
  return std::move(rows.front());
}

template <typename Message>
Message read_record(const Query& row) {
  return parse_record<Message>(row.text(0));
}

v1::Memory read_episode(const Query& row) {
  int column = 0;
  v1::Memory memory;
  v1::Act& act = *memory.mutable_act();
  memory.set_number(row.integer(column++));
  memory.set_turn_number(row.integer(column++));
  *memory.mutable_time() = encode_duration(Duration(row.integer(column++)));
  memory.set_place(row.text(column++));
  act.set_actor(row.text(column++));
  act.set_action(row.text(column++));
  const auto arguments = nlohmann::ordered_json::parse(row.text(column++));
  for (const auto& item : arguments.items()) {
    v1::Argument& argument = *act.add_arguments();
    argument.set_name(item.key());
    argument.set_value(item.value().get<std::string>());
  }
  act.set_manner(row.text(column++));
  memory.set_feeling(row.text(column++));
  memory.set_weight(row.real(column++));
  memory.set_about(row.text(column++));
  memory.set_reason(row.text(column++));
  memory.set_failed(row.integer(column) != 0);
  return memory;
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

std::vector<v1::Memory> Store::memories(const std::string& community, const std::string& agent,
                                        std::int64_t after, std::int64_t limit) const {
  return select(*reader_, read_episode, R"sql(
      SELECT number, turn, time_ms, place, actor, action, arguments, manner,
             feeling, weight, about, reason, failed
      FROM episodes WHERE community = ? AND agent = ? AND number > ? ORDER BY number LIMIT ?)sql",
                community, agent, after, limit);
}

std::vector<v1::Memory> Store::recall(const std::string& community, const std::string& agent,
                                      const std::string& name, std::int64_t limit) const {
  return select(*reader_, read_episode, R"sql(
      SELECT number, turn, time_ms, place, actor, action, arguments, manner,
             feeling, cues.weight, about, reason, failed
      FROM cues CROSS JOIN episodes USING (community, agent, number)
      WHERE cues.community = ? AND cues.agent = ? AND name = ?
      ORDER BY cues.weight DESC, cues.number DESC LIMIT ?)sql",
                community, agent, name, limit);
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
