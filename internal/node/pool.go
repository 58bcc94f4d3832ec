package node

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// poolSize leaves room beside the batched appends and reads, which hold three connections.
const poolSize = 16

var sessionSettings = map[string]string{
	// Until a table that has just grown is analysed, a short query can look costly enough to compile, on every run.
	"jit": "off",

	// These make PostgreSQL let go of a node that froze or dropped off the network. By default it would keep that
	// node's locks, and so hold up a match and its messages, for two hours or for ever.
	"idle_in_transaction_session_timeout": "30s", // twice the longest that the relay waits for NATS
	"tcp_keepalives_idle":                 "30",
	"tcp_keepalives_interval":             "10",
	"tcp_keepalives_count":                "3",
}

// connect opens a pool. Whatever the URL sets is kept.
func connect(ctx context.Context, url string) (*pgxpool.Pool, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("%w; write --database-url as postgres://user:password@host:5432/database", err)
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = poolSize
	}
	// After a failover, idle connections may lead nowhere.
	config.PingTimeout = cmp.Or(config.PingTimeout, 2*time.Second)
	conn := config.ConnConfig
	conn.ConnectTimeout = cmp.Or(conn.ConnectTimeout, 5*time.Second)
	conn.RuntimeParams["application_name"] = cmp.Or(conn.RuntimeParams["application_name"], "carteado")

	proxied, err := isProxied(ctx, conn)
	if err != nil {
		return nil, explainUnreachable(err)
	}
	if proxied && !strings.Contains(url, "default_query_exec_mode") {
		// It may be a pooler, where the next transaction would not find a named statement.
		conn.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	tuned := conn.Copy()
	for name, value := range sessionSettings {
		tuned.RuntimeParams[name] = cmp.Or(conn.RuntimeParams[name], value)
	}
	if !proxied || accepts(ctx, tuned) {
		config.ConnConfig = tuned
	}
	return pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
}

func explainUnreachable(err error) error {
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok {
		err = refused
	}
	cause, _, _ := strings.Cut(strings.Replace(err.Error(), "\n\t", " ", 1), "\n") // pgx gives a line per attempt
	return fmt.Errorf("PostgreSQL: %s; check --database-url and that it is running, "+
		"or leave the flag out for the built-in one", cause)
}

// accepts tries a connection's settings, since PgBouncer refuses those that it does not know and other proxies do not.
func accepts(ctx context.Context, config *pgx.ConnConfig) bool {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false
	}
	_ = conn.Close(ctx)
	return true
}

// isProxied recognises a pooler, or a proxy such as Neon's, by the process id that it makes up for each client.
// Nothing tells the two apart for sure: an idle pooler hands out the same session again.
func isProxied(ctx context.Context, config *pgx.ConnConfig) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, err
	}
	defer func() { _ = conn.Close(ctx) }()
	var pid int64
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeExec).Scan(&pid)
	return pid != int64(conn.PgConn().PID()), err
}
