-- +goose Up

-- Both are in the player's row, which a move reads anyway.
ALTER TABLE players ADD COLUMN vacation_until timestamptz, ADD COLUMN hours_changed_at timestamptz;

-- What counts against a player's days. A vacation that is changed ends there, and goes on as another.
CREATE TABLE vacations (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    player_id uuid NOT NULL REFERENCES players,
    starts_at timestamptz NOT NULL,
    ends_at   timestamptz NOT NULL
);
CREATE INDEX vacations_by_player ON vacations (player_id);
