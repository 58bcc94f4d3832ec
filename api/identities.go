package api

import (
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/account/mailcode"
	"github.com/carteado/carteado/openapi"
)

func (h *handlers) SendEmailCode(c echo.Context) error {
	var body openapi.EmailCodeRequest
	if err := bind(c, &body); err != nil {
		return err
	}
	requestOf(c).share.endTurn() // the rest is a wait for the mail server
	digits, err := h.identities.SendCode(contextOf(c), body.Email, readerOf(c).With(""))
	sent := openapi.EmailCodeSent{ExpiresIn: int(mailcode.Life.Seconds()), Digits: digits}
	return answer(c, http.StatusAccepted, sent, err)
}

func (h *handlers) SignInWithIdentity(c echo.Context) error {
	var request identities.SignInRequest
	if err := bind(c, &request); err != nil {
		return err
	}
	requestOf(c).share.endTurn() // the rest may be a wait for Apple or Google
	signIn, err := h.identities.SignIn(contextOf(c), request, c.Request().UserAgent())
	return answer(c, http.StatusOK, signIn, err)
}

func (h *handlers) ReceiveAppleNotification(c echo.Context) error {
	// Not bind, which would refuse a member that Apple adds one day.
	var body openapi.AppleNotification
	if json.Unmarshal(requestOf(c).body, &body) != nil {
		return domain.Invalid("body", `must be Apple's {"payload": "..."}`)
	}
	err := h.identities.HearFromApple(contextOf(c), body.Payload)
	return answer(c, http.StatusOK, struct{}{}, err) // Apple takes only 200 for success
}

func (h *handlers) ListIdentities(c echo.Context) error {
	all, err := h.identities.List(contextOf(c), playerOf(c))
	return answer(c, http.StatusOK, list[identities.Identity]{Items: all}, err)
}

func (h *handlers) LinkIdentity(c echo.Context) error {
	var credential identities.Credential
	if err := bind(c, &credential); err != nil {
		return err
	}
	identity, err := h.identities.Link(contextOf(c), playerOf(c), credential)
	return answer(c, http.StatusOK, identity, err)
}

func (h *handlers) UnlinkIdentity(c echo.Context, provider string) error {
	return noContent(c, h.identities.Unlink(contextOf(c), playerOf(c), provider))
}
