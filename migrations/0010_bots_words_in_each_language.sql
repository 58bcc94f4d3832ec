-- +goose Up

-- A bot's words in the other languages, by language tag. They share the row, so that they are erased with it.
ALTER TABLE words ADD COLUMN translations json;
