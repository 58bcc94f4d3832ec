package push_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/delivery/push"
	"github.com/carteado/carteado/internal/delivery/push/gateway"
	"github.com/carteado/carteado/internal/delivery/push/pushtest"
)

func TestAPhoneThatSignsInAsSomeoneElseGetsNothingMoreForTheEarlierAccount(t *testing.T) {
	r := newRig(t)
	phone := r.IPhone()
	ana, bo := r.player("Ana").on(phone), r.player("Bo")
	ana.sets(quietAtNoonUTC)
	ana.meets(bo) // this one is queued
	r.settle()
	cas := r.player("Cas").on(phone)
	r.wait(12 * time.Hour)
	ana.meets(bo)
	match := cas.meets(bo)
	if got := r.wantKinds(r.APNs, bus.YourTurn)[0].Data.MatchID; got != match.String() || len(ana.devices()) > 0 {
		t.Errorf("the phone heard of %s, and Ana has %v", got, ana.devices())
	}
}

func TestADeviceGoesWithItsSignInAlone(t *testing.T) {
	r := newRig(t)
	onPhone := r.player("Ana").on(r.IPhone())
	onLaptop := r.signedIn(onPhone.Player).on(r.Browser())
	must(t, r.accounts.EndSession(t.Context(), onPhone.Identity))
	onLaptop.meets(r.player("Bo"))
	r.wantKinds(r.APNs)
	r.wantKinds(r.Web, bus.YourTurn)

	_, err := r.push.Register(t.Context(), onPhone.Identity, "apns", push.Registration{Address: r.IPhone()})
	if domain.CodeOf(err) != "unauthenticated" {
		t.Errorf("an ended sign-in registers with %v", err)
	}
}

func TestOneDeviceTooManyPushesOutTheOldest(t *testing.T) {
	r := newRig(t)
	ana := r.player("Ana")
	for i := range push.MaxDevices + 1 {
		ana.register(fmt.Sprint(i), push.Registration{Address: r.IPhone()})
	}
	if devices := ana.devices(); len(devices) != push.MaxDevices || devices[push.MaxDevices-1].ID != "1" {
		t.Errorf("got %+v", devices)
	}
}

func TestPlayersWhoKeepSwappingPhonesNeverShareOne(t *testing.T) {
	r := newRig(t)
	phones := []gateway.Address{r.IPhone(), r.IPhone()}
	var swapping sync.WaitGroup
	for i := range 4 {
		p := r.player("Ana")
		swapping.Go(func() {
			for round := range 10 {
				phone := push.Registration{Address: phones[(i+round)%2]}
				if _, err := r.push.Register(t.Context(), p.Identity, "phone", phone); err != nil {
					t.Error(err)
				}
			}
		})
	}
	swapping.Wait()
	if got := r.count(`devices`); got < 1 || got > len(phones) {
		t.Errorf("%d devices for %d phones", got, len(phones))
	}
}

func TestEachProviderCleansUpItsDevicesAsItAsks(t *testing.T) {
	r := newRig(t)
	bo := r.player("Bo")
	for _, c := range []struct {
		service *pushtest.Service
		address gateway.Address
		answer  pushtest.Answer
		want    string
	}{
		{r.APNs, r.IPhone(), pushtest.APNsGone(time.Now().Add(time.Hour)), "removed"},
		{r.APNs, r.IPhone(), pushtest.APNsGone(time.Now().Add(-time.Hour)), "active"},
		{r.APNs, r.IPhone(), pushtest.APNsError(403, "InvalidProviderToken"), "active"},
		{r.APNs, r.IPhone(), pushtest.APNsError(400, "BadDeviceToken"), "disabled"},
		{r.FCM, r.Android(), pushtest.FCMError(404, "UNREGISTERED"), "removed"},
		{r.FCM, r.Android(), pushtest.FCMError(400, "INVALID_ARGUMENT"), "active"},
		{r.Web, r.Browser(), pushtest.Answer{Status: 410}, "removed"},
	} {
		c.service.Script(c.answer)
		ana := r.player("Ana").on(c.address)
		ana.meets(bo)
		r.settle()
		got := "removed"
		if devices := ana.devices(); len(devices) > 0 {
			got = devices[0].Status
		}
		if got != c.want {
			t.Errorf("after %d %s the device is %s, want %s", c.answer.Status, c.answer.Body, got, c.want)
		}
	}
}

func TestADisabledDeviceIsLeftAloneUntilItRegistersAgain(t *testing.T) {
	r := newRig(t)
	r.APNs.Script(pushtest.APNsError(400, "BadDeviceToken"))
	phone := r.IPhone()
	ana, bo := r.player("Ana").on(phone), r.player("Bo")
	ana.meets(bo)
	r.settle()
	ana.meets(bo)
	r.settle()
	phone.Environment = "sandbox"
	ana.on(phone).meets(bo)
	if got := r.wantKinds(r.APNs, bus.YourTurn, bus.YourTurn)[1].Route; got != "sandbox" {
		t.Errorf("it went to %s", got)
	}
}

func TestABannedPlayerIsNotNotified(t *testing.T) {
	r := newRig(t)
	ana, bo := r.player("Ana"), r.player("Bo").on(r.IPhone())
	match := ana.meets(bo)
	_, err := r.pool.Exec(t.Context(), `UPDATE players SET banned_at = now() WHERE id = $1`, bo.Player)
	must(t, err)
	ana.plays(match, "3H")
	r.wantKinds(r.APNs)
}
