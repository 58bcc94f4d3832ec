package node

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/carteado/carteado/internal/account/applegrant"
	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/account/idtoken"
	"github.com/carteado/carteado/internal/account/mailcode"
)

// SMTPConfig is the flags of signing in by a mailed code.
type SMTPConfig struct {
	URL    string `placeholder:"URL" help:"The mail server for sign-in codes, as smtp://user:password@host:587 or smtps://host."` //nolint:lll // a tag cannot wrap
	From   string `placeholder:"ADDRESS" help:"The codes' sender, as \"Cards <codes@cards.example>\"."`
	CAFile string `name:"ca-file" placeholder:"FILE" help:"The mail server's certificate authority, if the system lacks it."` //nolint:lll // a tag cannot wrap
}

// AppleConfig is the flags of Sign in with Apple.
type AppleConfig struct {
	ClientIDs   []string `name:"client-ids" placeholder:"ID" help:"The bundle ids of the apps that sign in with Apple."`
	WebClientID string   `placeholder:"ID" help:"The Services ID with which a browser signs in with Apple."`
	TeamID      string   `placeholder:"ID" help:"The Apple developer team's id."`
	KeyID       string   `placeholder:"ID" help:"The id of its key for Sign in with Apple."`
	KeyFile     string   `placeholder:"FILE" help:"That key's .p8 file."`
	URL         string   `placeholder:"URL" help:"A stand-in for Apple's service."`
}

// GoogleConfig is the flags of signing in with Google.
type GoogleConfig struct {
	ClientIDs   []string `name:"client-ids" placeholder:"ID" help:"The OAuth client ids that apps' Google tokens are made out to."` //nolint:lll // a tag cannot wrap
	WebClientID string   `placeholder:"ID" help:"The OAuth client id with which a browser signs in with Google."`
	KeysURL     string   `placeholder:"URL" help:"A stand-in for Google's public keys."`
}

// openIdentities sets up each provider that has flags.
func (n *Node) openIdentities() (err error) {
	flags, now := n.Config.Accounts, n.Now
	smtp, apple, google := flags.SMTP, flags.Apple, flags.Google
	n.Identities = &identities.Service{
		Pool: n.Pool, Now: now, Accounts: n.Accounts, Grants: applegrant.New(n.Pool, n.Jobs, now),
	}
	if smtp != (SMTPConfig{}) {
		n.Identities.Codes, err = mailcode.New(n.Pool, now, mailcode.SMTP(smtp), flags.Name)
		if err != nil {
			return err
		}
	}
	if ids := clientIDs(google.ClientIDs, google.WebClientID); len(ids) > 0 {
		n.Identities.Google = idtoken.Google(cmp.Or(google.KeysURL, idtoken.GoogleKeysURL), ids, now)
	}
	if ids := clientIDs(apple.ClientIDs, apple.WebClientID); len(ids) > 0 {
		url := strings.TrimSuffix(cmp.Or(apple.URL, idtoken.AppleIssuer), "/")
		key := applegrant.Config{URL: url, TeamID: apple.TeamID, KeyID: apple.KeyID, KeyFile: apple.KeyFile}
		if err := n.Identities.Grants.UseKey(key); err != nil {
			return err
		}
		n.Identities.Apple = idtoken.Apple(url, ids, now)
	} else if apple.KeyFile != "" {
		return errors.New("--apple-key-file is of no use without --apple-client-ids; give the apps' bundle ids")
	}
	return nil
}

func clientIDs(apps []string, web string) (ids []string) {
	for _, id := range append(slices.Clone(apps), web) {
		id = strings.TrimSpace(id)
		if id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}
