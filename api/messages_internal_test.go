package api

import (
	"testing"
	"time"

	"github.com/carteado/carteado/domain"
)

func TestAWaitIsToldAsLongAsItIs(t *testing.T) {
	for wait, want := range map[time.Duration]string{
		0:                              "That was too much at once. Wait a second.",
		14500 * time.Millisecond:       "That was too much at once. Wait 15 seconds.",
		57*time.Minute + 3*time.Second: "That was too often. Try again in 58 minutes.",
	} {
		p := problemOf(&domain.Refusal{Kind: domain.RateLimited, Code: "rate_limited", RetryAfter: wait})
		p.tell(domain.English)
		if p.Message != want {
			t.Errorf("%v is told as %q", wait, p.Message)
		}
	}
}

func TestARefusalOfAnyKindWithAnUnknownCodeHasAMessage(t *testing.T) {
	for kind := range statusOf {
		p := problemOf(kind.Refuse("no_such_rank", "rules.rank: is wrong"))
		english := p
		english.tell(domain.English)
		p.tell("de")
		if p.Message == "" || p.Message == english.Message {
			t.Errorf("status %d is told as %q", p.Status, p.Message)
		}
	}
}
