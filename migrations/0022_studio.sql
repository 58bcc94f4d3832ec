-- +goose Up

-- The operator's word to all players.
CREATE TABLE notice (
    only_row     boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    text         text NOT NULL,
    translations jsonb NOT NULL, -- by language
    until        timestamptz
);

-- What the queue deals from, where that is not the built-in deck. The language is empty for a game without words.
CREATE TABLE queue_decks (
    game     text NOT NULL,
    language text NOT NULL,
    decks    text[] NOT NULL,
    PRIMARY KEY (game, language)
);

-- The studio's own notes. They are in these rows since every read of a match has those at hand.
ALTER TABLE matches ADD COLUMN metadata json;
ALTER TABLE players ADD COLUMN metadata json;
