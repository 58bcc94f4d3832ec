-- +goose Up

CREATE TABLE transfer_codes (
    hash       bytea PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    expires_at timestamptz NOT NULL
);
CREATE INDEX transfer_codes_by_player ON transfer_codes (player_id);

-- A lobby shows whom it awaits.
CREATE INDEX invitations_by_match ON invitations (match_id);
