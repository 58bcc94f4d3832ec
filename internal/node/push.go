package node

import (
	"context"

	"github.com/carteado/carteado/internal/delivery/push"
	"github.com/carteado/carteado/internal/delivery/push/gateway"
)

// PushConfig is the flags of push notifications.
type PushConfig struct {
	AppsFile string   `name:"push-apps" placeholder:"FILE" help:"Each app's APNs and FCM credentials, as JSON. Without them, those notifications go to the log."`
	Hosts    []string `name:"push-hosts" placeholder:"HOST" help:"The hosts that a Web Push endpoint may name (default: the browsers' own)."`
	Contact  string   `name:"push-contact" placeholder:"EMAIL" help:"Where a Web Push service can reach the operator: an email address or an https:// URL."`
	CAFile   string   `name:"push-ca-file" placeholder:"FILE" help:"Certificates to trust when sending notifications, beside the system's."`
}

type pushServices struct {
	// Push is set by Start, not by Open.
	Push *push.Service
}

func (n *Node) startPush(ctx context.Context) (err error) {
	n.Push, err = push.New(ctx, push.Config{
		Pool: n.Pool, Bus: n.Bus, Providers: gateway.Config(n.Config.Push), Games: n.Games, Now: n.Config.Now, Logger: n.Logger,
		OnResult: func(provider, outcome string) { n.Metrics.Pushes.WithLabelValues(provider, outcome).Inc() },
	})
	if err == nil {
		n.background(n.Push.Run)
	}
	return err
}
