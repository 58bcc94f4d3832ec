// Package metrics holds what a node tells Prometheus. docs/operating.md explains each figure.
package metrics

import (
	"context"
	"net/http"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics is one node's figures.
type Metrics struct {
	Requests   *prometheus.HistogramVec // by operation and status
	Refused    prometheus.Counter
	Conflicts  prometheus.Counter
	Chores     *prometheus.CounterVec // by result
	Thoughts   *prometheus.CounterVec // by result
	Pushes     *prometheus.CounterVec // by provider and result
	Webhooks   *prometheus.CounterVec // by result
	Unreadable *prometheus.CounterVec // by cause
	Watchers   prometheus.Gauge
	WatchViews prometheus.Counter
	registry   *prometheus.Registry
}

// New returns figures that are all zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector())
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	m := &Metrics{
		registry: registry,
		Requests: with.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "carteado_request_seconds",
			Help:    "Time to answer a request, streams aside.",
			Buckets: []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10},
		}, []string{"operation", "status"}),
		Conflicts: with.NewCounter(prometheus.CounterOpts{
			Name: "carteado_conflicts_total",
			Help: "Commands that were decided again because another node appended first.",
		}),
		Refused: with.NewCounter(prometheus.CounterOpts{
			Name: "carteado_refused_messages_total",
			Help: "Times that a message was set aside because NATS did not take it. The log names it.",
		}),
		Chores: with.NewCounterVec(prometheus.CounterOpts{
			Name: "carteado_chores_total",
			Help: "Times that a match was woken for a deadline, a reminder or a bot's move.",
		}, []string{"result"}),
		Thoughts: with.NewCounterVec(prometheus.CounterOpts{
			Name: "carteado_bot_thoughts_total",
			Help: "Turns of bots that think, such as the expert, and whether the node was too busy to let them.",
		}, []string{"result"}),
		Unreadable: with.NewCounterVec(prometheus.CounterOpts{
			Name: "carteado_unreadable_matches_total",
			Help: "Times that a match could not be replayed. The log names it.",
		}, []string{"cause"}),
		Watchers: with.NewGauge(prometheus.GaugeOpts{
			Name: "carteado_watchers",
			Help: "Open streams of watch links.",
		}),
		WatchViews: with.NewCounter(prometheus.CounterOpts{
			Name: "carteado_watch_views_total",
			Help: "Views that were made for watchers. All with one link and language share one.",
		}),
		Pushes: with.NewCounterVec(prometheus.CounterOpts{
			Name: "carteado_pushes_total",
			Help: "Attempts to send a notification.",
		}, []string{"provider", "result"}),
		Webhooks: with.NewCounterVec(prometheus.CounterOpts{
			Name: "carteado_webhook_attempts_total",
			Help: "Attempts to deliver a webhook.",
		}, []string{"result"}),
	}
	m.Chores.WithLabelValues("failed") // a series that begins at 1 shows no increase
	m.Unreadable.WithLabelValues("damaged")
	m.Webhooks.WithLabelValues("failed")
	m.Thoughts.WithLabelValues("hurried")
	return m
}

// CountThought counts a turn of a bot that thinks.
func (m *Metrics) CountThought(hurried bool) {
	result := "thought"
	if hurried {
		result = "hurried"
	}
	m.Thoughts.WithLabelValues(result).Inc()
}

// Watch adds the figures that are read at each scrape.
func (m *Metrics) Watch(pool *pgxpool.Pool, streams func() int, relaying func() bool) {
	gauge := func(name, help string, value func() float64) {
		promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, value)
	}
	gauge("carteado_streams", "Open SSE streams and WebSockets.", func() float64 { return float64(streams()) })
	gauge("carteado_relay_up", "Whether this node can move messages from the outbox to NATS.",
		func() float64 { return oneIf(relaying()) })
	gauge("carteado_pool_connections", "Connections to PostgreSQL that are in use.",
		func() float64 { return float64(pool.Stat().AcquiredConns()) })
	promauto.With(m.registry).NewCounterFunc(prometheus.CounterOpts{
		Name: "carteado_pool_wait_seconds_total",
		Help: "Time spent waiting for a connection to PostgreSQL.",
	}, func() float64 { return pool.Stat().EmptyAcquireWaitTime().Seconds() })
	m.registry.MustRegister(backlog{pool})
}

// Handler serves the figures.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

var (
	databaseUp = prometheus.NewDesc("carteado_database_up",
		"Whether PostgreSQL answered this scrape.", nil, nil)
	outboxLag = prometheus.NewDesc("carteado_outbox_lag_seconds",
		"Age of the oldest message that NATS does not have yet.", nil, nil)
	overdue = prometheus.NewDesc("carteado_overdue_matches",
		"Matches whose deadline, reminder or bot move is over five seconds late.", nil, nil)
)

// backlog reads the work that waits in the database. Every node reports the same.
type backlog struct{ pool *pgxpool.Pool }

func (backlog) Describe(out chan<- *prometheus.Desc) {
	out <- databaseUp
	out <- outboxLag
	out <- overdue
}

func (b backlog) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	var lag, late float64
	err := b.pool.QueryRow(ctx, `
		SELECT coalesce((SELECT extract(epoch FROM now() - created_at) FROM outbox ORDER BY id LIMIT 1), 0),
		       (SELECT count(*) FROM matches WHERE wake_at < now() - interval '5 seconds')`).Scan(&lag, &late)
	out <- prometheus.MustNewConstMetric(databaseUp, prometheus.GaugeValue, oneIf(err == nil))
	if err == nil {
		out <- prometheus.MustNewConstMetric(outboxLag, prometheus.GaugeValue, lag)
		out <- prometheus.MustNewConstMetric(overdue, prometheus.GaugeValue, late)
	}
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
