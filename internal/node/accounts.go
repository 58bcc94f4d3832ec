package node

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/carteado/carteado/internal/account/erasure"
	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/account/terms"
	"github.com/carteado/carteado/internal/host/apps"
	"github.com/carteado/carteado/internal/kit/loop"
	"github.com/carteado/carteado/internal/safety/blocks"
	"github.com/carteado/carteado/internal/safety/reports"
)

// AccountsConfig is the flags of signing in, safety and shipping an app.
type AccountsConfig struct {
	SMTP   SMTPConfig   `embed:"" prefix:"smtp-"`
	Apple  AppleConfig  `embed:"" prefix:"apple-"`
	Google GoogleConfig `embed:"" prefix:"google-"`

	TermsURL      string `placeholder:"URL" help:"The terms of use, for players to accept."`
	TermsVersion  string `placeholder:"TEXT" help:"Change this to have the terms accepted again (default: 1)."`
	RequireTerms  bool   `help:"Let only those who have accepted the terms enter a match or upload a deck."`
	PrivacyURL    string `placeholder:"URL" help:"The privacy policy."`
	SupportURL    string `placeholder:"URL" help:"How players reach the operator: a page, or a mailto: address."`
	AppsFile      string `name:"apps" placeholder:"FILE" help:"Each app's minimum version, store page and app links, as JSON."`
	MinAppVersion string `placeholder:"VERSION" help:"The oldest version that may call, for apps that --apps gives none."`
}

type accountServices struct {
	Identities *identities.Service
	Blocks     *blocks.Store
	Reports    *reports.Service
	Terms      *terms.Store
	Apps       *apps.Catalog
	Erasures   *erasure.Service
}

func (n *Node) openAccounts(context.Context) (err error) {
	c := n.Config.Accounts
	if err := c.check(); err != nil {
		return err
	}
	if n.Apps, err = apps.Load(c.AppsFile, c.MinAppVersion); err != nil {
		return err
	}
	if err := n.openIdentities(); err != nil {
		return err
	}
	if n.Terms = (&terms.Store{Pool: n.Pool, URL: c.TermsURL, Required: c.RequireTerms}); c.TermsURL != "" {
		n.Terms.Version = cmp.Or(c.TermsVersion, "1")
	}
	n.Blocks = blocks.New(n.Pool)
	n.Reports = &reports.Service{Pool: n.Pool, Accounts: n.Accounts, Matches: n.Matches, Decks: n.Decks, Shares: n.Shares, Logger: n.Logger}
	n.Erasures = n.newErasures()
	n.repeat(n.Erasures.Job())
	n.repeat(loop.Job{Name: "old codes and revocations", Every: 10 * time.Minute, Once: func(ctx context.Context) error {
		return errors.Join(n.Identities.Sweep(ctx), n.Accounts.Sweep(ctx))
	}})
	return nil
}

func (c AccountsConfig) check() error {
	if c.RequireTerms && c.TermsURL == "" {
		return errors.New("--require-terms needs terms to accept; name them with --terms-url")
	}
	return cmp.Or(
		apps.CheckLink("--terms-url", c.TermsURL), apps.CheckLink("--privacy-url", c.PrivacyURL), apps.CheckLink("--support-url", c.SupportURL),
		apps.CheckLink("--apple-url", c.Apple.URL), apps.CheckLink("--google-keys-url", c.Google.KeysURL))
}

// repeat adds a loop to the jobs that Start runs.
func (n *Node) repeat(job loop.Job) {
	n.background(func(ctx context.Context) { job.Run(ctx, n.Logger) })
}
