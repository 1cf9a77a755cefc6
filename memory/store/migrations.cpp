#include "memory/store/migrations.h"

#include <array>

namespace troupe {
namespace {

constexpr std::array steps{R"sql(
CREATE TABLE scenarios (
  digest  TEXT PRIMARY KEY,
  sources BLOB NOT NULL  -- troupe.records.Sources
) STRICT;

CREATE TABLE communities (
  id       TEXT PRIMARY KEY,
  scenario TEXT NOT NULL REFERENCES scenarios,
  title    TEXT NOT NULL,
  turns    INTEGER NOT NULL,
  ticking  INTEGER NOT NULL,  -- 1 if it is on the live clock and has something due
  summary  BLOB NOT NULL      -- troupe.v1.Community
) STRICT;
CREATE INDEX communities_by_scenario ON communities (scenario);

CREATE TABLE snapshots (
  community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
  kind      TEXT NOT NULL,  -- core, place or agent
  name      TEXT NOT NULL,
  record    BLOB NOT NULL,  -- troupe.records.Core, Place or Agent
  PRIMARY KEY (community, kind, name)
) STRICT;

CREATE TABLE journal (
  community     TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
  position      INTEGER NOT NULL,
  model_version INTEGER NOT NULL,
  record        BLOB NOT NULL,  -- troupe.records.Input
  PRIMARY KEY (community, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
  community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
  sequence  INTEGER NOT NULL,
  turn      INTEGER NOT NULL,
  line      TEXT,           -- what was said, if this is a turn
  record    BLOB NOT NULL,  -- troupe.records.Event
  PRIMARY KEY (community, sequence)
) STRICT;

CREATE TABLE episodes (
  community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
  agent     TEXT NOT NULL,     -- whose memory this is
  number    INTEGER NOT NULL,
  turn      INTEGER NOT NULL,  -- 0 in a backstory
  time_ms   INTEGER NOT NULL,
  place     TEXT NOT NULL,
  actor     TEXT NOT NULL,
  action    TEXT NOT NULL,
  arguments TEXT NOT NULL,     -- a JSON object
  manner    TEXT NOT NULL,
  feeling   TEXT NOT NULL,
  weight    REAL NOT NULL,
  about     TEXT NOT NULL,
  reason    TEXT NOT NULL,
  PRIMARY KEY (community, agent, number)
) STRICT, WITHOUT ROWID;

-- The names by which each episode can be recalled, in the order of recall.
CREATE TABLE cues (
  community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
  agent     TEXT NOT NULL,
  name      TEXT NOT NULL,
  weight    REAL NOT NULL,
  number    INTEGER NOT NULL,
  PRIMARY KEY (community, agent, name, weight DESC, number DESC)
) STRICT, WITHOUT ROWID;

CREATE TABLE receipts (
  community      TEXT NOT NULL,
  request_id     TEXT NOT NULL,
  request_digest INTEGER NOT NULL,
  response       BLOB NOT NULL,
  lasting        INTEGER NOT NULL,  -- 1 for a creation or a deletion, which outlive the community
  PRIMARY KEY (community, request_id)
) STRICT;
)sql",
                           R"sql(
-- 1 if the act was tried and did not work.
ALTER TABLE episodes ADD COLUMN failed INTEGER NOT NULL DEFAULT 0;
)sql",
                           R"sql(
ALTER TABLE episodes RENAME TO old_episodes;
ALTER TABLE cues RENAME TO old_cues;

CREATE TABLE episodes (
  community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
  agent     TEXT NOT NULL,     -- whose memory this is
  number    INTEGER NOT NULL,
  turn      INTEGER NOT NULL,  -- 0 in a backstory
  time_ms   INTEGER NOT NULL,
  place     TEXT NOT NULL,
  actor     TEXT NOT NULL,
  action    TEXT NOT NULL,
  arguments TEXT NOT NULL,     -- a JSON object
  manner    TEXT NOT NULL,
  feeling   TEXT NOT NULL,
  weight    REAL NOT NULL,
  about     TEXT NOT NULL,
  reason    TEXT NOT NULL,
  failed    INTEGER NOT NULL,
  source    TEXT NOT NULL DEFAULT '',    -- who told her, if it is hearsay
  credence  REAL NOT NULL DEFAULT 0,
  stretch   INTEGER NOT NULL DEFAULT 0,  -- the first number of the same stretch of her life
  shown_by  TEXT NOT NULL DEFAULT '',
  shown     TEXT NOT NULL DEFAULT '',
  company   TEXT NOT NULL DEFAULT '[]',  -- a JSON array of names
  account   TEXT NOT NULL,
  line      TEXT NOT NULL DEFAULT '',
  uses_ms   TEXT NOT NULL DEFAULT '[]',  -- a JSON array of times
  fades_ms  INTEGER,                     -- null if she never forgets it
  highlight INTEGER NOT NULL DEFAULT 0,
  id        INTEGER PRIMARY KEY,         -- for one agent, in the order of number
  owner     TEXT AS (hex(community || '/' || agent)),  -- one word, to narrow a search
  UNIQUE (community, agent, number)
) STRICT;

-- What can bring each episode back, in the order of the index.
CREATE TABLE cues (
  community TEXT NOT NULL,
  agent     TEXT NOT NULL,
  name      TEXT NOT NULL,     -- empty for a time,
  period    INTEGER NOT NULL,  -- which this then gives
  strength  REAL NOT NULL,     -- fades_ms, or the weight of an episode that never fades
  episode   INTEGER NOT NULL REFERENCES episodes ON DELETE CASCADE,
  PRIMARY KEY (community, agent, name, period, strength DESC, episode DESC)
) STRICT, WITHOUT ROWID;
CREATE INDEX cues_by_episode ON cues (episode);

-- How often each agent has seen each act.
CREATE TABLE knowledge (
  community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
  agent     TEXT NOT NULL,
  number    INTEGER NOT NULL,  -- of the first episode of it
  actor     TEXT NOT NULL,
  action    TEXT NOT NULL,
  arguments TEXT NOT NULL,
  manner    TEXT NOT NULL,
  failed    INTEGER NOT NULL,
  times     INTEGER NOT NULL,
  feeling   TEXT NOT NULL,
  weight    REAL NOT NULL,
  PRIMARY KEY (community, agent, number),
  UNIQUE (community, agent, actor, action, arguments, manner, failed)
) STRICT, WITHOUT ROWID;
CREATE INDEX knowledge_by_actor ON knowledge (community, agent, actor, times DESC, number);

CREATE VIRTUAL TABLE episode_words USING fts5 (
  owner, account, line, feeling, about, place,
  content = episodes, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2'
);
CREATE TRIGGER index_words AFTER INSERT ON episodes BEGIN
  INSERT INTO episode_words (rowid, owner, account, line, feeling, about, place)
  VALUES (new.id, new.owner, new.account, new.line, new.feeling, new.about, new.place);
END;
CREATE TRIGGER unindex_words AFTER DELETE ON episodes BEGIN
  INSERT INTO episode_words (episode_words, rowid, owner, account, line, feeling, about, place)
  VALUES ('delete', old.id, old.owner, old.account, old.line, old.feeling, old.about, old.place);
END;

INSERT INTO episodes (community, agent, number, turn, time_ms, place, actor, action, arguments,
                      manner, feeling, weight, about, reason, failed, account, fades_ms)
SELECT *,
       replace(iif(actor = '', '', actor || ': ') || action ||
               coalesce((SELECT ' ' || group_concat(value, ', ') FROM json_each(arguments)), ''),
               '_', ' ') || iif(failed, ' (failed).', '.'),
       iif(weight > 0, NULL, time_ms)
FROM old_episodes ORDER BY community, agent, number;
INSERT INTO cues
SELECT community, agent, name, 0, old_cues.weight, id
FROM old_cues JOIN episodes USING (community, agent, number);
DROP TABLE old_cues;
DROP TABLE old_episodes;
)sql",
                           R"sql(
CREATE TABLE typed_lines (
  community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
  sequence  INTEGER NOT NULL,
  turn      INTEGER NOT NULL,
  role      TEXT NOT NULL,
  text      TEXT NOT NULL,
  result    TEXT NOT NULL,
  moves     TEXT NOT NULL,
  PRIMARY KEY (community, sequence)
) STRICT, WITHOUT ROWID;
)sql",
                           R"sql(
ALTER TABLE episodes ADD COLUMN purpose TEXT NOT NULL DEFAULT '';
ALTER TABLE episodes ADD COLUMN inner_states TEXT NOT NULL DEFAULT '{}';
)sql",
                           R"sql(
-- Each text that a community has played, from the one that it was made from.
CREATE TABLE editions (
  community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
  number    INTEGER NOT NULL,
  scenario  TEXT NOT NULL REFERENCES scenarios,
  PRIMARY KEY (community, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX editions_by_scenario ON editions (scenario);
INSERT INTO editions SELECT id, 1, scenario FROM communities;

CREATE TABLE tokens (
  digest    TEXT PRIMARY KEY,  -- SHA-256 of the secret
  community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
  id        TEXT NOT NULL,
  role      TEXT NOT NULL,     -- empty for a spectator
  UNIQUE (community, id)
) STRICT, WITHOUT ROWID;

-- What is left of the requests that created and deleted a community that is gone.
CREATE TABLE tombstones (
  digest         TEXT PRIMARY KEY,  -- SHA-256 of the community's id and the request's
  request_digest INTEGER NOT NULL,
  creation       INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

ALTER TABLE receipts ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER reindex_words AFTER UPDATE OF line ON episodes BEGIN
  INSERT INTO episode_words (episode_words, rowid, owner, account, line, feeling, about, place)
  VALUES ('delete', old.id, old.owner, old.account, old.line, old.feeling, old.about, old.place);
  INSERT INTO episode_words (rowid, owner, account, line, feeling, about, place)
  VALUES (new.id, new.owner, new.account, new.line, new.feeling, new.about, new.place);
END;
)sql",
                           R"sql(
-- Each firing wrote a segment of the index. A commit indexes all of its episodes together.
DROP TRIGGER index_words;

-- How a part of a snapshot has changed since it was last written whole.
CREATE TABLE amendments (
  community TEXT NOT NULL REFERENCES communities ON DELETE CASCADE,
  kind      TEXT NOT NULL,
  name      TEXT NOT NULL,
  delta     BLOB,  -- the record as it stands, compressed by Zstandard with the whole as its prefix
  PRIMARY KEY (community, kind, name)
) STRICT;
)sql"};

}  // namespace

std::span<const char* const> migrations() { return steps; }

}  // namespace troupe
