package pushtest

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/golang-jwt/jwt/v5"

	"github.com/carteado/carteado/internal/delivery/push/gateway"
)

var (
	vapidHeader = regexp.MustCompile(`^vapid t=([\w.-]+), ?k=([\w-]+)$`)
	topic       = regexp.MustCompile(`^[\w-]{1,32}$`)
	contact     = regexp.MustCompile(`^(mailto:[^:]+@|https://)`)
)

type browser struct {
	key  *ecdh.PrivateKey
	auth []byte
}

// Browser is the address of a new Web Push subscription.
func (p *Providers) Browser() gateway.Address {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	check(p.Web.t, err)
	b, endpoint := browser{key, random(16)}, p.Web.URL()+"/push/"+rand.Text()
	p.browsers.Store(endpoint, b)
	encode := base64.RawURLEncoding.EncodeToString
	return gateway.Address{
		Provider: gateway.WebPush, App: App, Token: endpoint,
		Keys: gateway.Keys{P256DH: encode(key.PublicKey().Bytes()), Auth: encode(b.auth)},
	}
}

func (p *Providers) startWebPush(t testing.TB) {
	p.Web = newService(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.Web.serve(w, r, http.StatusCreated, p.readWebPush)
	}))
}

func (p *Providers) readWebPush(r *http.Request, body []byte) (Push, error) {
	endpoint := "https://" + r.Host + r.URL.Path
	subscriber, known := p.browsers.Load(endpoint)
	if !known {
		return Push{}, errors.New("no such subscription")
	}
	credential, err := readVAPID(r)
	if err != nil {
		return Push{}, err
	}
	plain, err := subscriber.(browser).decrypt(body)
	if err != nil {
		return Push{}, err
	}
	var payload struct {
		Title string `json:"title"`
		Body  string `json:"body"`
		Lang  string `json:"lang"`
		Tag   string `json:"tag"`
		Badge int    `json:"badge"`
		gateway.Data
	}
	life, badLife := strconv.ParseUint(r.Header.Get("TTL"), 10, 31)
	badPayload := json.Unmarshal(plain, &payload, json.RejectUnknownMembers(true))
	err = firstBroken(
		rule{r.Method == http.MethodPost, "only POST is served"},
		rule{badLife == nil, "TTL is required"},
		rule{topic.MatchString(r.Header.Get("Topic")), "a Topic is at most 32 base64url characters"},
		rule{r.Header.Get("Content-Encoding") == "aes128gcm", "bad Content-Encoding"},
		// Mozilla's service hands Android the body in base64, within the same limit that all have.
		rule{base64.RawURLEncoding.EncodedLen(len(body)) <= 4096, "the payload is too large for Firefox on Android"},
		rule{badPayload == nil, "the payload has an unknown or mistyped member"},
		rule{payload.Tag == r.Header.Get("Topic"), "the browser would collapse by another name than the service"},
	)
	return Push{
		Token: endpoint, Title: payload.Title, Body: payload.Body, Data: payload.Data,
		Collapse: payload.Tag, Badge: payload.Badge,
		Life: time.Duration(life) * time.Second, Credential: credential, Raw: string(plain),
	}, err
}

// readVAPID checks the sender's claim as RFC 8292 says, and returns it: the token and the public key.
func readVAPID(r *http.Request) (string, error) {
	parts := vapidHeader.FindStringSubmatch(r.Header.Get("Authorization"))
	if parts == nil {
		return "", errors.New("no VAPID header")
	}
	var claims jwt.RegisteredClaims
	_, err := jwt.ParseWithClaims(parts[1], &claims, func(*jwt.Token) (any, error) {
		point, _ := base64.RawURLEncoding.DecodeString(parts[2])
		return ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point)
	}, jwt.WithValidMethods([]string{"ES256"}), jwt.WithAudience("https://"+r.Host), jwt.WithExpirationRequired())
	if err != nil {
		return "", fmt.Errorf("VAPID: %w", err)
	}
	return parts[0], firstBroken(
		rule{time.Until(claims.ExpiresAt.Time) <= 24*time.Hour, "VAPID's exp is over 24 hours away"},
		rule{contact.MatchString(claims.Subject), "VAPID's sub is no contact"},
	)
}

// decrypt opens one record as RFC 8291 says, with none of the sender's code.
func (b browser) decrypt(body []byte) ([]byte, error) {
	const saltEnd, keyStart, keyEnd = 16, 21, 86
	if len(body) < keyEnd || body[keyStart-1] != keyEnd-keyStart ||
		int(binary.BigEndian.Uint32(body[saltEnd:])) <= len(body)-keyEnd {
		return nil, errors.New("not one aes128gcm record")
	}
	sender, err := ecdh.P256().NewPublicKey(body[keyStart:keyEnd])
	if err != nil {
		return nil, err
	}
	shared, err1 := b.key.ECDH(sender)
	info := "WebPush: info\x00" + string(b.key.PublicKey().Bytes()) + string(sender.Bytes())
	secret, err2 := hkdf.Key(sha256.New, shared, b.auth, info, 32)
	key, err3 := hkdf.Key(sha256.New, secret, body[:saltEnd], "Content-Encoding: aes128gcm\x00", 16)
	nonce, err4 := hkdf.Key(sha256.New, secret, body[:saltEnd], "Content-Encoding: nonce\x00", 12)
	block, err5 := aes.NewCipher(key)
	if err := errors.Join(err1, err2, err3, err4, err5); err != nil {
		return nil, err
	}
	gcm, err := cipher.NewGCM(block)
	if err != nil {
		return nil, err
	}
	padded, err := gcm.Open(nil, nonce, body[keyEnd:], nil)
	if err != nil {
		return nil, err
	}
	plain, last := bytes.CutSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
	return plain, firstBroken(rule{last, "the record does not end the message"})
}
