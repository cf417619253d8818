-- Adds the members whose numbers are in `numbers`, given the one row of `given`.
-- Results are scattered by multiplying by a prime. The last member is last on every board.

CREATE TEMP VIEW purses AS
SELECT n, since, CASE WHEN n = last THEN -5000000 WHEN n <= actors THEN 10000000 + n
               ELSE n * 7919 % 3000000 - 1000000 END AS money
FROM numbers, given;

INSERT INTO members (id, login, folded, look, folded_look, password_hash, login_token, money, grade, joined_at)
SELECT n, login, login, login, login, hash, n, money, 'honorary', since + n
FROM (SELECT n, money, format('p%07d', n) AS login FROM purses) CROSS JOIN given;

-- Round by round, so that one member's rows lie far apart, as they do after real play.
INSERT INTO ledger (member_id, amount, reason, subject, once_key, at)
SELECT n, coalesce(column1, money + 3000), column2, column3, column4, since + n
FROM (VALUES (1000, 'welcome', '', NULL), (-1000, 'room-fee', 'locked-in', NULL),
             (NULL, 'story', 'locked-in', 'generated'), (-1000, 'room-fee', 'last-train', NULL),
             (-2000, 'arcade-fee', 'race', NULL), (4000, 'arcade-prize', 'race', NULL),
             (-2000, 'arcade-fee', 'cards', NULL), (3000, 'arcade-prize', 'cards', NULL),
             (-3000, 'arcade-fee', 'bowling', NULL), (-2000, 'arcade-fee', 'race', NULL))
     CROSS JOIN purses;

INSERT INTO grades SELECT n, column1, since + n
FROM numbers CROSS JOIN given CROSS JOIN (VALUES ('honorary'), ('regular'));

-- A finished run is never decoded, so its state is padding of a usual length.
INSERT INTO runs (member_id, kind, subject, seed, turn, format, state, status, started_at, moved_at, elapsed_ms)
SELECT n, 'room', 'locked-in', zeroblob(32), 20, 1, format('%-300s', '{}'), 'finished', since, since + n, n
FROM numbers CROSS JOIN given;

INSERT INTO hall SELECT n, n, since + n FROM numbers CROSS JOIN given;

-- A board, its best score, how many scores there are, and how many tiebreaks.
INSERT INTO boards
SELECT n, column1, column2 + iif(n = last, column3, n * 7919 % column3), n * 104729 % column4, since + n
FROM numbers CROSS JOIN given CROSS JOIN (
    VALUES ('bowling', -300, 280, 1), ('cards', 8, 40, 30), ('daily:' || date(), 0, 12, 900000),
           ('head-office', 0, 12, 900000), ('last-train', 0, 12, 900000), ('locked-in', 0, 12, 900000),
           ('night-laundry', 0, 12, 900000), ('race', -60, 59, 1), ('sunken-hotel', 0, 12, 900000));

DROP VIEW purses;
