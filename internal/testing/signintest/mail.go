package signintest

import (
	"crypto/tls"
	"errors"
	"io"
	"log"
	"mime"
	"mime/quotedprintable"
	"net"
	"net/http/httptest"
	"net/mail"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"github.com/carteado/carteado/internal/node"
)

// NoSuchMailbox is an address that the mail server refuses.
const NoSuchMailbox = "nobody@example.com"

// maxSessions is what Exim takes at once by default.
const maxSessions = 20

const mailUser, mailPassword = "cards", "p@ss/word"

// Mail is an SMTP server that takes a message only from its one user, and only over TLS if it has that.
type Mail struct {
	// Stall keeps every mail waiting while it is locked.
	Stall sync.RWMutex

	// Down makes it turn every message away for now.
	Down atomic.Bool
	// Refusal, if set, is its answer to every recipient.
	Refusal atomic.Pointer[smtp.SMTPError]

	sessions atomic.Int32
	mu       sync.Mutex
	received []Message
}

// Message is a message that arrived.
type Message struct {
	To      string
	Header  mail.Header
	Subject string
	Body    string
}

// Code returns the code in a message.
func (m Message) Code() string { return regexp.MustCompile(`\d{8,}`).FindString(m.Body) }

// NewMail starts a mail server, and points a node's settings at it. The scheme is smtp for STARTTLS, or smtps.
func NewMail(t testing.TB, config *node.Config, scheme string) *Mail {
	return newMail(t, config, scheme, true)
}

// NewLocalRelay starts a mail server as one runs beside a node: on localhost, with a certificate that nobody vouches
// for, or with none.
func NewLocalRelay(t testing.TB, config *node.Config, withTLS bool) *Mail {
	m := newMail(t, config, "smtp", withTLS)
	config.Accounts.SMTP.URL = strings.Replace(config.Accounts.SMTP.URL, "127.0.0.1", "localhost", 1)
	config.Accounts.SMTP.CAFile = ""
	return m
}

func newMail(t testing.TB, config *node.Config, scheme string, withTLS bool) *Mail {
	m := &Mail{}
	donor := httptest.NewTLSServer(nil) // of a certificate for the loopback address
	donor.Close()
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) {
		if m.sessions.Add(1) > maxSessions {
			m.sessions.Add(-1)
			return nil, &smtp.SMTPError{Code: 421, Message: "too many concurrent SMTP connections"}
		}
		return &mailSession{mail: m}, nil
	}))
	server.ErrorLog = log.New(io.Discard, "", 0)
	server.AllowInsecureAuth = !withTLS
	if withTLS {
		server.TLSConfig = &tls.Config{Certificates: donor.TLS.Certificates}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	if scheme == "smtps" {
		listener = tls.NewListener(listener, server.TLSConfig)
	}
	go func() { _ = server.Serve(listener) }() // it ends with its listener
	t.Cleanup(func() { _ = listener.Close() })
	address := url.URL{Scheme: scheme, User: url.UserPassword(mailUser, mailPassword), Host: listener.Addr().String()}
	config.Accounts.SMTP = node.SMTPConfig{
		URL: address.String(), From: "Cards <codes@cards.example>",
		CAFile: writePEM(t, "CERTIFICATE", donor.Certificate().Raw),
	}
	return m
}

// Received returns the messages so far.
func (m *Mail) Received() []Message {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.received)
}

// Last returns the latest message to an address, or an empty one.
func (m *Mail) Last(to string) Message {
	for _, message := range slices.Backward(m.Received()) {
		if message.To == to {
			return message
		}
	}
	return Message{}
}

type mailSession struct {
	mail     *Mail
	signedIn bool
	to       []string
}

func (*mailSession) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *mailSession) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, user, password string) error {
		s.signedIn = user == mailUser && password == mailPassword
		if !s.signedIn {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (s *mailSession) Mail(string, *smtp.MailOptions) error {
	if !s.signedIn {
		return smtp.ErrAuthRequired
	}
	return nil
}

func (s *mailSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	switch refusal := s.mail.Refusal.Load(); {
	case refusal != nil:
		return refusal
	case s.mail.Down.Load():
		message := "<" + to + ">: try again later"
		return &smtp.SMTPError{Code: 451, EnhancedCode: smtp.EnhancedCode{4, 3, 0}, Message: message}
	case to == NoSuchMailbox:
		return &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 1, 1}, Message: "no such mailbox"}
	}
	s.to = append(s.to, to)
	return nil
}

func (s *mailSession) Data(r io.Reader) error {
	s.mail.Stall.RLock()
	defer s.mail.Stall.RUnlock()
	parsed, err := mail.ReadMessage(r)
	if err != nil {
		return err
	}
	subject, badSubject := new(mime.WordDecoder).DecodeHeader(parsed.Header.Get("Subject"))
	body, err := io.ReadAll(quotedprintable.NewReader(parsed.Body))
	s.mail.mu.Lock()
	defer s.mail.mu.Unlock()
	s.mail.received = append(s.mail.received, Message{strings.Join(s.to, ","), parsed.Header, subject, string(body)})
	return errors.Join(err, badSubject)
}

func (s *mailSession) Reset() { s.to = nil }

func (s *mailSession) Logout() error {
	s.mail.sessions.Add(-1)
	return nil
}
