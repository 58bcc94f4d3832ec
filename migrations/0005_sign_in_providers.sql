-- +goose Up

-- A long code is mailed once an address has had its short ones. Wrong guesses do not wear it out.
ALTER TABLE mail_codes ADD COLUMN is_long boolean NOT NULL DEFAULT false;

-- Apple's latest word about an identity, by Apple's clock: a sign-in or a notification. An older one changes nothing.
ALTER TABLE identities ADD COLUMN heard_at timestamptz;

-- The identities of accounts that were deleted while banned.
CREATE TABLE banned_identities (
    hash      bytea NOT NULL, -- of the provider and the subject
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (hash, player_id)
);
