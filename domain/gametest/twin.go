package gametest

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

// A twin is a match that is played again with the same commands, and with two cards of one shuffle exchanged.
// Whoever is told anything else in it than in the original can tell where one of those cards lies.

// exchange names two places in a shuffle.
type exchange struct {
	shuffle      *domain.Shuffled
	move         int // that holds the shuffle
	place, other int
}

func (x exchange) cards() (card, other string) {
	return x.shuffle.Cards[x.place], x.shuffle.Cards[x.other]
}

// rigged is a game whose tables make an exchange as its shuffle is recorded, before the rules get the order.
type rigged struct {
	domain.Game
	exchange
}

type riggedTable struct {
	domain.Table
	exchange
}

func (g rigged) Open(setup domain.Setup, seats int) (domain.Table, error) {
	table, err := g.Game.Open(setup, seats)
	return riggedTable{table, g.exchange}, err
}

func (t riggedTable) Clone() domain.Table { return riggedTable{t.Table.Clone(), t.exchange} }

func (t riggedTable) Apply(event domain.Event) {
	if e, ok := event.Payload.(*domain.Shuffled); ok && e.Number == t.shuffle.Number {
		e.Cards[t.other], e.Cards[t.place] = t.cards()
	}
	t.Table.Apply(event)
}

// moment is all that is told of one move.
type moment struct {
	shape  string  // what the rules made of it in public: its events' types and seats, and the turns
	stored string  // its events, but for the shuffles
	sights []sight // a spectator's, and then each seat's
}

type sight struct {
	events string                    // as shown
	hushed string                    // the same without those that are face up on purpose
	own    string                    // the seat's own events as stored, which it may know though they show nothing
	view   map[string]jsontext.Value // without the members that are face up on purpose
	state  string                    // the same as text
	legal  string
}

// original is a match that twins are compared with.
type original struct {
	*playtest.Play
	options
	moments []moment // by move; empty in the lobby
	// namesCards is whether views hold cards by their names in the shuffle, and not as numbers or objects.
	namesCards bool
	trails     map[course][]parting
}

// course is a twin up to a move.
type course struct {
	exchange
	through int
}

func (o *original) observe(m *domain.Match, move domain.Move) (at moment) {
	var shape, stored []any
	own := make([]string, len(m.Seats)+1)
	for _, event := range move.Events {
		shape = append(shape, event.Payload.EventType(), event.Seat)
		if _, shuffles := event.Payload.(*domain.Shuffled); !shuffles {
			stored = append(stored, event.Payload)
		}
		if event.Seat != domain.NoSeat {
			own[event.Seat+1] += o.JSON(event.Payload)
		}
	}
	for seat := domain.NoSeat; seat < len(m.Seats); seat++ {
		at.sights = append(at.sights, o.sightOf(m, move, seat))
		at.sights[seat+1].own = own[seat+1]
		if seat != domain.NoSeat {
			turn, awaited := m.Turn(seat)
			shape = append(shape, turn, awaited)
		}
	}
	at.shape, at.stored = o.JSON(shape), o.JSON(stored)
	return at
}

func (o *original) sightOf(m *domain.Match, move domain.Move, seat int) (s sight) {
	viewer := o.Viewer(seat)
	for _, event := range move.View(viewer) {
		shown := o.JSON(event.Data) + event.Text
		s.events += shown
		if !o.excuses(event, seat) {
			s.hushed += event.Type + " " + shown + "\n"
		}
	}
	s.state, s.legal = o.JSON(m.State(viewer)), o.JSON(m.Legal(seat))
	o.NoError(json.Unmarshal([]byte(s.state), &s.view))
	members := len(s.view)
	maps.DeleteFunc(s.view, func(name string, _ jsontext.Value) bool { return slices.Contains(o.faceUp, name) })
	if len(s.view) < members {
		s.state = o.JSON(s.view)
	}
	return s
}

func (o options) excuses(event domain.EventView, viewer int) bool {
	own := event.Seat != nil && *event.Seat == viewer
	return slices.Contains(o.faceUp, event.Type) || own && slices.Contains(o.peeks, event.Type)
}

// parting is how a twin differs at one move. Its lists are by viewer, a spectator first.
type parting struct {
	move int
	twin moment
	// named is set once a command has named one of the two cards.
	named  bool
	told   []bool // by any event so far
	sees   []bool // in the view or the legal list, now
	knows  []bool // in either way, so far
	holder int    // the viewer whose own card it is, or 0 for nobody
}

// follow plays a twin through a move. It stops where the twin takes another course, as nothing compares after that.
func (o *original) follow(x exchange, through int) (trail []parting) {
	if known, ok := o.trails[course{x, through}]; ok {
		return known
	}
	defer func() { o.trails[course{x, through}] = trail }()
	game := o.Match.Game
	twin := domain.NewMatch(rigged{game, x})
	for _, move := range o.Log[:x.move] {
		o.NoError(twin.Apply(move))
	}
	viewers := len(o.Match.Seats) + 1
	last := parting{told: make([]bool, viewers), knows: make([]bool, viewers)}
	for i := x.move; i <= through; i++ {
		next, move, err := o.redo(twin, o.Records[i], o.Log[i])
		if err != nil {
			last.named = true
			next, move, err = o.redo(twin, exchanged(o.Records[i], x), o.Log[i])
		}
		if err != nil || next.Status != domain.StatusActive || reshufflesApart(move, o.Log[i], x) {
			break
		}
		twin, last.move, last.twin = next, i, o.observe(next, move)
		if last.twin.shape != o.moments[i].shape {
			break
		}
		last = o.compare(last, x)
		trail = append(trail, last)
		if last.told[0] && last.holder == 0 && last.sees[0] {
			break // it lies open, and everyone was told
		}
	}
	return trail
}

func (o *original) redo(
	twin *domain.Match, record domain.Record, move domain.Move,
) (*domain.Match, domain.Move, error) {
	act, err := record.Act(o.Match.Game, move)
	if err != nil {
		return nil, domain.Move{}, err
	}
	return twin.Decide(act)
}

// exchanged makes a command name the card that lies in the same place in the twin.
func exchanged(record domain.Record, x exchange) domain.Record {
	card, other := x.cards()
	swap := strings.NewReplacer(quoted(card), quoted(other), quoted(other), quoted(card))
	record.Command = jsontext.Value(swap.Replace(string(record.Command)))
	return record
}

func quoted(card string) string { return `"` + card + `"` }

// reshufflesApart reports whether a later shuffle has other cards in the twin, and so another order altogether.
func reshufflesApart(twin, first domain.Move, x exchange) bool {
	return !slices.EqualFunc(shufflesOf(twin), shufflesOf(first), func(a, b *domain.Shuffled) bool {
		return a.Number == x.shuffle.Number || slices.Equal(a.Cards, b.Cards)
	})
}

func shufflesOf(move domain.Move) (shuffles []*domain.Shuffled) {
	for _, event := range move.Events {
		if shuffled, ok := event.Payload.(*domain.Shuffled); ok {
			shuffles = append(shuffles, shuffled)
		}
	}
	return shuffles
}

// compare brings a parting up to its move.
func (o *original) compare(p parting, x exchange) parting {
	first := o.moments[p.move]
	p.told, p.knows, p.sees = slices.Clone(p.told), slices.Clone(p.knows), make([]bool, len(p.told))
	p.holder = 0
	for viewer, one := range first.sights {
		other := p.twin.sights[viewer]
		p.told[viewer] = p.told[viewer] || one.events != other.events || one.own != other.own
		p.sees[viewer] = one.state != other.state || one.legal != other.legal
		p.knows[viewer] = p.knows[viewer] || p.told[viewer] || p.sees[viewer]
		if viewer > 0 && p.sees[viewer] && o.holds(viewer, x, first, p.twin) {
			p.holder = viewer
		}
	}
	// An event that shows nothing may still hand a card to a seat.
	if only := onlyOne(p.sees); only > 0 && first.stored != p.twin.stored {
		p.told[only] = true
	}
	return p
}

// holds reports whether the card is in the part of a seat's sight that a spectator lacks.
func (o *original) holds(viewer int, x exchange, first, twin moment) bool {
	if !o.namesCards {
		return first.private(viewer) != twin.private(viewer)
	}
	card, _ := x.cards()
	return first.mentions(viewer, card) > twin.mentions(viewer, card)
}

func (at moment) mentions(viewer int, card string) int {
	inPublic := strings.Count(at.sights[0].state, quoted(card))
	count := strings.Count(at.sights[viewer].state, quoted(card)) - inPublic
	if inPublic == 0 { // a move may well name a card that lies open
		count += strings.Count(at.sights[viewer].legal, quoted(card))
	}
	return count
}

func (at moment) private(viewer int) (text string) {
	view := at.sights[viewer].view
	for _, name := range slices.Sorted(maps.Keys(view)) {
		if name != "hint" && string(view[name]) != string(at.sights[0].view[name]) {
			text += string(view[name])
		}
	}
	return text
}

// onlyOne returns the one viewer of whom something is true, or -1.
func onlyOne(byViewer []bool) int {
	first := slices.Index(byViewer, true)
	if first < 0 || slices.Contains(byViewer[first+1:], true) {
		return -1
	}
	return first
}
