package migrator

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// try is how long a migration waits for a table, with all play queued behind it, and how long it rests if that fails.
type try struct{ wait, rest time.Duration }

var (
	// Play takes tables in any order, so a migration that needs two is often in a deadlock. A brief try leaves it long
	// before PostgreSQL would pick a victim.
	briefTry = try{wait: 50 * time.Millisecond, rest: 100 * time.Millisecond}
	// A patient one waits for longer than an autovacuum takes to yield.
	patientTry = try{wait: 1500 * time.Millisecond, rest: 5 * time.Second}
)

const patientEvery = 20

// runGivingWay runs a migration, and starts it again for as long as a table stays in use, as it does in a backup.
func runGivingWay(ctx context.Context, tx pgx.Tx, sql string) error {
	const lockNotAvailable, deadlock = "55P03", "40P01"
	for number := 1; ; number++ {
		next := briefTry
		if number%patientEvery == 0 {
			next = patientTry
		}
		err := pgx.BeginFunc(ctx, tx, func(attempt pgx.Tx) error {
			_, err := attempt.Exec(ctx, fmt.Sprintf("SET LOCAL lock_timeout = %d;\n%s", next.wait.Milliseconds(), sql))
			return err
		})
		failure, ok := errors.AsType[*pgconn.PgError](err)
		if !ok || failure.Code != lockNotAvailable && failure.Code != deadlock {
			return err
		}
		// The server sleeps, since a transaction that looks idle may be ended.
		if _, err := tx.Exec(ctx, `SELECT pg_sleep($1)`, next.rest.Seconds()); err != nil {
			return err
		}
	}
}
