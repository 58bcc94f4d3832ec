-- +goose Up

-- The move that ends a match now files it with its members and lines it up to be rated, in its own transaction.
DROP TRIGGER match_ended ON matches;
DROP TRIGGER member_ended ON members;
DROP FUNCTION mark_members_ended, await_settlement;

-- A job names a grant by this hash, which says nothing about its person.
CREATE INDEX apple_grants_by_code ON apple_grants (code_hash);

COMMENT ON TABLE erasures IS 'Only release 1 writes it. Its rows become jobs.';
COMMENT ON COLUMN apple_grants.review_at IS 'Only release 1 sets it. Such a grant gets a job.';
