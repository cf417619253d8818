-- The first run of a day settles that day's room for everyone.
CREATE INDEX runs_by_day ON runs (day) WHERE day IS NOT NULL;
