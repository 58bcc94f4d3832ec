-- +goose Up

-- Chat is apart from a match's log and its words, so no move waits for it, and no fork, replay or link can reach it.
-- There are no foreign keys, since those would lock rows that play uses.

-- A match in which something was said or set.
CREATE TABLE chats (
    match_id  uuid PRIMARY KEY,
    strangers boolean NOT NULL, -- its people get only set phrases, until they opt in
    last_id   integer NOT NULL DEFAULT 0
);

-- A message names its author and no seat, since seats change in a lobby.
CREATE TABLE messages (
    match_id uuid NOT NULL,
    id       integer NOT NULL,
    author   uuid NOT NULL,
    text     text NOT NULL, -- of a set phrase, its English
    phrase   text NOT NULL, -- empty if it was typed
    at       timestamptz NOT NULL DEFAULT now(),
    key      bytea,         -- a digest of its idempotency key
    PRIMARY KEY (match_id, id)
);
CREATE INDEX messages_by_author ON messages (author, match_id, id);
CREATE UNIQUE INDEX messages_by_key ON messages (author, key) WHERE key IS NOT NULL;
CREATE INDEX messages_by_age ON messages (at);

CREATE TABLE chat_members (
    match_id   uuid NOT NULL,
    player_id  uuid NOT NULL,
    read_id    integer NOT NULL DEFAULT 0,
    muted      boolean NOT NULL DEFAULT false,
    free_text  boolean, -- null until they choose
    changed_at timestamptz NOT NULL DEFAULT clock_timestamp(), -- of anything that their streams tell
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX chat_members_by_change ON chat_members (player_id, changed_at);
