// Package apps knows the operator's apps: which of their versions may still call, and which links open them.
package apps

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
)

// Catalog is the apps, by their app_id.
type Catalog struct {
	minVersion string
	apps       map[string]app
}

// Load reads the apps file, if there is one. The minimum version is for the apps that name none.
func Load(file, minVersion string) (*Catalog, error) {
	c := &Catalog{minVersion: cmp.Or(minVersion, "0")}
	if _, ok := parseVersion(c.minVersion); !ok {
		return nil, fmt.Errorf("--min-app-version %q is no version; write it as 1.4.2", minVersion)
	}
	if file == "" {
		return c, nil
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("--apps: %w", err)
	}
	if err := json.Unmarshal(domain.TrimBOM(text), &c.apps, json.RejectUnknownMembers(true)); err != nil {
		const shape = `{"APP_ID": {"ios": {...}, "android": {...}}}`
		return nil, fmt.Errorf("--apps: %s must look like %s (%w); see docs/shipping.md", file, shape, err)
	}
	for _, id := range c.ids() {
		if err := c.apps[id].tidy(id); err != nil {
			return nil, fmt.Errorf("--apps: app %q: %w", id, err)
		}
	}
	return c, nil
}

func (c *Catalog) ids() []string { return slices.Sorted(maps.Keys(c.apps)) }

// Caller is what a request's headers say of the app that sent it. Any part may be empty.
type Caller struct{ App, Platform, Version string }

// Standing is how a caller's version compares with what the operator asks of it.
type Standing struct {
	MinVersion      string `json:"min_app_version"`
	UpgradeRequired bool   `json:"upgrade_required"`
	StoreURL        string `json:"store_url,omitempty"`
}

// Standing compares a caller's version with the minimum for its app and platform.
func (c *Catalog) Standing(caller Caller) (Standing, error) {
	release := c.releaseOf(caller)
	standing := Standing{MinVersion: cmp.Or(release.MinVersion, c.minVersion), StoreURL: release.StoreURL}
	if caller.Version == "" {
		return standing, nil
	}
	have, ok := parseVersion(caller.Version)
	if !ok {
		return standing, domain.Invalid("X-App-Version", "%s is no version; write it as 1.4.2",
			domain.Quote(caller.Version))
	}
	least, _ := parseVersion(standing.MinVersion) // Load checked it
	standing.UpgradeRequired = have.before(least)
	return standing, nil
}

// Check refuses a caller whose version is below its minimum.
func (c *Catalog) Check(caller Caller) error {
	standing, err := c.Standing(caller)
	if err != nil || !standing.UpgradeRequired {
		return err
	}
	return domain.Outdated.Refuse("upgrade_required", "this app's version is too old; install %s or later from %s",
		standing.MinVersion, cmp.Or(standing.StoreURL, "its store"))
}

func (c *Catalog) releaseOf(caller Caller) release {
	if caller.App == "" && len(c.apps) == 1 {
		caller.App = c.ids()[0]
	}
	switch a := c.apps[caller.App]; {
	case a.IOS != nil && strings.EqualFold(caller.Platform, "ios"):
		return a.IOS.release
	case a.Android != nil && strings.EqualFold(caller.Platform, "android"):
		return a.Android.release
	}
	return release{}
}
