-- +goose Up

CREATE TABLE webhooks (
    id          uuid PRIMARY KEY,
    url         text NOT NULL,
    events      text[] NOT NULL,
    secret      text NOT NULL, -- as it is, since it signs
    request_key bytea UNIQUE,  -- a hash of the caller and their idempotency key
    created_at  timestamptz NOT NULL
);

-- One event for one webhook. It holds only an id, so there is nothing to erase. It has no foreign key, since a match's
-- last move adds a row, and must not wait for a webhook's deletion.
CREATE TABLE webhook_deliveries (
    webhook_id      uuid NOT NULL,
    id              uuid NOT NULL,
    event           text NOT NULL,
    about           uuid NOT NULL, -- a match, a report or a player
    created_at      timestamptz NOT NULL,
    status          text NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'delivered', 'failed')),
    round           integer NOT NULL DEFAULT 0, -- how often the operator has sent it again
    round_began_at  timestamptz NOT NULL,
    attempts        integer NOT NULL DEFAULT 0, -- in this round
    attempted_at    timestamptz,
    response_status integer NOT NULL DEFAULT 0,
    error           text NOT NULL DEFAULT '',
    PRIMARY KEY (webhook_id, id),
    UNIQUE (webhook_id, event, about)
);
CREATE INDEX webhook_deliveries_undelivered ON webhook_deliveries (webhook_id, status, id) WHERE status <> 'delivered';
CREATE INDEX webhook_deliveries_by_attempt ON webhook_deliveries (webhook_id, attempted_at)
    WHERE attempted_at IS NOT NULL;
CREATE INDEX webhook_deliveries_by_age ON webhook_deliveries (round_began_at);
