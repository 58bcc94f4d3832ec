-- +goose Up

-- Nodes read revocations by transaction and not by time, since a clock can step back.
ALTER TABLE revocations ADD COLUMN xact xid8 NOT NULL DEFAULT pg_current_xact_id();
CREATE INDEX revocations_by_xact ON revocations (xact);

-- A message that the broker refuses is set aside until then, so that it blocks no other.
ALTER TABLE outbox ADD COLUMN retry_at timestamptz;
