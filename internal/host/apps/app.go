package apps

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

var teamID = regexp.MustCompile(`^[A-Z0-9]{10}$`)

// app is one entry of the apps file.
type app struct {
	IOS     *iosApp     `json:"ios"`
	Android *androidApp `json:"android"`
}

type release struct {
	MinVersion string `json:"min_version"`
	StoreURL   string `json:"store_url"`
}

type iosApp struct {
	release
	TeamID   string   `json:"team_id"`
	BundleID string   `json:"bundle_id"`
	Paths    []string `json:"paths"`
}

type androidApp struct {
	release
	Package      string   `json:"package"`
	Fingerprints []string `json:"sha256_cert_fingerprints"`
}

// tidy checks an entry and fills in its defaults.
func (a app) tidy(id string) error {
	if a.IOS == nil && a.Android == nil {
		return errors.New("give it ios or android, or leave it out")
	}
	if a.IOS != nil {
		if err := a.IOS.tidy(id); err != nil {
			return fmt.Errorf("ios.%w", err)
		}
	}
	if a.Android != nil {
		if err := a.Android.tidy(id); err != nil {
			return fmt.Errorf("android.%w", err)
		}
	}
	return nil
}

func (a *iosApp) tidy(id string) error {
	a.BundleID = cmp.Or(a.BundleID, id)
	if len(a.Paths) == 0 {
		a.Paths = []string{"/join/*"}
	}
	if a.TeamID != "" && !teamID.MatchString(a.TeamID) {
		return errors.New("team_id must be the team's 10 capitals and digits")
	}
	if slices.ContainsFunc(a.Paths, func(path string) bool { return !strings.HasPrefix(path, "/") }) {
		return errors.New("paths must each begin with a slash, as /join/* does")
	}
	return a.check()
}

// tidy takes a fingerprint in either case, with or without colons. Android takes one form only.
func (a *androidApp) tidy(id string) error {
	a.Package = cmp.Or(a.Package, id)
	for i, fingerprint := range a.Fingerprints {
		digest, err := hex.DecodeString(strings.ReplaceAll(strings.TrimSpace(fingerprint), ":", ""))
		if err != nil || len(digest) != 32 {
			return fmt.Errorf("sha256_cert_fingerprints: %q is not 32 bytes in hexadecimal; "+
				"copy the SHA-256 one, not the SHA-1", fingerprint)
		}
		a.Fingerprints[i] = strings.ReplaceAll(fmt.Sprintf("% X", digest), " ", ":")
	}
	return a.check()
}

func (r release) check() error {
	if _, ok := parseVersion(r.MinVersion); r.MinVersion != "" && !ok {
		return fmt.Errorf("min_version %q is no version; write it as 1.4.2", r.MinVersion)
	}
	return CheckLink("store_url", r.StoreURL)
}

// CheckLink refuses a setting that an app could not open as a link. An empty one passes.
func CheckLink(setting, link string) error {
	u, err := url.Parse(link)
	if link == "" || err == nil && (isWebLink(u) || isMailLink(u)) {
		return nil
	}
	return fmt.Errorf("%s %q is no link; write it as https://cards.example/page or mailto:help@cards.example",
		setting, link)
}

func isWebLink(u *url.URL) bool { return (u.Scheme == "https" || u.Scheme == "http") && u.Host != "" }

func isMailLink(u *url.URL) bool { return u.Scheme == "mailto" && u.Opaque != "" }
