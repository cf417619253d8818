-- Under the hash of their bytes, in hexadecimal. A room's text names them by it, so like texts they are never
-- changed or deleted.
CREATE TABLE pictures (
    hash       TEXT PRIMARY KEY,
    media_type TEXT NOT NULL,
    bytes      BLOB NOT NULL
) STRICT;
