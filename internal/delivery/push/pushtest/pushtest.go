// Package pushtest stands in for APNs, FCM and a Web Push service on loopback. Each checks what the real one checks,
// and fails the test on a request that the real one would refuse.
package pushtest

import (
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/internal/delivery/push/gateway"
	"github.com/carteado/carteado/internal/testing/testenv"
)

// App is the app that has credentials.
const App = "com.example.cards"

// Push is a notification as a device would get it.
type Push struct {
	Token       string
	Title, Body string
	Data        gateway.Data
	Collapse    string
	Badge       int
	Life        time.Duration
	// Route is "production" or "sandbox" for APNs, and "token" or "fid" for FCM.
	Route string
	// Credential is the provider token, access token or VAPID header that it came with.
	Credential string
	// Raw is the whole payload, decrypted.
	Raw string
}

// Answer is a scripted reply.
type Answer struct {
	Status int
	Header http.Header
	Body   string
	// Hold, if set, keeps the request waiting until it is closed. With no Status, the push is then accepted.
	Hold <-chan struct{}
}

// Service is one stand-in.
type Service struct {
	t        testing.TB
	server   *httptest.Server
	accepted chan Push

	mu       sync.Mutex
	script   []Answer
	requests []Push
}

// Providers is the three stand-ins, with the configuration that leads to them.
type Providers struct {
	APNs, FCM, Web *Service
	Config         gateway.Config

	browsers sync.Map // by endpoint
}

// Start runs the stand-ins until the test ends.
func Start(t testing.TB) *Providers {
	t.Helper()
	dir := t.TempDir()
	p := &Providers{}
	apns, fcm := p.startAPNs(t, dir), p.startFCM(t, dir)
	p.startWebPush(t)
	p.Config = gateway.Config{
		AppsFile: writeJSON(t, dir, "apps.json", map[string]any{App: map[string]any{"apns": apns, "fcm": fcm}}),
		Hosts:    []string{strings.TrimPrefix(p.Web.URL(), "https://")},
		Contact:  "mailto:operator@example.com",
		// All of httptest's servers have the same certificate.
		CAFile: write(t, dir, "ca.pem", pem.EncodeToMemory(
			&pem.Block{Type: "CERTIFICATE", Bytes: p.Web.server.Certificate().Raw})),
	}
	return p
}

func newService(t testing.TB, routes http.Handler) *Service {
	s := &Service{t: t, server: httptest.NewUnstartedServer(routes), accepted: make(chan Push, 1024)}
	s.server.EnableHTTP2 = true
	s.server.StartTLS()
	t.Cleanup(s.Close)
	return s
}

// URL is the stand-in's base URL.
func (s *Service) URL() string { return s.server.URL }

// Close takes the stand-in off the network.
func (s *Service) Close() {
	s.server.CloseClientConnections()
	s.server.Close()
}

// Script sets the replies to the next requests. After them, pushes are accepted again.
func (s *Service) Script(answers ...Answer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.script = answers
}

// Requests lists every well-formed request so far, accepted or not.
func (s *Service) Requests() []Push {
	s.mu.Lock()
	defer s.mu.Unlock()
	return append([]Push(nil), s.requests...)
}

// Next waits for the next accepted push.
func (s *Service) Next() Push {
	s.t.Helper()
	select {
	case push := <-s.accepted:
		return push
	case <-time.After(testenv.Patience):
		s.t.Fatalf("no push came within %s", testenv.Patience)
		return Push{}
	}
}

// serve answers a request that read has checked: from the script, or else with the status of success.
func (s *Service) serve(
	w http.ResponseWriter, r *http.Request, success int, read func(*http.Request, []byte) (Push, error),
) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	push, err := read(r, body)
	if err != nil {
		s.t.Errorf("the provider would refuse %s: %v", r.URL.Path, err)
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	answer := s.record(push)
	if answer.Hold != nil {
		select {
		case <-answer.Hold:
		case <-r.Context().Done():
			return
		}
	}
	if answer.Status == 0 {
		answer.Status = success
		s.accepted <- push
	}
	for name, values := range answer.Header {
		w.Header()[name] = values
	}
	w.WriteHeader(answer.Status)
	_, _ = io.WriteString(w, answer.Body)
}

func (s *Service) record(push Push) (answer Answer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, push)
	if len(s.script) > 0 {
		answer, s.script = s.script[0], s.script[1:]
	}
	return answer
}

func random(size int) []byte {
	bytes := make([]byte, size)
	_, _ = rand.Read(bytes)
	return bytes
}

func privatePEM(t testing.TB, key any) []byte {
	der, err := x509.MarshalPKCS8PrivateKey(key)
	check(t, err)
	return pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})
}

func writeJSON(t testing.TB, dir, name string, value any) string {
	text, err := json.Marshal(value)
	check(t, err)
	return write(t, dir, name, text)
}

func write(t testing.TB, dir, name string, content []byte) string {
	file := filepath.Join(dir, name)
	check(t, os.WriteFile(file, content, 0o600))
	return file
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
