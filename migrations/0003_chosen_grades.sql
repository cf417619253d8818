-- Whether the worn grade was chosen or earned, so that a wrong answer's grade leaves it on.
ALTER TABLE members ADD COLUMN grade_is_own INTEGER NOT NULL DEFAULT 0;
-- How an earlier grade came to be worn was not kept: any but the two that everyone is given counts as own.
UPDATE members SET grade_is_own = 1 WHERE grade NOT IN ('regular', 'honorary');
