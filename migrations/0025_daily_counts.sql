-- +goose Up

-- What one process has counted on one day, in UTC. It writes its totals, so writing them again counts nothing twice.
CREATE TABLE daily_play (
    day              date NOT NULL,
    source           uuid NOT NULL,
    matches_started  bigint NOT NULL,
    matches_finished bigint NOT NULL,
    moves            bigint NOT NULL,
    bot_moves        bigint NOT NULL,
    queue_seated     bigint NOT NULL,
    queue_wait_ms    bigint NOT NULL,
    PRIMARY KEY (day, source)
);

CREATE TABLE daily_players (
    day            date PRIMARY KEY,
    new_players    bigint NOT NULL DEFAULT 0, -- up to player_count.last_player
    active_players bigint NOT NULL DEFAULT 0
);

-- Who has been counted as active today or yesterday, by a digest of the day and their id.
CREATE TABLE active_marks (
    day  date NOT NULL,
    mark bigint NOT NULL,
    PRIMARY KEY (day, mark)
);

-- How many players there were at the last count. Ids rise with time, so those who came since are a short range.
CREATE TABLE player_count (
    only_row    boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    players     bigint NOT NULL,
    last_player uuid NOT NULL
);
