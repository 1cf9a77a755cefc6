// Reads and searches an autobiography.

#include <algorithm>
#include <cctype>
#include <sstream>

#include <nlohmann/json.hpp>

#include "memory/records/codec.h"
#include "memory/store/act_columns.h"
#include "memory/store/autobiography.h"

namespace troupe {
namespace {

constexpr std::string_view select_episodes = R"sql(
    SELECT number, turn, time_ms, e.place, actor, action, arguments, manner, e.feeling, weight,
           e.about, reason, failed, source, credence, stretch, shown_by, shown, company,
           purpose, inner_states, e.account, e.line, uses_ms, fades_ms, highlight )sql";

constexpr std::string_view within_search = R"sql(
    community = ?1 AND agent = ?2 AND number > ?3 AND time_ms >= ?5 AND time_ms < ?6
    AND coalesce(fades_ms > ?7, true) AND highlight >= ?8
    AND (?9 = '' OR ?9 IN (actor, action, e.place, e.feeling, e.about, source)
                 OR ?9 IN (SELECT value FROM json_each(arguments))) )sql";

constexpr std::string_view select_knowledge = R"sql(
    SELECT number, actor, action, arguments, manner, failed, times, feeling, weight
    FROM knowledge WHERE community = ? AND agent = ? AND )sql";

std::string statement(std::initializer_list<std::string_view> parts) {
  std::string sql;
  for (const std::string_view part : parts) sql += part;
  return sql;
}

v1::Memory read_episode(const Query& row) {
  int column = 0;
  v1::Memory memory;
  memory.set_number(row.integer(column++));
  memory.set_turn_number(row.integer(column++));
  *memory.mutable_time() = encode_time(time_at(row.integer(column++)));
  memory.set_place(row.text(column++));
  *memory.mutable_act() = read_act(row, column);
  memory.set_feeling(row.text(column++));
  memory.set_weight(row.real(column++));
  memory.set_about(row.text(column++));
  memory.set_reason(row.text(column++));
  memory.set_failed(row.integer(column++) != 0);
  memory.set_source(row.text(column++));
  memory.set_credence(row.real(column++));
  memory.set_stretch(row.integer(column++));
  memory.set_shown_by(row.text(column++));
  memory.set_shown(row.text(column++));
  for (const auto& name : nlohmann::json::parse(row.text(column++)))
    memory.add_company(name.get<std::string>());
  memory.set_purpose(row.text(column++));
  const auto inner_states = nlohmann::ordered_json::parse(row.text(column++));
  for (const auto& each : inner_states.items()) {
    v1::InnerState& state = *memory.add_inner_states();
    state.set_name(each.key());
    state.set_level(each.value().get<double>());
  }

  v1::Trace& trace = *memory.mutable_trace();
  trace.set_account(row.text(column++));
  trace.set_line(row.text(column++));
  for (const auto& use : nlohmann::json::parse(row.text(column++))) {
    *trace.add_use_times() = encode_time(time_at(use.get<std::int64_t>()));
  }
  if (!row.is_null(column)) *trace.mutable_fade_time() = encode_time(time_at(row.integer(column)));
  trace.set_highlight(row.integer(column + 1) != 0);
  return memory;
}

v1::Knowledge read_knowledge(const Query& row) {
  int column = 0;
  v1::Knowledge knowledge;
  knowledge.set_number(row.integer(column++));
  *knowledge.mutable_act() = read_act(row, column);
  knowledge.set_failed(row.integer(column++) != 0);
  knowledge.set_times(row.integer(column++));
  knowledge.set_feeling(row.text(column++));
  knowledge.set_weight(row.real(column));
  return knowledge;
}

/// Each word as an FTS5 string, in which nothing is an operator.
std::string quoted_words(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte == '"' || std::iscntrl(byte) != 0; }, ' ');
  std::istringstream words(text);
  std::string quoted;
  for (std::string word; words >> word;) {
    for (const std::string_view possessive : {"'s", "’s"}) {
      if (word.ends_with(possessive)) word.resize(word.size() - possessive.size());
    }
    quoted += '"' + word + "\" ";
  }
  return quoted;
}

}  // namespace

std::vector<v1::Memory> Autobiography::search(const MemorySearch& search) const {
  const auto run = [&](std::string_view sql, const auto&... words) {
    return select(connection_, read_episode, sql, community_, agent_, search.after, search.limit,
                  milliseconds_of(search.start), milliseconds_of(search.end),
                  milliseconds_of(search.remembered_at), search.highlights_only, search.about,
                  words...);
  };
  static const std::string by_number = statement(
      {select_episodes, "FROM episodes AS e WHERE", within_search, "ORDER BY number LIMIT ?4"});
  static const std::string by_words =
      statement({select_episodes, R"sql(
      FROM episode_words CROSS JOIN episodes AS e ON id = episode_words.rowid
      WHERE episode_words MATCH 'owner: "' || hex(?1 || '/' || ?2) || '" AND - owner: (' || ?10 || ')'
        AND episode_words.rowid > coalesce((SELECT id FROM episodes
                                            WHERE community = ?1 AND agent = ?2 AND number <= ?3
                                            ORDER BY number DESC LIMIT 1), 0)
        AND)sql",
                 within_search, "ORDER BY episode_words.rowid LIMIT ?4"});
  const std::string words = quoted_words(search.words);
  return words.empty() ? run(by_number) : run(by_words, words);
}

std::optional<v1::Memory> Autobiography::episode(std::int64_t number) const {
  static const std::string sql = statement(
      {select_episodes, "FROM episodes AS e WHERE community = ? AND agent = ? AND number = ?"});
  return first(select(connection_, read_episode, sql, community_, agent_, number));
}

std::vector<v1::Memory> Autobiography::weightiest(std::int64_t after, std::int64_t last,
                                                  std::int64_t limit) const {
  static const std::string sql = statement({select_episodes, R"sql(
      FROM episodes AS e
      WHERE community = ? AND agent = ? AND number > ? AND number <= ? AND time_ms >= 0
      ORDER BY purpose = 'orders' DESC, weight DESC, number DESC LIMIT ?)sql"});
  return select(connection_, read_episode, sql, community_, agent_, after, last, limit);
}

std::vector<v1::Memory> Autobiography::recall(const StoredCue& cue, std::int64_t limit) const {
  static const std::string sql = statement({select_episodes, R"sql(
      FROM cues CROSS JOIN episodes AS e ON id = episode
      WHERE cues.community = ? AND cues.agent = ? AND name = ? AND period = ?
      ORDER BY strength DESC, episode DESC LIMIT ?)sql"});
  return select(connection_, read_episode, sql, community_, agent_, cue.name, cue.period, limit);
}

std::vector<v1::Knowledge> Autobiography::knowledge(std::int64_t least_times, std::int64_t after,
                                                    std::int64_t limit) const {
  static const std::string sql =
      statement({select_knowledge, "times >= ? AND number > ? ORDER BY number LIMIT ?"});
  return select(connection_, read_knowledge, sql, community_, agent_, least_times, after, limit);
}

std::vector<v1::Knowledge> Autobiography::knowledge_of(const std::string& actor,
                                                       std::int64_t limit) const {
  static const std::string sql =
      statement({select_knowledge, "actor = ? ORDER BY times DESC, number LIMIT ?"});
  return select(connection_, read_knowledge, sql, community_, agent_, actor, limit);
}

std::optional<v1::Knowledge> Autobiography::knowledge_of(const v1::Act& act, bool failed) const {
  static const std::string sql =
      statement({select_knowledge,
                 "actor = ? AND action = ? AND arguments = ? AND manner = ? AND failed = ?"});
  return first(select(connection_, read_knowledge, sql, community_, agent_, act.actor(),
                      act.action(), arguments_column(act), act.manner(), failed));
}

void each_episode(Connection& sql, const std::string& community,
                  const std::function<void(records::Remembered)>& take) {
  constexpr int agent_column = 26;
  static const std::string all =
      statement({select_episodes,
                 ", agent, id FROM episodes AS e WHERE community = ? ORDER BY agent, number"});
  for (Query row = sql.query(all, community); row.next();) {
    records::Remembered episode;
    episode.set_agent(row.text(agent_column));
    *episode.mutable_memory() = read_episode(row);
    for (Query cue = sql.query("SELECT name, period, strength FROM cues WHERE episode = ?",
                               row.integer(agent_column + 1));
         cue.next();) {
      records::Remembered::Cue& stored = *episode.add_cues();
      stored.set_name(cue.text(0));
      stored.set_period(cue.integer(1));
      episode.set_strength(cue.real(2));
    }
    take(std::move(episode));
  }
}

void each_knowledge(Connection& sql, const std::string& community,
                    const std::function<void(records::Learned)>& take) {
  constexpr int agent_column = 9;
  for (Query row = sql.query(R"sql(
           SELECT number, actor, action, arguments, manner, failed, times, feeling, weight, agent
           FROM knowledge WHERE community = ? ORDER BY agent, number)sql",
                             community);
       row.next();) {
    records::Learned learned;
    learned.set_agent(row.text(agent_column));
    *learned.mutable_knowledge() = read_knowledge(row);
    take(std::move(learned));
  }
}

}  // namespace troupe
