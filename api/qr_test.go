package api_test

import (
	"bytes"
	"net/http"
	"strings"
	"testing"

	"github.com/skip2/go-qrcode"

	"github.com/carteado/carteado/api/internal/apitest"
)

func TestAnInvitesQRCodeHoldsItsLink(t *testing.T) {
	server := apitest.New(t)
	match := server.Guest("Ana").Create(`{"game": "pesten", "seats": 2}`)

	got := server.Nobody().Get("/v1/invites/" + strings.ToLower(*match.InviteCode) + "/qr").Want(http.StatusOK)
	want, err := qrcode.Encode(*match.InviteURL, qrcode.Medium, -12)
	if err != nil || !bytes.Equal(got.Body, want) {
		t.Errorf("the image is not the code of %s: %v", *match.InviteURL, err)
	}
	server.Nobody().Get("/v1/invites/NOSUCHONE/qr").WantProblem(http.StatusNotFound, "not_found")
}
