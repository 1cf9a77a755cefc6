// Writes autobiographies, and prunes them.

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "memory/records/codec.h"
#include "memory/store/act_columns.h"
#include "memory/store/autobiography.h"

namespace troupe {
namespace {

std::int64_t column_for(const google::protobuf::Duration& time) {
  return milliseconds_of(decode_time(time));
}

/// Returns its id. What happened, and the words for it, never change.
std::int64_t write_episode(Connection& sql, const std::string& community,
                           const records::Remembered& episode) {
  const v1::Memory& memory = episode.memory();
  const v1::Act& act = memory.act();
  const v1::Trace& trace = memory.trace();
  auto uses = nlohmann::json::array();
  for (const google::protobuf::Duration& use : trace.use_times()) uses.push_back(column_for(use));
  const nlohmann::json company = std::vector(memory.company().begin(), memory.company().end());
  auto inner_states = nlohmann::ordered_json::object();
  for (const v1::InnerState& state : memory.inner_states())
    inner_states[state.name()] = state.level();
  Query written = sql.query(
      R"sql(
      INSERT INTO episodes
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?)
      ON CONFLICT (community, agent, number) DO UPDATE
      SET company = excluded.company, uses_ms = excluded.uses_ms, fades_ms = excluded.fades_ms,
          highlight = excluded.highlight
      RETURNING id)sql",
      community, episode.agent(), memory.number(), memory.turn_number(), column_for(memory.time()),
      memory.place(), act.actor(), act.action(), arguments_column(act), act.manner(),
      memory.feeling(), memory.weight(), memory.about(), memory.reason(), memory.failed(),
      memory.source(), memory.credence(), memory.stretch(), memory.shown_by(), memory.shown(),
      company.dump(), trace.account(), trace.line(), uses.dump(),
      trace.has_fade_time() ? std::optional(column_for(trace.fade_time())) : std::nullopt,
      trace.highlight(), memory.purpose(), inner_states.dump());
  written.next();
  return written.integer(0);
}

/// A sweep reads all of an agent's rows, so it comes only once in so many of her episodes.
bool is_time_to_sweep(std::int64_t number, const Retention& retention) {
  constexpr std::int64_t usual_interval = 256;
  constexpr std::int64_t slack = 16;  // She may have one part in so many too many.
  return number % std::max(retention.episodes.value_or(usual_interval * slack) / slack,
                           std::int64_t{1}) ==
         0;
}

void sweep(Connection& sql, const Changes& changes, const std::string& agent,
           const Retention& retention) {
  if (retention.forgotten) {
    sql.execute("DELETE FROM episodes WHERE community = ? AND agent = ? AND fades_ms <= ?",
                changes.community, agent,
                milliseconds_of(decode_time(changes.summary.time()) - *retention.forgotten));
  }
  if (retention.episodes) {
    sql.execute(R"sql(
        DELETE FROM episodes WHERE id IN (
          SELECT id FROM episodes WHERE community = ? AND agent = ?
          ORDER BY fades_ms DESC NULLS FIRST, weight DESC, number DESC LIMIT -1 OFFSET ?))sql",
                changes.community, agent, *retention.episodes);
  }
}

}  // namespace

void AutobiographyWriter::write(const Changes& changes) {
  if (!last_indexed_ && !changes.episodes.empty()) {
    Query highest = sql_.query("SELECT coalesce(max(id), 0) FROM episodes");
    highest.next();
    last_indexed_ = highest.integer(0);
  }
  std::set<std::string> to_sweep;
  for (const records::Remembered& episode : changes.episodes) {
    const std::int64_t id = write_episode(sql_, changes.community, episode);
    sql_.execute("DELETE FROM cues WHERE episode = ?", id);
    for (const records::Remembered::Cue& cue : episode.cues()) {
      sql_.execute("INSERT INTO cues VALUES (?, ?, ?, ?, ?, ?)", changes.community, episode.agent(),
                   cue.name(), cue.period(), episode.strength(), id);
    }
    if (is_time_to_sweep(episode.memory().number(), retention_)) to_sweep.insert(episode.agent());
  }
  for (const records::Learned& learned : changes.knowledge) {
    const v1::Knowledge& known = learned.knowledge();
    const v1::Act& act = known.act();
    sql_.execute("INSERT OR REPLACE INTO knowledge VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 changes.community, learned.agent(), known.number(), act.actor(), act.action(),
                 arguments_column(act), act.manner(), known.failed(), known.times(),
                 known.feeling(), known.weight());
  }
  if (!to_sweep.empty()) index_words();
  for (const std::string& agent : to_sweep) sweep(sql_, changes, agent, retention_);
}

void AutobiographyWriter::index_words() {
  if (!last_indexed_) return;
  sql_.execute(R"sql(
      INSERT INTO episode_words (rowid, owner, account, line, feeling, about, place)
      SELECT id, owner, account, line, feeling, about, place FROM episodes WHERE id > ?)sql",
               *last_indexed_);
  last_indexed_.reset();
}

}  // namespace troupe
