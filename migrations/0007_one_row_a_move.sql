-- +goose Up

-- What one append added to a log, or all of a match that was packed. Release 1's rows stay where they are, and
-- are read together with these until their match is packed. So this takes no time, however many they are.
CREATE TABLE moves (
    match_id      uuid NOT NULL,
    first_version integer NOT NULL,
    version       integer NOT NULL, -- of the last event
    player_id     uuid,             -- with key and hash, for a request that had an idempotency key
    key           bigint,           -- a digest of that key
    hash          bytea,            -- of the request
    events        bytea NOT NULL,   -- as eventstore/body.go lays them out
    PRIMARY KEY (match_id, version)
) WITH (toast_tuple_target = 4000);
ALTER TABLE moves ALTER events SET STORAGE EXTERNAL; -- long ones come compressed
CREATE UNIQUE INDEX moves_by_key ON moves (player_id, key) WHERE player_id IS NOT NULL;

COMMENT ON TABLE request_keys IS 'The keys that created a match, which release 1 must find too, and all of its own.';

-- The matches that are over and not yet packed. An index of matches for this would cost every move a write.
CREATE TABLE to_pack (
    ended_at timestamptz NOT NULL,
    match_id uuid NOT NULL,
    PRIMARY KEY (ended_at, match_id)
);
INSERT INTO to_pack SELECT updated_at, id FROM matches WHERE status IN ('finished', 'cancelled') ORDER BY 1, 2;

-- What follows locks tables that play uses, so it comes last and rewrites nothing.

-- A cache of the state at some head. It is never needed.
ALTER TABLE matches ADD COLUMN snapshot bytea;

-- Release 1 serves on during an upgrade. It must not take its own rows for a whole log once there is more in moves: it
-- would read them again and again, or leave a finished match unrated. So it gets an error that it answers with 503.
ALTER TABLE events RENAME TO old_events;
CREATE FUNCTION needs_newer_node(integer) RETURNS integer LANGUAGE plpgsql STABLE AS $$
BEGIN
    RAISE 'this match is stored in the table moves, which needs a newer Carteado' USING ERRCODE = 'cannot_connect_now';
END $$;
CREATE VIEW events AS
    SELECT * FROM old_events
    UNION ALL
    SELECT match_id, NULL, NULL, needs_newer_node(version), NULL, NULL, NULL, NULL FROM moves;
CREATE RULE by_release_1 AS ON INSERT TO events DO INSTEAD INSERT INTO old_events VALUES (NEW.*);

-- How many messages the body holds, if it is a bundle. That has no subject, so release 1 leaves it to newer nodes.
ALTER TABLE outbox ADD COLUMN bundled integer, SET (toast_tuple_target = 8160);
