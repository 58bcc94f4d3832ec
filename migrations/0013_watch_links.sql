-- +goose Up

-- A link works only while its match's log says that it has been watched since this version.
CREATE TABLE watch_links (
    match_id  uuid PRIMARY KEY REFERENCES matches,
    token     text NOT NULL UNIQUE,
    since     integer NOT NULL,
    player_id uuid NOT NULL REFERENCES players
);
CREATE INDEX watch_links_by_player ON watch_links (player_id);
