package matches

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// Position returns how far the match has come.
func (r *Reading) Position() eventstore.Position { return r.snap.position() }

// PositionAt returns the place of a version in this history.
func (r *Reading) PositionAt(version int) eventstore.Position {
	return eventstore.Position{Version: version, Head: r.snap.log[r.snap.moveAt(version)].head}
}

// Holds reports whether an earlier position is part of this history. After a restore, it may not be.
func (r *Reading) Holds(p eventstore.Position) bool {
	index := r.snap.moveAt(p.Version)
	return index < len(r.snap.log) && (p.Head == 0 || r.snap.log[index].head == p.Head)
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
