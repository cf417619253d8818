-- A browser's login, under the hash of its cookie. It holds while its token is still the member's.
CREATE TABLE logins (
    hash        BLOB    PRIMARY KEY,
    member_id   INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    login_token INTEGER NOT NULL,
    expires_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX logins_by_member ON logins (member_id, expires_at);

-- Browsers from which a member has logged in, each under the hash of its own cookie. Their failed logins are
-- counted apart from everyone else's.
CREATE TABLE known_browsers (
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    hash      BLOB    NOT NULL,
    seen_at   INTEGER NOT NULL,
    PRIMARY KEY (member_id, hash)
) STRICT, WITHOUT ROWID;
CREATE INDEX known_browsers_by_age ON known_browsers (member_id, seen_at);

-- Browsers that have opened the operator's desk with the link that the server prints.
CREATE TABLE desk_logins (
    hash       BLOB    PRIMARY KEY,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX desk_logins_by_age ON desk_logins (expires_at);
