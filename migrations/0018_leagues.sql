-- +goose Up

-- One season of a league. Its seasons share the code of their link.
CREATE TABLE leagues (
    id              uuid PRIMARY KEY,
    code            text NOT NULL,
    season          integer NOT NULL,
    name            text NOT NULL, -- empty once it is removed
    named_by        uuid REFERENCES players ON DELETE SET NULL,
    founder         uuid NOT NULL REFERENCES players, -- whose decks it is played with
    game            text NOT NULL,
    terms           json NOT NULL,
    status          text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'running', 'finished')),
    revision        integer NOT NULL DEFAULT 0, -- grows with every change to its players and fixtures too
    key_hash        bytea, -- of the idempotency key that created it
    request_hash    bytea,
    created_at      timestamptz NOT NULL,
    ended_at        timestamptz,
    UNIQUE (code, season),
    UNIQUE (founder, key_hash)
);
CREATE INDEX leagues_by_namer ON leagues (named_by);

CREATE TABLE league_players (
    league_id  uuid NOT NULL REFERENCES leagues ON DELETE CASCADE,
    player_id  uuid NOT NULL REFERENCES players,
    status     text NOT NULL CHECK (status IN ('invited', 'playing', 'left', 'dropped', 'removed')),
    invited_by uuid REFERENCES players ON DELETE SET NULL, -- until they answer
    since      timestamptz NOT NULL, -- carried from season to season, since the earliest hosts
    ended_at   timestamptz, -- keeps a player's present leagues apart from their history
    PRIMARY KEY (league_id, player_id)
);
CREATE INDEX league_players_by_player ON league_players (player_id, ended_at);
CREATE INDEX league_players_by_inviter ON league_players (invited_by) WHERE invited_by IS NOT NULL;

-- A season's table is computed from these, and is stored nowhere.
CREATE TABLE league_fixtures (
    league_id uuid NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number    integer NOT NULL,
    players   uuid[] NOT NULL,
    status    text NOT NULL DEFAULT 'scheduled'
              CHECK (status IN ('scheduled', 'playing', 'played', 'walkover', 'void')),
    match_id  uuid UNIQUE REFERENCES matches,
    outcomes  text[], -- by player
    ended_at  timestamptz,
    PRIMARY KEY (league_id, number)
);

-- The name is in the report's own column.
ALTER TABLE reports ADD COLUMN league_id uuid NOT NULL DEFAULT '00000000-0000-0000-0000-000000000000';

-- It has no index and no foreign key, which would cost every move. A match outlasts its league.
ALTER TABLE matches ADD COLUMN league_id uuid;
