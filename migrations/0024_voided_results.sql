-- +goose Up

-- The matches whose result was voided, until the standings and records have been counted without them.
CREATE TABLE voids (match_id uuid PRIMARY KEY);

-- How the match ended, as ratings/kept.go lays it out, so that counting again takes no replay. It is set with recorded.
ALTER TABLE settlements ADD COLUMN ending bytea;
