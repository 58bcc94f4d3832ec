package gateway

import (
	"crypto/tls"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json"
)

// app is one entry of the apps file.
type app struct {
	APNs *apnsConfig `json:"apns"`
	FCM  *fcmConfig  `json:"fcm"`
}

func loadApps(file string, trust *tls.Config) (map[credential]sender, error) {
	if file == "" {
		return nil, nil
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var apps map[string]app
	if err := json.Unmarshal(text, &apps, json.RejectUnknownMembers(true)); err != nil {
		return nil, fmt.Errorf(`%s must look like {"APP_ID": {"apns": {...}, "fcm": {...}}} (%w); see docs/push.md`,
			file, err)
	}
	senders := map[credential]sender{}
	for id, a := range apps {
		if !appID.MatchString(id) {
			return nil, fmt.Errorf("app %q: an app's id is made of letters, digits, dots, dashes and underscores", id)
		}
		if a.APNs == nil && a.FCM == nil {
			return nil, fmt.Errorf("app %q: give it apns or fcm, or leave it out; Web Push needs no entry", id)
		}
		if a.APNs != nil {
			senders[credential{APNs, id}], err = newAPNs(*a.APNs, id, filepath.Dir(file), trust)
			if err != nil {
				return nil, fmt.Errorf("app %q: apns.%w", id, err)
			}
		}
		if a.FCM != nil {
			senders[credential{FCM, id}], err = newFCM(*a.FCM, filepath.Dir(file), trust)
			if err != nil {
				return nil, fmt.Errorf("app %q: fcm.%w", id, err)
			}
		}
	}
	return senders, nil
}

// readSecret reads a file that the apps file names, relative to its own folder.
func readSecret(field, dir, file string) ([]byte, error) {
	if file == "" {
		return nil, fmt.Errorf("%s is required", field)
	}
	if !filepath.IsAbs(file) {
		file = filepath.Join(dir, file)
	}
	secret, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", field, err)
	}
	return secret, nil
}

func baseURL(field, text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.Scheme != "https" && u.Scheme != "http" {
		return "", fmt.Errorf("%s must be a URL such as https://HOST, not %q", field, text)
	}
	return strings.TrimSuffix(text, "/"), nil
}
