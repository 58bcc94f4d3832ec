// Package gateway hands one notification to APNs, FCM or a Web Push service, and turns each provider's answer
// into what to do next. It keeps no queue and knows no match.
package gateway

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"log/slog"
	"os"
	"time"
)

// Provider is a way to reach a device.
type Provider string

// The providers.
const (
	APNs    Provider = "apns"
	FCM     Provider = "fcm"
	WebPush Provider = "webpush"
)

// Notification is what a device shows, and what the app is told beside it.
type Notification struct {
	Title, Body string
	Lang        string
	Data        Data
	// Collapse names what it is about, in at most 32 base64url characters. A later notification replaces an
	// earlier one.
	Collapse string
	Badge    int
	// Life is how long a provider should keep it for a device that is offline.
	Life time.Duration
}

// Data is the part of a notification that is meant for the app's code.
type Data struct {
	Kind    string `json:"kind"`
	MatchID string `json:"match_id,omitzero"`
	Game    string `json:"game,omitzero"`
	Version int    `json:"version,omitzero"`

	LeagueID string `json:"league_id,omitzero"`
}

func (n Notification) secondsToLive() int { return max(0, int(n.Life.Seconds())) }

// Config holds the operator's choices. Its zero value serves Web Push and logs the rest.
type Config struct {
	AppsFile string   // credentials for APNs and FCM
	Hosts    []string // the Web Push services that endpoints may name; empty for the browsers' own
	Contact  string   // where a Web Push service can reach the operator
	CAFile   string   // certificates to trust beside the system's
}

type sender interface {
	send(context.Context, Address, Notification) Result
}

type credential struct {
	provider Provider
	app      string
}

// Gateway sends to every provider.
type Gateway struct {
	apps map[credential]sender
	web  *webPush
	log  *slog.Logger
}

// New reads and checks every credential, so that a bad one stops the start rather than the first notification.
func New(config Config, key VAPIDKey, log *slog.Logger) (*Gateway, error) {
	trust, err := trusting(config.CAFile)
	if err != nil {
		return nil, fmt.Errorf("--push-ca-file: %w", err)
	}
	g := &Gateway{log: log}
	g.apps, err = loadApps(config.AppsFile, trust)
	if err != nil {
		return nil, fmt.Errorf("--push-apps: %w", err)
	}
	g.web, err = newWebPush(config, key, trust)
	if err != nil {
		return nil, err
	}
	return g, nil
}

// Live reports whether notifications for an address leave the server. Without credentials they go to the log.
func (g *Gateway) Live(to Address) bool { return g.senderFor(to) != nil }

// Send makes one attempt, which takes no longer than Timeout.
func (g *Gateway) Send(ctx context.Context, to Address, n Notification) Result {
	s := g.senderFor(to)
	if s == nil {
		g.log.Info("push not sent: the app has no credentials", "provider", to.Provider, "app_id", to.App,
			"kind", n.Data.Kind, "match_id", n.Data.MatchID, "title", n.Title, "body", n.Body, "badge", n.Badge)
		return Result{Outcome: Logged}
	}
	ctx, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	return s.send(ctx, to, n)
}

func (g *Gateway) senderFor(to Address) sender {
	if to.Provider == WebPush {
		return g.web
	}
	return g.apps[credential{to.Provider, to.App}]
}

// Lanes names the services that can fail apart from one another: APNs, FCM and each Web Push host.
func (g *Gateway) Lanes() []string {
	return append([]string{string(APNs), string(FCM)}, g.web.hosts...)
}

// Lane is the service behind an address, or "" if its host is no longer allowed.
func (g *Gateway) Lane(to Address) string {
	if to.Provider == WebPush {
		return g.web.hostOf(to.Token)
	}
	return string(to.Provider)
}

func trusting(caFile string) (*tls.Config, error) {
	if caFile == "" {
		return nil, nil
	}
	pem, err := os.ReadFile(caFile)
	if err != nil {
		return nil, err
	}
	roots, err := x509.SystemCertPool()
	if err != nil {
		roots = x509.NewCertPool()
	}
	if !roots.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("%s holds no PEM certificate", caFile)
	}
	return &tls.Config{RootCAs: roots}, nil
}
