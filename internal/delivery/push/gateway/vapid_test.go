package gateway

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAVAPIDTokenServesOneHostForHoursAndIsRenewedBeforeItExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newVAPIDClient(nil)
		want := func(host, fresh, token string) {
			t.Helper()
			if got := c.current(host, fresh); got != token {
				t.Errorf("%s got the token %q, want %q", host, got, token)
			}
		}
		want("a.test", "first", "first")
		want("b.test", "other", "other")
		time.Sleep(time.Hour) // on the bubble's clock
		want("a.test", "second", "first")
		time.Sleep(vapidLife - 2*time.Hour)
		want("a.test", "third", "third")
		if len(c.byHost) != 1 {
			t.Errorf("stale tokens are kept: %v", c.byHost)
		}
	})
}
