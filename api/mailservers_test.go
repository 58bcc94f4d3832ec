package api_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/emersion/go-smtp"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/testing/signintest"
)

func TestOnlyARefusalThatNamesTheMailboxIsThePlayersFault(t *testing.T) {
	t.Parallel()
	var log lockedBuffer
	s := newSignInServer(t, func(c *apitest.Config) { c.Logger = slog.New(slog.NewTextHandler(&log, nil)) })
	refuse := func(code int, enhanced smtp.EnhancedCode, message string) *apitest.Response {
		s.mail.Refusal.Store(&smtp.SMTPError{Code: code, EnhancedCode: enhanced, Message: message})
		return s.askCode("ana@example.com")
	}
	for _, detail := range []int{1, 2, 3, 6} {
		refuse(550, smtp.EnhancedCode{5, 1, detail}, "not here").
			WantProblem(http.StatusBadRequest, "invalid_request", "email")
	}
	ours := map[string]smtp.EnhancedCode{
		"relay not permitted":                     smtp.NoEnhancedCode,
		"Sender address rejected":                 {5, 1, 0},
		"Domain of sender address does not exist": {5, 1, 8},
		"Relay access denied":                     {5, 7, 1},
	}
	for message, enhanced := range ours {
		refuse(550, enhanced, message).WantProblem(http.StatusServiceUnavailable, "unavailable", "mail")
	}
	s.Stop()
	for message := range ours {
		if !strings.Contains(log.String(), message) {
			t.Errorf("the log lacks %q: %s", message, log.String())
		}
	}
}

func TestARelayOnLocalhostIsSignedInToWithOrWithoutTLS(t *testing.T) {
	t.Parallel()
	for _, withTLS := range []bool{true, false} {
		t.Run(fmt.Sprint("TLS ", withTLS), func(t *testing.T) {
			var relay *signintest.Mail
			s := newSignInServer(t, func(c *apitest.Config) { relay = signintest.NewLocalRelay(t, &c.Node, withTLS) })
			s.mail = relay
			s.signedIn(s.mailed("ana@example.com"))
		})
	}
}

func TestEximTakesACodeFromItsUserAndItsRefusalToRelayIsNotThePlayersFault(t *testing.T) {
	t.Parallel()
	exim := signintest.StartExim(t)
	s := newSignInServer(t, func(c *apitest.Config) { c.Node.Accounts.SMTP = exim.AsUser() })
	s.askCode("ana@example.com").Want(http.StatusAccepted)
	s.signedIn(identities.Credential{Provider: "email", Email: "ana@example.com", Code: exim.Queued().Code()})

	var log lockedBuffer
	stranger := newSignInServer(t, func(c *apitest.Config) {
		c.Node.Accounts.SMTP = exim.AsStranger()
		c.Logger = slog.New(slog.NewTextHandler(&log, nil))
	})
	stranger.askCode("ana@example.com").WantProblem(http.StatusServiceUnavailable, "unavailable", "mail")
	stranger.Stop()
	if !strings.Contains(log.String(), "relay not permitted") {
		t.Errorf("the log is %s", log.String())
	}
}
