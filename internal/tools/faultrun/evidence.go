package main

import (
	"context"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/play/replay"
	"github.com/carteado/carteado/internal/testing/subprocess"
)

// evidence is what the cluster holds once it is calm again.
type evidence struct {
	statuses  map[uuid.UUID]string // of every match in the database
	replays   map[uuid.UUID]*replay.Document
	published map[position]int // how often JetStream has each message
	outbox    int
	dead      []string // the processes that are not running
	rebuild   error    // if a match's row does not follow from its events
	sizes     []footprint
}

type position struct {
	match   uuid.UUID
	version int
}

type footprint struct {
	Name  string
	Bytes int64
}

func gather(ctx context.Context, c *cluster, h *history) (*evidence, error) {
	e := &evidence{statuses: map[uuid.UUID]string{}, replays: map[uuid.UUID]*replay.Document{}}
	if err := e.readDatabase(ctx, c); err != nil {
		return nil, fmt.Errorf("read the database: %w", err)
	}
	for i := range size {
		for _, s := range []*service{c.nodes[i].service, c.brokers[i]} {
			if !s.Running() {
				e.dead = append(e.dead, s.name)
			}
		}
	}
	for _, r := range h.Matches {
		if e.statuses[r.ID] == "finished" {
			e.replays[r.ID] = &replay.Document{}
			if err := r.host.Get(ctx, "/v1/matches/"+r.ID.String()+"/replay", e.replays[r.ID]); err != nil {
				return nil, fmt.Errorf("read the replay of %s: %w", r.ID, err)
			}
		}
	}
	rebuild := subprocess.Command(c.programs.carteado, "rebuild", "--check", "--database-url", c.databaseURL())
	if out, err := rebuild.CombinedOutput(); err != nil {
		e.rebuild = fmt.Errorf("%w: %.1000s", err, out)
	}
	return e, c.withStream(ctx, e.readStream)
}

func (e *evidence) readDatabase(ctx context.Context, c *cluster) error {
	conn, err := pgx.Connect(ctx, c.databaseURL())
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	err = insist(ctx, func(ctx context.Context) error {
		if err := conn.QueryRow(ctx, `SELECT count(*) FROM outbox`).Scan(&e.outbox); err != nil || e.outbox == 0 {
			return err
		}
		return fmt.Errorf("the outbox holds %d messages", e.outbox)
	})
	if err != nil && e.outbox == 0 { // one that stays full is the checker's to report
		return err
	}
	var id uuid.UUID
	var status string
	rows, _ := conn.Query(ctx, `SELECT id, status FROM matches`)
	note := func() error {
		e.statuses[id] = status
		return nil
	}
	if _, err := pgx.ForEachRow(rows, []any{&id, &status}, note); err != nil {
		return err
	}
	rows, _ = conn.Query(ctx, `
		SELECT name, pg_total_relation_size(name)
		FROM unnest('{moves, request_keys, words, matches, members}'::text[]) name
		UNION ALL SELECT 'write-ahead log', (pg_current_wal_lsn() - $1::text::pg_lsn)::bigint`, c.walAtStart)
	e.sizes, err = pgx.CollectRows(rows, pgx.RowToStructByPos[footprint])
	return err
}

func (e *evidence) readStream(ctx context.Context, stream jetstream.Stream) error {
	e.published = map[position]int{}
	create, cancel := context.WithTimeout(ctx, brokersAnswer)
	defer cancel()
	consumer, err := stream.OrderedConsumer(create, jetstream.OrderedConsumerConfig{})
	if err != nil {
		return err
	}
	messages, err := consumer.Messages()
	if err != nil {
		return err
	}
	defer messages.Stop()
	for range stream.CachedInfo().State.Msgs {
		message, err := messages.Next(jetstream.NextMaxWait(10 * time.Second))
		if err != nil {
			return fmt.Errorf("read the stream: %w", err)
		}
		var change bus.Change
		if err := json.Unmarshal(message.Data(), &change); err != nil {
			return err
		}
		e.published[position{change.MatchID, change.Version}]++
	}
	e.sizes = append(e.sizes, footprint{"JetStream, per replica", int64(stream.CachedInfo().State.Bytes)})
	return nil
}
