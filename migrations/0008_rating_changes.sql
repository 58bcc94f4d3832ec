-- +goose Up

-- What a rated match did to each of its people's ratings, in the order of their seats.
ALTER TABLE settlements ADD COLUMN ratings_before integer[], ADD COLUMN ratings_after integer[];
