package matches

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// Position returns how far the match has come.
func (r *Reading) Position() eventstore.Position { return r.state.position() }

// IsAt reports whether a position is the latest one.
func (r *Reading) IsAt(p eventstore.Position) bool {
	return p.Version == r.state.match.Version && (p.Head == 0 || p.Head == r.state.head)
}

// PositionAt returns the place in this history of a version that it has reached.
func (r *Reading) PositionAt(ctx context.Context, version int) (eventstore.Position, error) {
	if err := r.reach(ctx, version); err != nil {
		return eventstore.Position{}, err
	}
	return eventstore.Position{Version: version, Head: r.state.headAt(version)}, nil
}

// Holds reports whether an earlier position is part of this history. After a restore, it may not be.
func (r *Reading) Holds(ctx context.Context, p eventstore.Position) (bool, error) {
	if reached := p.Version <= r.state.match.Version; !reached || p.Head == 0 {
		return reached, nil
	}
	ours, err := r.PositionAt(ctx, p.Version)
	return ours == p, err
}

// FormatPosition writes a position for a caller to resume from: its version, a dot, and which history it is in.
func FormatPosition(p eventstore.Position) string {
	return strconv.Itoa(p.Version) + "." + strconv.FormatInt(int64(p.Head), 36)
}

// ParsePosition reads a position back, or a bare version, which fits any history.
func ParsePosition(field, text string) (eventstore.Position, error) {
	number, history, _ := strings.Cut(text, ".")
	version, badVersion := strconv.Atoi(number)
	head, badHead := strconv.ParseInt(cmp.Or(history, "0"), 36, 64)
	if badVersion != nil || badHead != nil || version < 0 {
		return eventstore.Position{}, domain.Invalid(field, "is not one that this server gave")
	}
	return eventstore.Position{Version: version, Head: eventstore.Head(head)}, nil
}
