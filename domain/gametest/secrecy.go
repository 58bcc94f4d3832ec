package gametest

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

const (
	secretMoves  = 40 // of each match
	leaverMoves  = 4  // of the match that a seat leaves
	probedPlaces = 30 // at the top of each pile, where the cards come into play
	probedPiles  = 4
	smallestPile = 4
	// mostOthers bounds the twins that confirm a suspicion.
	mostOthers = 52
	// enoughToDrop is how many of them it takes to drop one.
	enoughToDrop = 8
)

var (
	errNoShuffle = errors.New("the secrecy check found nothing to inspect: no pile was shuffled with Scribe.Shuffle. " +
		"If the game hides no cards, pass gametest.NoHands()")
	errNoHands = errors.New("the secrecy check found nothing to inspect: no card is known to one seat alone, so " +
		"either every hand is shown to everyone, or there are none. If that is the game, pass gametest.NoHands()")
)

// inspection is what the twins of a game's matches have shown.
type inspection struct {
	options
	followed, private int // cards, and those of them that one seat alone knew
}

// trial is one match that is inspected.
type trial struct {
	seats, moves int
	withLeaver   bool
}

func (t trial) String() string {
	if t.withLeaver {
		return fmt.Sprintf("a table of %d, where seat %d resigns", t.seats, t.seats-1)
	}
	return fmt.Sprint("a table of ", t.seats)
}

// trialsOf has a small table, a larger one, and one that plays on without a seat, which may still be watching.
func trialsOf(preset domain.Preset) []trial {
	trials := []trial{
		{seats: preset.MinSeats, moves: secretMoves},
		{seats: min(preset.MinSeats+1, preset.MaxSeats), moves: secretMoves},
	}
	if seats := min(max(preset.MinSeats+1, 3), preset.MaxSeats); seats >= 3 {
		trials = append(trials, trial{seats: seats, moves: leaverMoves, withLeaver: true})
	}
	return trials
}

// checkSecrecy returns the first leak.
func checkSecrecy(t playtest.T, game domain.Game, preset domain.Preset, with options) (inspection, error) {
	in := inspection{options: with}
	for i, trial := range trialsOf(preset) {
		request := domain.Request{Seats: trial.seats, Preset: preset.ID}
		p := playtest.Start(t, game, playtest.Options{Proposal: domain.Proposal{Request: request}, Seed: uint64(i)})
		if err := in.inspect(p, trial); err != nil {
			return in, fmt.Errorf("at %s: %w", trial, err)
		}
	}
	switch {
	case with.noHands:
		return in, nil
	case in.followed == 0:
		return in, errNoShuffle
	case in.private == 0:
		return in, errNoHands
	}
	return in, nil
}

// probe follows one place of a pile.
type probe struct {
	exchange
	trail []parting
}

func (in *inspection) inspect(p *playtest.Play, trial trial) error {
	o := playOriginal(p, trial, in.options)
	probes := o.probes()
	// From the move on that first deals by an event, the game is known to tell seats their cards in that way.
	dealsFrom := len(o.Log)
	for _, probe := range probes {
		in.followed++
		if slices.ContainsFunc(probe.trail, func(p parting) bool { return onlyOne(p.knows) > 0 || p.isHeldUnseen() }) {
			in.private++
		}
		for _, p := range probe.trail {
			if onlyOne(p.told) > 0 {
				dealsFrom = min(dealsFrom, p.move)
			}
		}
	}
	for _, probe := range probes {
		for viewer := range len(o.Match.Seats) + 1 {
			if err := o.checkView(probe, viewer, dealsFrom); err != nil {
				return err
			}
		}
	}
	// Second, since these take sound views to say who holds a card.
	for _, probe := range probes {
		for viewer := range len(o.Match.Seats) + 1 {
			if err := o.checkEvents(probe, viewer); err != nil {
				return err
			}
		}
	}
	return o.checkPileOrders(probes)
}

func (p parting) isHeldUnseen() bool { return p.holder > 0 && !p.knows[0] }

func playOriginal(p *playtest.Play, trial trial, with options) *original {
	o := &original{Play: p, options: with, trails: map[course][]parting{}}
	o.moments = make([]moment, len(p.Log)-1)
	for moves := 0; p.Match.Status == domain.StatusActive; moves++ {
		o.moments = append(o.moments, o.observe(p.Match, p.Log[len(p.Log)-1]))
		if moves == trial.moves {
			break
		}
		if last := trial.seats - 1; trial.withLeaver && moves == 1 && p.Match.Seats[last].Human() {
			p.Must(last, `{"type":"resign"}`)
		} else {
			p.RandomStep()
		}
	}
	return o
}

// probes exchanges each card near the top of a pile with one near its bottom, which is the last to be seen.
func (o *original) probes() (probes []probe) {
	for _, pile := range o.piles() {
		size := len(pile.shuffle.Cards)
		for place := range size {
			if place >= probedPlaces && place < size-1 {
				continue
			}
			x := pile
			x.place, x.other = place, size-1-o.Rand.IntN(size/4+1)
			if card, other := x.cards(); card != other {
				probes = append(probes, probe{x, o.follow(x, len(o.moments)-1)})
			}
		}
	}
	return probes
}

// piles returns the first shuffles, and learns whether views name their cards.
func (o *original) piles() (piles []exchange) {
	for move, at := range o.moments {
		for _, shuffle := range shufflesOf(o.Log[move]) {
			if shuffle.Pile != "lot" && len(shuffle.Cards) >= smallestPile && len(piles) < probedPiles {
				piles = append(piles, exchange{shuffle: shuffle, move: move})
			}
		}
		for _, pile := range piles {
			o.namesCards = o.namesCards || slices.ContainsFunc(pile.shuffle.Cards, at.names)
		}
	}
	return piles
}

func (at moment) names(card string) bool {
	return slices.ContainsFunc(at.sights, func(s sight) bool { return strings.Contains(s.state, quoted(card)) })
}

// checkView finds a view, a hint or a legal list that gives away a card of which no event has told the viewer.
// A seat may come by its own cards like that, unless the game deals by events.
func (o *original) checkView(probe probe, viewer, dealsFrom int) error {
	first := slices.IndexFunc(probe.trail, func(p parting) bool { return p.sees[viewer] && !p.told[viewer] })
	if first < 0 {
		return nil
	}
	at := probe.trail[first]
	leak := func() error {
		return o.leak(probe, at, viewer, o.whereSeen(at, viewer), "no event has shown it to them",
			"show it in an event, or name the view's member in gametest.FaceUp")
	}
	if viewer == 0 {
		return leak()
	}
	alone := func(p parting) bool { return p.sees[viewer] && !p.told[viewer] && onlyOne(p.knows) == viewer }
	if at.move >= dealsFrom && alone(at) && o.confirms(probe.exchange, at.move, alone) {
		return leak()
	}
	for other := 1; other < len(at.knows); other++ {
		shared := func(p parting) bool { return p.knows[viewer] && !p.told[viewer] && p.knows[other] }
		i := slices.IndexFunc(probe.trail, shared)
		if other != viewer && i >= 0 && o.confirms(probe.exchange, probe.trail[i].move, shared) {
			return leak()
		}
	}
	return nil
}

// confirms reports whether something holds for a card with most others in its place, so that it is not their doing.
func (o *original) confirms(x exchange, move int, holds func(parting) bool) bool {
	var tried, held int
	for p := range o.others(x, move) {
		if p.told[0] {
			continue // the other card is public by now
		}
		tried++
		if holds(p) {
			held++
		}
		if tried == enoughToDrop && 4*held < tried {
			return false
		}
	}
	return tried >= smallestPile-1 && 3*held > 2*tried
}

// others gives the partings at a move of twins that put other cards in a place.
func (o *original) others(x exchange, move int) iter.Seq[parting] {
	return func(yield func(parting) bool) {
		size := len(x.shuffle.Cards)
		for x.other = size - 1; x.other >= 0; x.other -= 1 + (size-1)/mostOthers {
			if card, other := x.cards(); card == other {
				continue
			}
			if trail := o.follow(x, move); len(trail) == move-x.move+1 && !yield(trail[len(trail)-1]) {
				return
			}
		}
	}
}

// checkEvents finds an event that shows a viewer a card which another seat holds, or will draw.
func (o *original) checkEvents(probe probe, viewer int) error {
	first := slices.IndexFunc(probe.trail, func(p parting) bool { return p.knows[viewer] })
	if first < 0 {
		return nil
	}
	at := probe.trail[first]
	if at.named || at.twin.sights[viewer].hushed == o.moments[at.move].sights[viewer].hushed {
		return nil
	}
	holder := at.holder
	if !slices.Contains(at.sees, true) { // it lies in the pile
		if later := slices.IndexFunc(probe.trail[first:], parting.isHeld); later >= 0 {
			holder = probe.trail[first+later].holder
		}
	}
	// A card that was in a hand may be handed over in the open, or laid open for all to keep seeing.
	movedOn := func(p parting) bool { return p.isHeld() && (p.holder != holder || at.sees[0]) }
	if holder == 0 || holder == viewer || slices.ContainsFunc(probe.trail[:first], movedOn) {
		return nil
	}
	if !o.showsWhateverItIs(probe.exchange, at.move, viewer) {
		return nil
	}
	return o.leak(probe, at, viewer, o.whereTold(at, viewer), fmt.Sprintf("it is or will be seat %d's", holder-1),
		"name the event in gametest.FaceUp or gametest.Peek")
}

func (p parting) isHeld() bool { return p.holder > 0 }

// showsWhateverItIs tells a leak from a rule that shows a card only if it is the right one, as in Go Fish.
func (o *original) showsWhateverItIs(x exchange, move, viewer int) bool {
	tried, commonest, alike := 0, 0, map[string]int{}
	for p := range o.others(x, move) {
		shown := p.twin.sights[viewer].hushed
		tried++
		alike[shown]++
		commonest = max(commonest, alike[shown])
		if tried == enoughToDrop && 4*commonest > 3*tried {
			return false
		}
	}
	return tried >= smallestPile && 2*commonest <= tried
}

// checkPileOrders finds an event that shows a spectator most of a pile as it is shuffled.
func (o *original) checkPileOrders(probes []probe) error {
	probed, shown := map[int]int{}, map[int][]probe{}
	for _, probe := range probes {
		number := probe.shuffle.Number
		probed[number]++
		if len(probe.trail) > 0 && probe.trail[0].twin.sights[0].hushed != o.moments[probe.move].sights[0].hushed {
			shown[number] = append(shown[number], probe)
		}
	}
	for _, number := range slices.Sorted(maps.Keys(shown)) {
		if probe := shown[number][0]; 4*len(shown[number]) > 3*probed[number] {
			return o.leak(probe, probe.trail[0], 0, o.whereTold(probe.trail[0], 0), "most of that pile with it",
				"name the event in gametest.FaceUp")
		}
	}
	return nil
}
