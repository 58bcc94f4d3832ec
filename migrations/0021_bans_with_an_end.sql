-- +goose Up

ALTER TABLE players ADD COLUMN ban_reason text NOT NULL DEFAULT '', ADD COLUMN banned_until timestamptz;
