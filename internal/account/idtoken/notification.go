package idtoken

import (
	"context"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
)

// Event is what Apple reports of an Apple Account in a server-to-server notification.
type Event struct {
	Type, Subject string
	// At is by Apple's clock.
	At time.Time
}

// VerifyNotification checks a notification's payload like a token, except that it need not have an expiry.
func (v *Verifier) VerifyNotification(ctx context.Context, payload string) (Event, error) {
	refuse := func(format string, args ...any) error {
		return domain.Invalid("payload", "is refused: "+format, args...)
	}
	c, err := v.parse(ctx, payload, refuse)
	if err != nil {
		return Event{}, err
	}
	// Apple sends the event as JSON in a string, and has documented it as an object.
	text, _ := json.Marshal(c.Events) // it came from JSON
	if quoted, ok := c.Events.(string); ok {
		text = []byte(quoted)
	}
	var event struct {
		Type    string `json:"type"`
		Subject string `json:"sub"`
		Time    int64  `json:"event_time"`
	}
	if json.Unmarshal(text, &event) != nil || event.Type == "" || event.Subject == "" || event.Time <= 0 {
		return Event{}, refuse("it has no event with a type, a sub and an event_time")
	}
	return Event{event.Type, event.Subject, eventTime(event.Time)}, nil
}

// eventTime takes milliseconds, as Apple sends, or seconds, as is usual in a JWT.
func eventTime(count int64) time.Time {
	const year1973InMilliseconds = 100_000_000_000
	if count < year1973InMilliseconds {
		return time.Unix(count, 0)
	}
	return time.UnixMilli(count)
}
