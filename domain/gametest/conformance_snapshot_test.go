package gametest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/pesten"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// sharing counts its events in a slice that Apply replaces, Clone shares, and Restore fills in place.
type sharing struct{ pesten.Game }

type sharingTable struct {
	domain.Table
	count []byte
}

func (g sharing) Open(setup domain.Setup, seats int) (domain.Table, error) {
	table, err := g.Game.Open(setup, seats)
	return &sharingTable{table, []byte{0}}, err
}

func (t *sharingTable) Clone() domain.Table { return &sharingTable{t.Table.Clone(), t.count} }

func (t *sharingTable) Apply(event domain.Event) {
	t.Table.Apply(event)
	t.count = []byte{t.count[0] + 1}
}

func (t *sharingTable) Snapshot() []byte {
	return append([]byte{t.count[0]}, t.Table.(domain.Snapshotter).Snapshot()...)
}

func (t *sharingTable) Restore(snapshot []byte) error {
	t.count[0] = snapshot[0]
	return t.Table.(domain.Snapshotter).Restore(snapshot[1:])
}

// panicking is a test whose failure can be recovered.
type panicking struct{ *testing.T }

func (panicking) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

func TestARestoreThatWritesIntoOtherMatchesIsFound(t *testing.T) {
	defer func() {
		if failure := fmt.Sprint(recover()); !strings.Contains(failure, "must replace what Clone shares") {
			t.Errorf("got %s", failure)
		}
	}()
	twoSeats := playtest.Options{Proposal: domain.Proposal{Request: domain.Request{Seats: 2}}}
	playFromSnapshots(panicking{t}, sharing{}, twoSeats)
}
