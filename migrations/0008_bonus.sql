-- What members have for the bonus stage's bag. A thing that everyone starts with has no row until it is packed or unpacked.
-- A climb is a row of `runs`, of the kind 'bonus'.

CREATE TABLE gear (
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    item      TEXT    NOT NULL,
    is_packed INTEGER NOT NULL,
    UNIQUE (member_id, item)
) STRICT;
