package mailcode

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wneessen/go-mail"
	"golang.org/x/sync/semaphore"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/brand"
)

const (
	// sendTimeout leaves a request the time to answer.
	sendTimeout = 8 * time.Second
	// maxConnections keeps a class that asks at once under what a mail server takes: Exim's default is 20.
	maxConnections = 8
)

var (
	saysSubject = domain.Text("%s is your code for %s")
	saysBody    = domain.Text(
		"Your code for %s is:\n\n%s\n\nIt works once, for %d minutes. Give it to nobody.\nIf you did not ask " +
			"for it, ignore this message.\n")
)

// SMTP says how mail is sent.
type SMTP struct {
	URL    string
	From   string
	CAFile string
}

type mailer struct {
	client      *mail.Client
	from        *netmail.Address
	domain      string // the sender's
	product     string
	connections *semaphore.Weighted
}

func newMailer(config SMTP, name string) (*mailer, error) {
	from, err := netmail.ParseAddress(config.From)
	if err != nil {
		return nil, fmt.Errorf(`--smtp-from %q is no sender; write it as "Cards <codes@cards.example>"`, config.From)
	}
	from.Name = cmp.Or(from.Name, name)
	m := &mailer{
		from: from, domain: from.Address[strings.LastIndex(from.Address, "@")+1:],
		product: cmp.Or(name, from.Name, brand.Name), connections: semaphore.NewWeighted(maxConnections),
	}
	// No error repeats the URL, which may hold a password.
	u, err := url.Parse(config.URL)
	if err != nil || u.Hostname() == "" || u.Scheme != "smtp" && u.Scheme != "smtps" ||
		u.RawQuery != "" && u.RawQuery != "tls=off" {
		return nil, errors.New("write --smtp-url as smtp://user:password@host:587 or smtps://user:password@host:465, " +
			"with the password's special characters percent-encoded")
	}
	options, err := transportOptions(u, config.CAFile)
	if err != nil {
		return nil, err
	}
	options = append(options, mail.WithHELO(m.domain), mail.WithTimeout(sendTimeout))
	m.client, err = mail.NewClient(u.Hostname(), options...)
	if err != nil {
		return nil, fmt.Errorf("--smtp-url: %w", err)
	}
	return m, nil
}

// transportOptions insists on TLS, unless the URL says tls=off, or the server is on this machine and has no CA file.
func transportOptions(u *url.URL, caFile string) ([]mail.Option, error) {
	trust := &tls.Config{ServerName: u.Hostname()}
	if caFile != "" {
		pem, err := os.ReadFile(caFile)
		if err != nil {
			return nil, fmt.Errorf("--smtp-ca-file: %w", err)
		}
		trust.RootCAs = x509.NewCertPool()
		if !trust.RootCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("--smtp-ca-file: %s holds no certificate in PEM form", caFile)
		}
	}
	options := []mail.Option{mail.WithTLSConfig(trust)}
	port := "587"
	local := u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback()
	trusted := local && caFile == ""
	switch {
	case u.Scheme == "smtps":
		options = append(options, mail.WithSSL())
		port = "465"
	case u.RawQuery == "tls=off", trusted && u.User == nil:
		options = append(options, mail.WithTLSPolicy(mail.NoTLS))
	case trusted:
		// Most relays take a password only after STARTTLS, with a certificate of their own making. Nobody can be
		// between us on loopback, so there is nothing to verify.
		trust.InsecureSkipVerify = true
		options = append(options, mail.WithTLSPolicy(mail.TLSOpportunistic))
	default:
		options = append(options, mail.WithTLSPolicy(mail.TLSMandatory))
	}
	if password, _ := u.User.Password(); u.User != nil {
		options = append(options, authOption(local), mail.WithUsername(u.User.Username()), mail.WithPassword(password))
	}
	number, _ := strconv.Atoi(cmp.Or(u.Port(), port)) // WithPort refuses what is out of range
	return append(options, mail.WithPort(number)), nil
}

// authOption lets a password go unencrypted only to this machine.
func authOption(local bool) mail.Option {
	if !local {
		return mail.WithSMTPAuth(mail.SMTPAuthAutoDiscover)
	}
	return mail.WithOpportunisticSMTPAuth(mail.SMTPAuthSCRAMSHA256, mail.SMTPAuthSCRAMSHA1, mail.SMTPAuthNTLM,
		mail.SMTPAuthCramMD5, mail.SMTPAuthPlainNoEnc, mail.SMTPAuthLoginNoEnc)
}

// send mails a code. Nothing in the message but its recipient comes from the caller.
func (m *mailer) send(ctx context.Context, to Address, code string, lang domain.Lang) error {
	message := mail.NewMsg(mail.WithNoDefaultUserAgent())
	message.FromMailAddress(m.from)
	message.ToMailAddress(&netmail.Address{Address: string(to)})
	message.SetMessageIDWithValue(rand.Text() + "@" + m.domain)
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	message.Subject(saysSubject.Format(lang, code, m.product))
	message.SetBodyString(mail.TypeTextPlain, saysBody.Format(lang, m.product, code, int(Life.Minutes())))

	err := m.deliver(ctx, message)
	if err == nil || message.IsDelivered() {
		return nil
	}
	if blamesTheAddress(err) {
		return domain.Tell(domain.Text("That address cannot receive mail. Check its spelling."),
			domain.Invalid("email", "cannot receive mail; check its spelling"))
	}
	// The cause goes to the log, which must not learn the address.
	return fmt.Errorf("%w: %s", domain.Unavailable.Refuse("unavailable", "mail cannot be sent right now; try again"),
		strings.ReplaceAll(err.Error(), string(to), "(the recipient)"))
}

func (m *mailer) deliver(ctx context.Context, message *mail.Msg) error {
	if err := m.connections.Acquire(ctx, 1); err != nil {
		return fmt.Errorf("wait for a connection to the mail server: %w", err)
	}
	defer m.connections.Release(1)
	return m.client.DialAndSendWithContext(ctx, message)
}

// badMailbox is RFC 3463's codes for a mailbox or a host that does not exist, is misspelt, or has moved.
var badMailbox = []string{"5.1.1", "5.1.2", "5.1.3", "5.1.6"}

// blamesTheAddress needs more than a 550 to RCPT, which is also how servers refuse our sender, or to relay for us.
func blamesTheAddress(err error) bool {
	failure, ok := errors.AsType[*mail.SendError](err)
	return ok && failure.Reason == mail.ErrSMTPRcptTo && slices.Contains(badMailbox, failure.EnhancedStatusCode())
}
