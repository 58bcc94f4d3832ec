package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/tools/client"
)

// stepClock leaves events that are ahead of every node's clock. The step is short, since deadlines wait for it to pass.
func (c *cluster) stepClock(ctx context.Context, b blow) error {
	n := c.nodes[b.target]
	usual := n.command
	n.command = append(slices.Clone(usual), "--clock-offset", "5s")
	err := c.restartNode(ctx, b)
	sleep(ctx, b.length)
	n.command = usual
	return errors.Join(err, c.restartNode(ctx, b))
}

// fillBrokersDisk ends with the restart that an operator must give JetStream after a write has failed.
func (c *cluster) fillBrokersDisk(ctx context.Context, b blow) error {
	broker := c.brokers[b.target]
	if _, err := subprocess.FillDisk(broker.PID()); err != nil {
		return err
	}
	sleep(ctx, b.length)
	broker.Kill()
	return errors.Join(broker.start(ctx), c.awaitStream(ctx))
}

// fillPostgresDisk has every append fail with the error of a table that cannot grow. A log that cannot grow is a crash.
func (c *cluster) fillPostgresDisk(ctx context.Context, b blow) error {
	err := c.execute(ctx, `
		CREATE OR REPLACE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
		CREATE OR REPLACE TRIGGER no_room BEFORE INSERT ON moves EXECUTE FUNCTION no_room()`)
	sleep(ctx, b.length)
	return errors.Join(err, c.execute(ctx, `DROP FUNCTION IF EXISTS no_room CASCADE`))
}

// damageMatch wants that one match refused by name while all others play on. Then it mends it and plays it out.
func (c *cluster) damageMatch(ctx context.Context, b blow) error {
	t, err := b.open()
	if err != nil {
		return err
	}
	// A node needs no events while it has the match cached or a snapshot of it, so its head is made one that they
	// have not seen. Its first row loses its last byte.
	const edit = `
		WITH moved AS (UPDATE matches SET head = $2 WHERE id = $1)
		UPDATE moves SET events = $3 WHERE match_id = $1 AND first_version = 1`
	var head int64
	var events []byte
	err = c.inPostgres(ctx, func(conn *pgx.Conn) error {
		return conn.QueryRow(ctx, `
			SELECT head, events FROM matches JOIN moves ON match_id = id WHERE id = $1 AND first_version = 1`,
			t.record.ID).Scan(&head, &events)
	})
	if err != nil {
		return err
	}
	if err := c.execute(ctx, edit, t.record.ID, 2, events[:len(events)-1]); err != nil {
		return err
	}
	err = t.as(0).Get(ctx, t.path, &view{})
	refused, ok := errors.AsType[*client.Refused](err)
	if !ok || refused.Code != "match_damaged" || !strings.Contains(refused.Error(), t.record.ID.String()) {
		return errors.Join(fmt.Errorf("reading match %s was not refused by name", t.record.ID), err)
	}
	sleep(ctx, b.length)
	if err := c.execute(ctx, edit, t.record.ID, head, events); err != nil {
		return err
	}
	return t.finish(ctx, b.random)
}

func (c *cluster) execute(ctx context.Context, sql string, args ...any) error {
	return c.inPostgres(ctx, func(conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sql, args...)
		return err
	})
}

// inPostgres outlasts the other faults, so its work must bear being repeated.
func (c *cluster) inPostgres(ctx context.Context, work func(*pgx.Conn) error) error {
	return insist(ctx, func(ctx context.Context) error {
		conn, err := pgx.Connect(ctx, c.databaseURL())
		if err != nil {
			return err
		}
		defer func() { _ = conn.Close(ctx) }()
		return work(conn)
	})
}
