package api_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/account/mailcode"
	"github.com/carteado/carteado/internal/testing/signintest"
	"github.com/carteado/carteado/openapi"
)

func TestACodeComesInThePlayersLanguageAndTypingIsForgiven(t *testing.T) {
	t.Parallel()
	var mail *signintest.Mail
	s := newSignInServer(t, func(c *apitest.Config) { mail = signintest.NewMail(t, &c.Node, "smtps") })
	s.Nobody().Post("/v1/auth/email-code", `{"email": " Ana+Cards@Müller.example "}`, "Accept-Language", "pt-BR").
		Want(http.StatusAccepted)
	message := mail.Last("ana+cards@xn--mller-kva.example")
	code := message.Code()
	if message.Subject != code+" é o seu código para Cards" || !strings.Contains(message.Body, "10 minutos") ||
		message.Header.Get("Date") == "" {
		t.Fatalf("the mail is %+v", mail.Received())
	}
	typed := " " + code[:4] + " - " + code[4:] + "\n"
	s.signedIn(identities.Credential{Provider: "email", Email: "ANA+cards@müller.example", Code: typed})
}

func TestACodeExpiresAndWorksOnceAndForItsAddressOnly(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	wantWrong := func(c identities.Credential) {
		t.Helper()
		s.signIn(c).WantProblem(http.StatusUnprocessableEntity, "wrong_code")
	}
	late := s.mailed("ana@example.com")
	s.Advance(mailcode.Life)
	wantWrong(late)

	first, second := s.mailed("ana@example.com"), s.mailed("ana@example.com")
	s.mailed("bob@example.com")
	wantWrong(identities.Credential{Provider: "email", Email: "bob@example.com", Code: first.Code})
	_, statuses := atOnce(6, func(int) *apitest.Response { return s.signIn(first) })
	same(t, "one code, sent six times at once", statuses,
		map[int]int{http.StatusOK: 1, http.StatusUnprocessableEntity: 5})
	wantWrong(second)
}

func TestACodeAllowsFiveGuessesAndAnAddressFiveShortCodesAnHour(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	afterGuesses := func(guesses int) *apitest.Response {
		right := s.mailed("ana@example.com")
		wrong := right
		wrong.Code = string(right.Code[0]^1) + right.Code[1:]
		atOnce(guesses, func(int) *apitest.Response { return s.signIn(wrong) })
		wrong.Code = "123" // a slip that is no guess
		s.signIn(wrong).WantProblem(http.StatusBadRequest, "invalid_request", "8 digits")
		return s.signIn(right)
	}
	afterGuesses(4).Want(http.StatusOK)
	afterGuesses(5).WantProblem(http.StatusUnprocessableEntity, "wrong_code")
	for range 3 {
		s.mailed("ana@example.com")
	}
	sixth := apitest.As[openapi.EmailCodeSent](s.askCode("ANA@example.com"), http.StatusAccepted)
	same(t, "the sixth code's digits", sixth.Digits, 16)
	s.Advance(time.Hour)
	nextHour := s.mailed("ana@example.com")
	same(t, "the digits an hour later", len(nextHour.Code), 8)
	s.signedIn(nextHour)
	if err := s.Identities.Sweep(t.Context()); err != nil || s.Count(`SELECT count(*) FROM mail_codes`) != 1 {
		t.Errorf("old codes were not swept: %v", err)
	}
}

func TestNothingTellsWhetherAnAddressHasAnAccount(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	s.signedIn(s.mailed("ana@example.com"))
	var seen [2][]byte
	for i, address := range []string{"ana@example.com", "bob@example.com"} {
		wrong := identities.Credential{Provider: "email", Email: address, Code: "00000000"}
		guess := map[string]any{"credential": wrong, "existing_only": true}
		asked, guessed := s.askCode(address), s.Nobody().Post("/v1/auth/sign-in", guess, "X-Request-Id", "same")
		message := s.mail.Last(address)
		wording := strings.ReplaceAll(message.Subject+message.Body, message.Code(), "")
		seen[i] = bytes.Join([][]byte{asked.Body, guessed.Body, []byte(wording)}, nil)
	}
	if !bytes.Equal(seen[0], seen[1]) {
		t.Errorf("with an account:\n%s\nwithout:\n%s", seen[0], seen[1])
	}
}

func TestOnlyOnePlainAddressReachesTheMailServer(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	for _, address := range []string{
		"", "ana", "ana@", "@example.com", "ana@example", "ana@@example.com", "a..b@example.com", "josé@example.com",
		"ana@example.com\r\nBcc: bob@example.com", "ana\n@example.com", "ana@exam\rple.com", "ana@example.com\u2028x",
		"ana@example.com, bob@example.com", "Ana <ana@example.com>", `"a b"@example.com`,
		strings.Repeat("a", 250) + "@example.com",
		signintest.NoSuchMailbox,
	} {
		s.askCode(address).WantProblem(http.StatusBadRequest, "invalid_request", "email")
	}
	if received := s.mail.Received(); len(received) > 0 {
		t.Errorf("these were sent: %+v", received)
	}
	s.signedIn(s.mailed("o'brien_1@mail.example.com"))
}

func TestNoCodeGoesToAMailServerThatCannotProveItself(t *testing.T) {
	t.Parallel()
	var mail *signintest.Mail
	s := newSignInServer(t, func(c *apitest.Config) {
		mail, c.Node.Accounts.SMTP.CAFile = signintest.NewMail(t, &c.Node, "smtps"), ""
	})
	s.askCode("ana@example.com").WantProblem(http.StatusServiceUnavailable, "unavailable")
	if received := mail.Received(); len(received) > 0 {
		t.Errorf("these were sent: %+v", received)
	}
}

func TestAFailedMailIsLoggedWithoutItsAddress(t *testing.T) {
	t.Parallel()
	var log lockedBuffer
	s := newSignInServer(t, func(c *apitest.Config) { c.Logger = slog.New(slog.NewTextHandler(&log, nil)) })
	s.mail.Down.Store(true)
	s.askCode("ana@example.com").Want(http.StatusServiceUnavailable)
	s.Stop()
	if text := log.String(); !strings.Contains(text, "try again later") || strings.Contains(text, "ana@") {
		t.Errorf("the log is %s", text)
	}
}

func TestAStrangerWhoUsesUpCodesAndGuessesNeitherLocksTheOwnerOutNorFloodsThem(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	const address = "ana@example.com"
	pester := func() {
		for range 6 {
			s.askCode(address).Want(http.StatusAccepted)
		}
		for _, guess := range slices.Repeat([]string{"00000000", "0000000000000000"}, 6) {
			s.signIn(identities.Credential{Provider: "email", Email: address, Code: guess}).
				WantProblem(http.StatusUnprocessableEntity, "wrong_code")
		}
	}
	for range 11 {
		pester()
		s.Advance(5 * time.Minute)
	}
	same(t, "mails in the stranger's hour", len(s.mail.Received()), 11)

	owners := s.mailed(address)
	same(t, "mails, with a recent one in the inbox", len(s.mail.Received()), 11)
	s.Advance(mailcode.Life - time.Minute)
	pester()
	s.signedIn(owners)
	s.signIn(owners).WantProblem(http.StatusUnprocessableEntity, "wrong_code")

	secondPhone := s.mailed(address)
	s.Advance(2 * mailcode.Life)
	same(t, "the digits for a second phone", len(secondPhone.Code), 16)
	s.signIn(secondPhone).WantProblem(http.StatusUnprocessableEntity, "wrong_code")
}

func TestAClassThatAsksAtOnceGetsInThroughAMailServerWithFewConnections(t *testing.T) {
	t.Parallel()
	s := newSignInServer(t)
	pupil := func(i int) string { return fmt.Sprintf("pupil%d@school.example", i) }
	_, asked := atOnce(40, func(i int) *apitest.Response { return s.askCode(pupil(i)) })
	same(t, "asking", asked, map[int]int{http.StatusAccepted: 40})
	_, signedIn := atOnce(40, func(i int) *apitest.Response {
		return s.signIn(identities.Credential{Provider: "email", Email: pupil(i), Code: s.mail.Last(pupil(i)).Code()})
	})
	same(t, "signing in", signedIn, map[int]int{http.StatusOK: 40})
}
