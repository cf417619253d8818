-- Rooms that hosts are writing in the editor.
CREATE TABLE drafts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Empty for the operator's.
    host_id  INTEGER REFERENCES members ON DELETE CASCADE,
    name     TEXT    NOT NULL,
    revision INTEGER NOT NULL,
    -- The page that saved it last, which may go on saving without knowing the revision.
    writer   TEXT    NOT NULL,
    saved_at INTEGER NOT NULL,
    -- What could not be taken over from the uploaded file, a line each.
    left_out TEXT    NOT NULL,
    -- JSON: a grid of questions, or a room's text.
    content  TEXT    NOT NULL
) STRICT;
CREATE INDEX drafts_by_host ON drafts (host_id);

-- As they would be stored with the room.
CREATE TABLE draft_pictures (
    draft_id   INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    hash       TEXT    NOT NULL,
    media_type TEXT    NOT NULL,
    bytes      BLOB    NOT NULL,
    PRIMARY KEY (draft_id, name)
) STRICT;

-- Who added the room. Empty for the operator, and once the host's account is gone.
ALTER TABLE rooms ADD COLUMN host_id INTEGER REFERENCES members ON DELETE SET NULL;
CREATE INDEX rooms_by_host ON rooms (host_id);
