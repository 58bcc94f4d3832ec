-- +goose Up

CREATE TABLE friend_codes (
    player_id uuid PRIMARY KEY,
    code      text NOT NULL UNIQUE
);

-- How a player has fared against another. Like the standings, it follows from the settlements and can be rebuilt.
-- Each pair has a row both ways.
CREATE TABLE records (
    player_id uuid NOT NULL,
    opponent  uuid NOT NULL,
    game      text NOT NULL,
    won       integer NOT NULL,
    lost      integer NOT NULL,
    drawn     integer NOT NULL,
    last_at   timestamptz NOT NULL,
    PRIMARY KEY (player_id, opponent, game)
);
CREATE INDEX records_by_time ON records (player_id, last_at, opponent, game);

-- How many were on a leaderboard with at least some rating at the last count, for ranks that are too deep to count live.
CREATE TABLE ranks (
    game     text NOT NULL,
    rating   integer NOT NULL,
    at_least integer NOT NULL,
    PRIMARY KEY (game, rating)
);

-- Release 1 leaves the default, and a job adds what it has settled to the records. This comes last, since a
-- match's last move waits for it.
ALTER TABLE settlements ADD COLUMN recorded boolean NOT NULL DEFAULT false;
CREATE INDEX settlements_to_record ON settlements (position) WHERE position IS NOT NULL AND NOT recorded;
