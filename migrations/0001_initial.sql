-- Times are milliseconds since 1970, UTC. Money is whole won.

CREATE TABLE members (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    login         TEXT    NOT NULL,
    folded        TEXT    NOT NULL UNIQUE,
    -- The two shapes by which look-alike IDs are refused.
    look          TEXT    NOT NULL UNIQUE,
    folded_look   TEXT    NOT NULL UNIQUE,
    password_hash TEXT    NOT NULL,
    -- Every login carries this number; replacing it ends them all.
    login_token   INTEGER NOT NULL,
    language      TEXT,
    money         INTEGER NOT NULL DEFAULT 0,
    grade         TEXT    NOT NULL,
    suspended     INTEGER NOT NULL DEFAULT 0,
    joined_at     INTEGER NOT NULL
) STRICT;
CREATE INDEX members_by_money ON members (money DESC, id) WHERE NOT suspended;
CREATE INDEX members_suspended ON members (id) WHERE suspended;

-- Keyed on what was typed, so that an unknown ID behaves exactly like a known one.
CREATE TABLE login_failures (
    folded    TEXT    PRIMARY KEY,
    in_a_row  INTEGER NOT NULL,
    failed_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX login_failures_by_age ON login_failures (failed_at);

CREATE TABLE ledger (
    id        INTEGER PRIMARY KEY,
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    amount    INTEGER NOT NULL,
    reason    TEXT    NOT NULL,
    -- The room, game or grade that the row is about.
    subject   TEXT    NOT NULL,
    -- Set on a reward that a member can be paid only once.
    once_key  TEXT,
    at        INTEGER NOT NULL
) STRICT;
CREATE INDEX ledger_by_member ON ledger (member_id);
CREATE UNIQUE INDEX ledger_once ON ledger (member_id, once_key) WHERE once_key IS NOT NULL;

CREATE TABLE grades (
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    grade     TEXT    NOT NULL,
    earned_at INTEGER NOT NULL,
    PRIMARY KEY (member_id, grade)
) STRICT, WITHOUT ROWID;

-- The names of grades that rooms gave, kept here so that they outlive the room.
CREATE TABLE story_grades (
    grade   TEXT PRIMARY KEY,
    name_en TEXT NOT NULL,
    name_ko TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Every version of a room that was added or played, under the hash of its text.
CREATE TABLE room_texts (
    hash   BLOB PRIMARY KEY,
    source TEXT NOT NULL
) STRICT;

-- The rooms that the operator added. Built-in rooms are in the program.
CREATE TABLE rooms (
    id         TEXT    PRIMARY KEY,
    hash       BLOB    NOT NULL REFERENCES room_texts,
    title_en   TEXT    NOT NULL,
    title_ko   TEXT    NOT NULL,
    difficulty INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE runs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    member_id  INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    kind       TEXT    NOT NULL,
    -- The room's id, or the game's keyword.
    subject    TEXT    NOT NULL,
    -- Set on a daily room: the day whose one try this is.
    day        INTEGER,
    room_hash  BLOB    REFERENCES room_texts,
    seed       BLOB    NOT NULL,
    turn       INTEGER NOT NULL,
    -- The version of the JSON in `state`.
    format     INTEGER NOT NULL,
    state      TEXT    NOT NULL,
    status     TEXT    NOT NULL,
    started_at INTEGER NOT NULL,
    moved_at   INTEGER NOT NULL,
    -- Summed move by move, so that a clock set back cannot make a record.
    elapsed_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX runs_by_member ON runs (member_id, kind);
CREATE UNIQUE INDEX runs_open ON runs (member_id, kind, subject) WHERE status = 'open';
CREATE UNIQUE INDEX runs_daily ON runs (member_id, day) WHERE day IS NOT NULL;

-- The honorary members, in order of first escape.
CREATE TABLE hall (
    id         INTEGER PRIMARY KEY,
    member_id  INTEGER NOT NULL UNIQUE REFERENCES members ON DELETE CASCADE,
    escaped_at INTEGER NOT NULL
) STRICT;

-- Each member's best on each board. Lower sorts first, so scores that rise are stored negated.
CREATE TABLE boards (
    member_id   INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    board       TEXT    NOT NULL,
    score       INTEGER NOT NULL,
    tiebreak    INTEGER NOT NULL,
    achieved_at INTEGER NOT NULL,
    PRIMARY KEY (member_id, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX boards_by_rank ON boards (board, score, tiebreak, achieved_at, member_id);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value ANY  NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO settings VALUES ('daily-secret', randomblob(32));
