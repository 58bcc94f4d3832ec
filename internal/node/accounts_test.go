package node_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestAWrongSettingStopsTheStartAndIsNamed(t *testing.T) {
	t.Parallel()
	storage := node.Storage{DatabaseURL: testenv.MigratedURL(t)}
	file := func(content string) string {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	const sender, relay = "codes@cards.example", "smtp://127.0.0.1:2525"
	for named, config := range map[string]node.AccountsConfig{
		"--smtp-from":        {SMTP: node.SMTPConfig{URL: relay, From: "Cards\r\nBcc: <a@cards.example>"}},
		"--smtp-url":         {SMTP: node.SMTPConfig{From: sender}},
		"percent-encoded":    {SMTP: node.SMTPConfig{URL: "smtp://user:hunter2/@127.0.0.1", From: sender}},
		"--smtp-ca-file":     {SMTP: node.SMTPConfig{URL: relay, From: sender, CAFile: file("nothing")}},
		"--apple-team-id":    {Apple: node.AppleConfig{ClientIDs: []string{"app"}}},
		"--apple-client-ids": {Apple: node.AppleConfig{TeamID: "T", KeyID: "K", KeyFile: file("nothing")}},
		"P-256": {Apple: node.AppleConfig{
			ClientIDs: []string{"app"}, TeamID: "T", KeyID: "K", KeyFile: file("nothing"),
		}},
		"--name":                   {Name: "Cards\r\nBcc: a@cards.example"},
		"1 to 50 characters":       {Name: strings.Repeat("é", 51)},
		"--terms-url":              {RequireTerms: true},
		"--support-url":            {SupportURL: "javascript:alert(1)"},
		"--min-app-version":        {MinAppVersion: "new"},
		"min_versoin":              {AppsFile: file(`{"app": {"ios": {"min_versoin": "1"}}}`)},
		"ios.min_version":          {AppsFile: file(`{"app": {"ios": {"min_version": "one"}}}`)},
		"ios.team_id":              {AppsFile: file(`{"app": {"ios": {"team_id": "team"}}}`)},
		"sha256_cert_fingerprints": {AppsFile: file(`{"app": {"android": {"sha256_cert_fingerprints": ["AB:CD"]}}}`)},
	} {
		n, err := node.Open(t.Context(), node.Config{Storage: storage, Accounts: config}, testenv.Logger(t))
		if err == nil {
			n.Close()
		}
		if err == nil || !strings.Contains(err.Error(), named) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want an error that names %s and no password", err, named)
		}
	}
}
