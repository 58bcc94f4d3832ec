-- +goose Up

-- The language is empty for a game without words, and in what release 1 writes. From bots_at on, bots fill the table.
ALTER TABLE queue_entries ADD COLUMN language text NOT NULL DEFAULT '', ADD COLUMN bots_at timestamptz;

DROP INDEX queue_entries_in_line;
CREATE INDEX queue_entries_in_line ON queue_entries (game, preset, seats, pace, language, expires_at, id)
    WHERE status = 'waiting';
CREATE INDEX queue_entries_for_bots ON queue_entries (bots_at) WHERE status = 'waiting' AND bots_at IS NOT NULL;
