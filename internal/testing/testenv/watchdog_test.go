package testenv

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheWatchdogBarksAtSilenceAndNotAtProgressOrABuild(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var barked atomic.Bool
		go watch(t.Context(), silence, func() { barked.Store(true) })
		for range 3 {
			time.Sleep(Patience)
			Progress()
		}
		done := outlast()
		time.Sleep(time.Hour)
		done()
		if barked.Load() {
			t.Fatal("it barked at tests that were getting on")
		}
		time.Sleep(time.Minute)
		if !barked.Load() {
			t.Error("it let a minute of silence pass")
		}
	})
}
