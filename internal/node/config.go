package node

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/carteado/carteado/internal/host/apps"
	"github.com/carteado/carteado/internal/kit/brand"
	"github.com/carteado/carteado/internal/node/extension"
)

// Config is a node's settings. Its tags make it the flags of `carteado serve`.
type Config struct {
	Storage
	NATS
	Media
	Push       PushConfig       `embed:""`
	Accounts   AccountsConfig   `embed:""`
	Recordings RecordingsConfig `embed:""`

	CacheMB    int    `default:"32" help:"Megabytes of replayed matches to keep in memory."`
	WordFilter string `placeholder:"FILE" help:"Words to refuse in names, stories, chat and decks, one a line."`
	NoChat     bool   `help:"Turn the chat off."`
	Locales    string `placeholder:"DIR" help:"Gettext catalogues, such as fr.po, that add or reword languages."`
	AuditDays  uint16 `placeholder:"DAYS" help:"How long the operator's audit log is kept (default: 365)."`

	// Extension is what the program brings. Without games, it gets the built-in ones.
	Extension extension.Set `kong:"-"`
	// Now is the clock, for tests that move it. It is time.Now by default.
	Now func() time.Time `kong:"-"`
}

// Storage says where the database is. It is all that the operator's commands need.
type Storage struct {
	DataDir     string `placeholder:"DIR" help:"Where the built-in PostgreSQL and NATS keep their data (default: this user's data folder)."` //nolint:lll // a tag cannot wrap
	DatabaseURL string `placeholder:"URL" help:"An outside PostgreSQL, as postgres://user:password@host/database."`
}

// NATS says where the broker is.
type NATS struct {
	NATSURL      string `name:"nats-url" placeholder:"URL" help:"An outside NATS with JetStream; separate several servers with commas."` //nolint:lll // a tag cannot wrap
	NATSCreds    string `name:"nats-creds" placeholder:"FILE" help:"A credentials file for the outside NATS."`
	NATSCA       string `name:"nats-ca" placeholder:"FILE" help:"The certificate authority of the outside NATS, if the system lacks it."` //nolint:lll // a tag cannot wrap
	NATSCert     string `name:"nats-cert" placeholder:"FILE" and:"nats-tls" help:"A client certificate for the outside NATS."`            //nolint:lll // a tag cannot wrap
	NATSKey      string `name:"nats-key" placeholder:"FILE" and:"nats-tls" help:"That certificate's key."`
	NATSReplicas int    `name:"nats-replicas" default:"1" help:"Copies of the stream, when it is first created on a cluster."`                 //nolint:lll // a tag cannot wrap
	NATSListen   string `name:"nats-listen" placeholder:"ADDRESS" help:"Open the built-in NATS to other subscribers, without authentication."` //nolint:lll // a tag cannot wrap
}

// PushConfig is the flags of push notifications.
type PushConfig struct {
	AppsFile string   `name:"push-apps" placeholder:"FILE" help:"Each app's APNs and FCM credentials, as JSON. Without them, those notifications go to the log."` //nolint:lll // a tag cannot wrap
	Hosts    []string `name:"push-hosts" placeholder:"HOST" help:"The hosts that a Web Push endpoint may name (default: the browsers' own)."`                     //nolint:lll // a tag cannot wrap
	Contact  string   `name:"push-contact" placeholder:"EMAIL" help:"Where a Web Push service can reach the operator: an email address or an https:// URL."`      //nolint:lll // a tag cannot wrap
	CAFile   string   `name:"push-ca-file" placeholder:"FILE" help:"Certificates to trust when sending notifications, beside the system's."`                      //nolint:lll // a tag cannot wrap
}

// AccountsConfig is the flags of signing in, safety and shipping an app.
type AccountsConfig struct {
	SMTP   SMTPConfig   `embed:"" prefix:"smtp-"`
	Apple  AppleConfig  `embed:"" prefix:"apple-"`
	Google GoogleConfig `embed:"" prefix:"google-"`

	Name          string `placeholder:"TEXT" help:"What players see the product called (default: Carteado)."`
	TermsURL      string `placeholder:"URL" help:"The terms of use, for players to accept."`
	TermsVersion  string `placeholder:"TEXT" help:"Change this to have the terms accepted again (default: 1)."`
	RequireTerms  bool   `help:"Let only those who have accepted the terms enter a match or upload a deck."`
	PrivacyURL    string `placeholder:"URL" help:"The privacy policy."`
	SupportURL    string `placeholder:"URL" help:"How players reach the operator: a page, or a mailto: address."`
	AppsFile      string `name:"apps" placeholder:"FILE" help:"Each app's minimum version, store page and app links, as JSON."` //nolint:lll // a tag cannot wrap
	MinAppVersion string `placeholder:"VERSION" help:"The oldest version that may call, for apps that --apps gives none."`      //nolint:lll // a tag cannot wrap
}

const maxNameLength = 50

// Product is the name that players see.
func (c AccountsConfig) Product() string { return cmp.Or(c.Name, brand.Name) }

func checkName(name string) error {
	blank := name != "" && strings.TrimSpace(name) == ""
	oneLine := utf8.ValidString(name) && !strings.ContainsFunc(name, unicode.IsControl)
	if blank || !oneLine || utf8.RuneCountInString(name) > maxNameLength {
		return fmt.Errorf("--name must be one line of 1 to %d characters, as in the store's listing", maxNameLength)
	}
	return nil
}

func (c AccountsConfig) check() error {
	if c.RequireTerms && c.TermsURL == "" {
		return errors.New("--require-terms needs terms to accept; name them with --terms-url")
	}
	return cmp.Or(
		checkName(c.Name),
		apps.CheckLink("--terms-url", c.TermsURL), apps.CheckLink("--privacy-url", c.PrivacyURL),
		apps.CheckLink("--support-url", c.SupportURL),
		apps.CheckLink("--apple-url", c.Apple.URL), apps.CheckLink("--google-keys-url", c.Google.KeysURL))
}
