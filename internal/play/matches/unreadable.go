package matches

import (
	"errors"
	"fmt"

	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
)

// Unreadable is a match that this node cannot replay. It harms no other, so whoever works on many goes on.
type Unreadable struct {
	ID uuid.UUID
	// Cause is not unwrapped: whatever it looks like, it is neither the caller's fault nor an outage.
	Cause error
}

// Newer reports whether another node may well read the match. If not, it is damaged.
func (u *Unreadable) Newer() bool { return errors.Is(u.Cause, domain.ErrNewerRelease) }

// Is lets errors.Is find domain.ErrNewerRelease.
func (u *Unreadable) Is(target error) bool { return target == domain.ErrNewerRelease && u.Newer() }

func (u *Unreadable) Error() string { return fmt.Sprintf("match %s cannot be read: %v", u.ID, u.Cause) }

// IsUnreadable reports whether an error is about one match that cannot be replayed.
func IsUnreadable(err error) bool {
	_, ok := errors.AsType[*Unreadable](err)
	return ok
}

var errRowDisagrees = errors.New("its row does not follow from its events; run `carteado rebuild`")

func (s *Service) unreadable(id uuid.UUID, cause error) error {
	unreadable := &Unreadable{ID: id, Cause: cause}
	s.config.OnUnreadable(unreadable)
	return unreadable
}

// maxAttempts bounds the retries of a read or a command that other nodes' moves keep overtaking.
const maxAttempts = 32

func tooBusy() error {
	return domain.Unavailable.Refuse("unavailable", "the match keeps changing; retry, with the same Idempotency-Key")
}
