package api

import (
	"maps"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/api/internal/routes"
	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/host/apps"
	"github.com/carteado/carteado/openapi"
)

type appConfig struct {
	apps.Standing
	Name              string        `json:"name"`
	Notice            string        `json:"notice,omitempty"`
	Features          []string      `json:"features"`
	Languages         []domain.Lang `json:"languages"`
	TermsURL          string        `json:"terms_url,omitempty"`
	TermsVersion      string        `json:"terms_version,omitempty"`
	PrivacyURL        string        `json:"privacy_url,omitempty"`
	SupportURL        string        `json:"support_url,omitempty"`
	AppleWebClientID  string        `json:"apple_web_client_id,omitempty"`
	GoogleWebClientID string        `json:"google_web_client_id,omitempty"`
}

func (h *handlers) GetConfig(c echo.Context, _ openapi.GetConfigParams) error {
	standing, err := h.apps.Standing(appOf(c))
	flags := h.flags
	return answer(c, http.StatusOK, appConfig{
		Standing: standing, Name: flags.Product(), Features: h.features(), Languages: domain.Langs(),
		Notice:   h.notice.In(readerOf(c).With("")),
		TermsURL: h.terms.URL, TermsVersion: h.terms.Version,
		PrivacyURL: flags.PrivacyURL, SupportURL: flags.SupportURL,
		AppleWebClientID: flags.Apple.WebClientID, GoogleWebClientID: flags.Google.WebClientID,
	}, err)
}

func (h *handlers) features() []string {
	features := map[string]bool{"terms_required": h.terms.Required, "word_filter": h.filter != nil}
	features["chat"] = !h.chat.Off
	features["recordings"] = h.recordings.On()
	for _, provider := range h.identities.Providers() {
		features["sign_in_"+provider] = true
	}
	maps.DeleteFunc(features, func(_ string, on bool) bool { return !on })
	return slices.Sorted(maps.Keys(features))
}

func (h *handlers) GetAppleAppLinks(c echo.Context) error {
	return answer(c, http.StatusOK, h.apps.AppleLinks(), nil)
}

func (h *handlers) GetAndroidAppLinks(c echo.Context) error {
	return answer(c, http.StatusOK, h.apps.AndroidLinks(), nil)
}

// checkAppVersion refuses an app that is older than the operator allows.
func (h *handlers) checkAppVersion(c echo.Context, policy routes.Policy) error {
	if app := appOf(c); app.Version != "" && !policy.AnyVersion {
		return h.apps.Check(app)
	}
	return nil
}

func appOf(c echo.Context) apps.Caller {
	header := c.Request().Header
	return apps.Caller{
		App: header.Get("X-App-Id"), Platform: header.Get("X-App-Platform"), Version: header.Get("X-App-Version"),
	}
}
