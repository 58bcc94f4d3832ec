package applegrant

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/golang-jwt/jwt/v5"

	"github.com/carteado/carteado/internal/account/idtoken"
)

const (
	callTimeout    = 5 * time.Second
	maxAnswerBytes = 64 << 10
)

// errInvalidGrant is Apple's word for a code or token that is wrong, used or expired.
var errInvalidGrant = errors.New("invalid_grant")

// Config is the operator's key for Sign in with Apple.
type Config struct {
	URL     string
	TeamID  string
	KeyID   string
	KeyFile string
}

type client struct {
	Config
	key *ecdsa.PrivateKey
	now func() time.Time
}

func newClient(config Config, now func() time.Time) (*client, error) {
	if config.TeamID == "" || config.KeyID == "" || config.KeyFile == "" {
		return nil, errors.New("signing in with Apple needs --apple-team-id, --apple-key-id and --apple-key-file, " +
			"to revoke the grants of deleted accounts")
	}
	pem, err := os.ReadFile(config.KeyFile)
	if err != nil {
		return nil, fmt.Errorf("--apple-key-file: %w", err)
	}
	key, err := jwt.ParseECPrivateKeyFromPEM(pem)
	if err != nil || key.Curve != elliptic.P256() {
		return nil, fmt.Errorf(
			"--apple-key-file: %s holds no P-256 private key; use the .p8 file from Apple as it came", config.KeyFile)
	}
	return &client{config, key, now}, nil
}

// exchange trades an authorization code for a refresh token, and says whose that is.
func (c *client) exchange(
	ctx context.Context, clientID, code, redirectURI string,
) (refreshToken, subject string, err error) {
	form := url.Values{"grant_type": {"authorization_code"}, "code": {code}}
	if redirectURI != "" {
		form.Set("redirect_uri", redirectURI)
	}
	body, err := c.post(ctx, "/auth/token", clientID, form)
	if err != nil {
		return "", "", err
	}
	var answer struct {
		RefreshToken string `json:"refresh_token"`
		IDToken      string `json:"id_token"`
	}
	if json.Unmarshal(body, &answer) != nil || answer.RefreshToken == "" {
		return "", "", errors.New("the answer has no refresh token")
	}
	// It came straight from Apple, so its signature adds nothing.
	var claims jwt.RegisteredClaims
	_, _, err = jwt.NewParser().ParseUnverified(answer.IDToken, &claims)
	return answer.RefreshToken, claims.Subject, err
}

func (c *client) revoke(ctx context.Context, clientID, refreshToken string) error {
	form := url.Values{"token": {refreshToken}, "token_type_hint": {"refresh_token"}}
	_, err := c.post(ctx, "/auth/revoke", clientID, form)
	if errors.Is(err, errInvalidGrant) {
		return nil // it is gone already
	}
	return err
}

func (c *client) post(ctx context.Context, path, clientID string, form url.Values) ([]byte, error) {
	secret, err := c.secret(clientID)
	if err != nil {
		return nil, err
	}
	form.Set("client_id", clientID)
	form.Set("client_secret", secret)
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.URL+path, strings.NewReader(form.Encode()))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	if err != nil || response.StatusCode == http.StatusOK {
		return body, err
	}
	var failure struct {
		Error string `json:"error"`
	}
	_ = json.Unmarshal(body, &failure)
	switch failure.Error { // an outage's page need not be JSON
	case errInvalidGrant.Error():
		return nil, errInvalidGrant
	case "invalid_client":
		return nil, fmt.Errorf(
			"the key is not accepted for %s; check --apple-team-id, --apple-key-id and --apple-key-file", clientID)
	}
	return nil, fmt.Errorf("%s answered %s %q", path, response.Status, failure.Error)
}

func (c *client) secret(clientID string) (string, error) {
	now := c.now()
	token := jwt.NewWithClaims(jwt.SigningMethodES256, jwt.MapClaims{
		"iss": c.TeamID, "sub": clientID, "aud": idtoken.AppleIssuer,
		"iat": now.Unix(), "exp": now.Add(5 * time.Minute).Unix(),
	})
	token.Header["kid"] = c.KeyID
	return token.SignedString(c.key)
}
