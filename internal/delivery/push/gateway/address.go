package gateway

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/carteado/carteado/domain"
)

const (
	production = "production"
	sandbox    = "sandbox"
	byToken    = "token"
	byFID      = "fid"
)

var (
	appID     = regexp.MustCompile(`^[\w.-]{1,155}$`)
	apnsToken = regexp.MustCompile(`^([0-9a-f]{2}){32,100}$`)
	fcmToken  = regexp.MustCompile(`^[\w:.-]{20,}$`)
	fcmFID    = regexp.MustCompile(`^[\w-]{22}$`)
)

// maxToken leaves a token short enough for PostgreSQL to index.
const maxToken = 2048

// Address is where a provider finds one installed app.
type Address struct {
	Provider Provider `json:"provider"`
	App      string   `json:"app_id"`
	// Token is APNs's or FCM's, or a Web Push endpoint.
	Token       string `json:"token"`
	Environment string `json:"environment,omitzero"` // APNs: production or sandbox
	TokenType   string `json:"token_type,omitzero"`  // FCM: token or fid
	Keys        Keys   `json:"keys,omitzero"`        // Web Push
}

// Keys let a browser decrypt what it is sent.
type Keys struct {
	P256DH string `json:"p256dh"`
	Auth   string `json:"auth"`
}

// Check refuses an address that could never be reached, and returns it with one spelling, its defaults,
// and nothing that its provider has no use for.
func (g *Gateway) Check(given Address) (Address, error) {
	checks := map[Provider]func(Address) (Address, error){APNs: checkAPNs, FCM: checkFCM, WebPush: g.web.check}
	check, known := checks[given.Provider]
	given.Token = strings.TrimSpace(given.Token)
	switch {
	case !known:
		return Address{}, domain.NotOneOf("provider", given.Provider, []Provider{APNs, FCM, WebPush})
	case !appID.MatchString(given.App):
		return Address{}, domain.Invalid("app_id",
			"must name the app in 1 to 155 letters, digits, dots, dashes or underscores")
	case given.Token == "" || len(given.Token) > maxToken:
		return Address{}, domain.Invalid("token", "must be 1 to %d bytes long", maxToken)
	case given.Environment != "" && given.Environment != production && given.Environment != sandbox:
		return Address{}, domain.NotOneOf("environment", given.Environment, []string{production, sandbox})
	}
	checked, err := check(given)
	checked.Provider, checked.App = given.Provider, given.App
	return checked, err
}

func checkAPNs(given Address) (Address, error) {
	token := strings.ToLower(given.Token)
	if !apnsToken.MatchString(token) {
		return Address{}, domain.Invalid("token",
			"must be the device token's 32 or more bytes in hexadecimal, with no spaces or brackets")
	}
	return Address{Token: token, Environment: cmp.Or(given.Environment, production)}, nil
}

func checkFCM(given Address) (Address, error) {
	checked := Address{Token: given.Token, TokenType: given.TokenType}
	if checked.TokenType == "" {
		// A registration token is several times as long as an installation id.
		checked.TokenType = byToken
		if fcmFID.MatchString(given.Token) {
			checked.TokenType = byFID
		}
	}
	switch {
	case checked.TokenType != byToken && checked.TokenType != byFID:
		return Address{}, domain.NotOneOf("token_type", given.TokenType, []string{byFID, byToken})
	case checked.TokenType == byFID && !fcmFID.MatchString(given.Token):
		return Address{}, domain.Invalid("token", "must be the Firebase installation id, 22 base64url characters")
	case !fcmToken.MatchString(given.Token):
		return Address{}, domain.Invalid("token",
			"must be the installation id or registration token exactly as Firebase gave it")
	}
	return checked, nil
}
