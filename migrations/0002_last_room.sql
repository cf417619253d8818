-- The run of a room that the member last moved in. Times cannot tell that once the clock has been set back.
ALTER TABLE members ADD COLUMN last_room_run INTEGER;
