-- +goose Up

-- A recording's row is there before its file and goes after it, so that no file is ever lost sight of.
CREATE TABLE recordings (
    id         uuid PRIMARY KEY,
    match_id   uuid NOT NULL,
    author     uuid NOT NULL,
    state      text NOT NULL DEFAULT 'arriving' CHECK (state IN ('arriving', 'kept', 'gone')),
    kind       text NOT NULL,
    seconds    integer NOT NULL,
    silent     boolean NOT NULL,
    media_type text NOT NULL,
    bytes      integer NOT NULL,
    sha256     bytea NOT NULL,
    outside    boolean NOT NULL, -- its file is in the S3 store
    key        text COLLATE "C", -- the upload's idempotency key
    secret     bytea NOT NULL,   -- signs its links
    created_at timestamptz NOT NULL
);
CREATE INDEX recordings_by_author ON recordings (author);
CREATE UNIQUE INDEX recordings_by_key ON recordings (author, key) WHERE state = 'kept';

CREATE TABLE recording_pieces (
    recording uuid NOT NULL REFERENCES recordings ON DELETE CASCADE,
    number    integer NOT NULL,
    data      bytea NOT NULL,
    PRIMARY KEY (recording, number)
);
-- Sound and video are compressed already.
ALTER TABLE recording_pieces ALTER data SET STORAGE EXTERNAL;

-- The text is then a caption, and may be empty. The id stays once its recording is no longer kept.
ALTER TABLE words ADD COLUMN recording uuid;
CREATE INDEX words_by_recording ON words (recording) WHERE recording IS NOT NULL;
