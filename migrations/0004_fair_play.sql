-- +goose Up

-- How a match was counted, so that a rebuild counts it the same way. Release 1 leaves the default.
ALTER TABLE settlements ADD COLUMN method smallint NOT NULL DEFAULT 1;

-- The blocked player's name at the time, since a later one could be a message to the blocker. Release 1 leaves it null.
ALTER TABLE blocks ADD COLUMN name text;
UPDATE blocks SET name = display_name FROM players WHERE id = blocked;

-- The matchmaker reads only the front of each line. Within a line, entries expire in the order that they came.
CREATE INDEX queue_entries_in_line ON queue_entries (game, preset, seats, pace, expires_at, id)
    WHERE status = 'waiting';
