-- Events. Lengths of time are milliseconds on the event's own clock, which stands still in a pause.

ALTER TABLE members ADD COLUMN may_host INTEGER NOT NULL DEFAULT 0;

CREATE TABLE gatherings (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    code         TEXT    NOT NULL UNIQUE,
    -- Empty for the operator's events, and once the host's account is gone.
    host_id      INTEGER REFERENCES members ON DELETE SET NULL,
    room_id      TEXT    NOT NULL,
    room_hash    BLOB    NOT NULL REFERENCES room_texts,
    teaming      TEXT    NOT NULL,
    team_size    INTEGER NOT NULL,
    hint_limit   INTEGER,
    has_roster   INTEGER NOT NULL,
    is_door_open INTEGER NOT NULL,
    -- The clock, as it stood at `read_at`.
    phase        TEXT    NOT NULL,
    limit_ms     INTEGER,
    used_ms      INTEGER NOT NULL,
    starts_at    INTEGER,
    read_at      INTEGER NOT NULL,
    created_at   INTEGER NOT NULL,
    revision     INTEGER NOT NULL
) STRICT;
CREATE INDEX gatherings_by_host ON gatherings (host_id);
CREATE INDEX gatherings_by_revision ON gatherings (revision);

CREATE TABLE teams (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    gathering_id INTEGER NOT NULL REFERENCES gatherings ON DELETE CASCADE,
    name         TEXT    NOT NULL,
    folded       TEXT    NOT NULL,
    revision     INTEGER NOT NULL,
    UNIQUE (gathering_id, folded)
) STRICT;

-- A run is a member's or a team's.
ALTER TABLE runs ALTER COLUMN member_id DROP NOT NULL;
ALTER TABLE runs ADD COLUMN team_id INTEGER REFERENCES teams ON DELETE CASCADE;
CREATE UNIQUE INDEX runs_by_team ON runs (team_id) WHERE team_id IS NOT NULL;

CREATE TABLE seats (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    gathering_id INTEGER NOT NULL REFERENCES gatherings ON DELETE CASCADE,
    -- Empty while a pupil on the roster has no team.
    team_id      INTEGER REFERENCES teams ON DELETE SET NULL,
    member_id    INTEGER REFERENCES members ON DELETE SET NULL,
    name         TEXT    NOT NULL,
    -- The name as players see it, which tells namesakes apart.
    label        TEXT    NOT NULL,
    folded       TEXT    NOT NULL,
    pupil_id     TEXT,
    -- Empty for someone absent.
    joined_at    INTEGER,
    -- Empty while the seat is free to be taken.
    secret_hash  BLOB    UNIQUE,
    pass_hash    BLOB    UNIQUE,
    pass_until   INTEGER,
    -- The turn of the seat's last move, the thing that it was made on, and as JSON what the seat has open.
    turn         INTEGER NOT NULL DEFAULT 0,
    thing        INTEGER,
    stance       TEXT,
    UNIQUE (gathering_id, folded)
) STRICT;
CREATE INDEX seats_by_team ON seats (team_id);
CREATE UNIQUE INDEX seats_by_member ON seats (member_id, gathering_id);

CREATE TABLE moves (
    id       INTEGER PRIMARY KEY,
    team_id  INTEGER NOT NULL REFERENCES teams ON DELETE CASCADE,
    -- No foreign key: a move stays with its team when the seat is removed.
    seat_id  INTEGER NOT NULL,
    turn     INTEGER NOT NULL,
    deed     TEXT    NOT NULL,
    thing    INTEGER,
    -- A wrong answer, or a jotting.
    words    TEXT,
    at_ms    INTEGER NOT NULL,
    revision INTEGER NOT NULL
) STRICT;
CREATE INDEX moves_by_thing ON moves (team_id, thing, deed);
CREATE INDEX moves_in_feed ON moves (team_id) WHERE deed NOT IN ('opened', 'step', 'wrong');

CREATE TABLE messages (
    id           INTEGER PRIMARY KEY,
    gathering_id INTEGER NOT NULL REFERENCES gatherings ON DELETE CASCADE,
    -- Empty if it is for everyone.
    team_id      INTEGER REFERENCES teams ON DELETE CASCADE,
    words        TEXT    NOT NULL,
    revision     INTEGER NOT NULL
) STRICT;
CREATE INDEX messages_by_gathering ON messages (gathering_id);
CREATE INDEX messages_by_team ON messages (team_id);

-- One counter numbers the changes to all events. The second row holds that of the last deletion.
INSERT INTO settings VALUES ('event-revision', 0), ('event-deletion', 0);
