// Package gametest checks what every game owes the contract of package domain.
package gametest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

const (
	longestMatch = 100_000 // moves
	watchedMoves = 40      // of each match: watching a move costs as much as playing hundreds
	thoughtMoves = 10      // of a match of bots, which then move as on a busy server
)

// Option tells Conform what a game does on purpose.
type Option func(*options)

type options struct {
	faceUp  []string
	peeks   []string
	noHands bool
}

// FaceUp names the types of event, and the members of the view, that show cards which would otherwise count as
// hidden: a trump that is turned up and drawn last, or a hand that lies open.
func FaceUp(names ...string) Option {
	return func(o *options) { o.faceUp = append(o.faceUp, names...) }
}

// Peek names the types of event that show hidden cards to their own seat, as a challenge does. Showing them to anyone
// else still counts as a leak.
func Peek(eventTypes ...string) Option {
	return func(o *options) { o.peeks = append(o.peeks, eventTypes...) }
}

// NoHands says that no card is ever known to one seat alone. Without it such a game fails, since that is also how a
// game looks that shows every hand to everyone.
func NoHands() Option { return func(o *options) { o.noHands = true } }

// Conform checks what every game owes the contract, in every preset and at every number of seats, and that no hidden
// card leaks. It knows no game's rules, so a game still needs tests of its own for those, and for secrets that come
// from no shuffle, such as a sealed bid.
func Conform(t *testing.T, game domain.Game, opts ...Option) {
	t.Helper()
	var with options
	for _, option := range opts {
		option(&with)
	}
	if err := (domain.Games{game}).Check(); err != nil {
		t.Fatal(err)
	}
	t.Run("it is described", func(t *testing.T) { checkDescription(t, game) })
	t.Run("it refuses what it does not know", func(t *testing.T) { checkRefusals(t, game) })
	about := game.Describe(domain.English)
	for _, preset := range about.Presets {
		t.Run(preset.ID, func(t *testing.T) {
			t.Parallel()
			table := func(seats int) playtest.Options {
				request := domain.Request{Seats: seats, Preset: preset.ID}
				return playtest.Options{Proposal: domain.Proposal{Request: request}, Seed: uint64(seats)}
			}
			for seats := preset.MinSeats; seats <= preset.MaxSeats; seats++ {
				t.Run(fmt.Sprintf("%d seats", seats), func(t *testing.T) {
					checkSetup(t, game, preset, table(seats))
					playFirstEntries(t, game, table(seats))
					playDeadlines(t, game, table(seats))
					playDepartures(t, game, table(seats))
					playUntilEnded(t, game, table(seats))
				})
			}
			for _, seats := range slices.Compact([]int{preset.MinSeats, preset.MaxSeats}) {
				t.Run(fmt.Sprintf("random play at %d seats", seats), func(t *testing.T) {
					playWatched(t, game, table(seats))
					playFromSnapshots(t, game, table(seats))
				})
			}
			t.Run("hidden cards stay hidden", func(t *testing.T) {
				found, err := checkSecrecy(t, game, preset, with)
				if err != nil {
					t.Fatal(err)
				}
				t.Logf("followed %d cards, of which %d were known to one seat alone", found.followed, found.private)
			})
			for _, level := range about.BotLevels {
				t.Run(level.Value+" bots", func(t *testing.T) {
					playBots(t, game, table(preset.MinSeats), level.Value)
				})
			}
			t.Run("an early start and a fork", func(t *testing.T) {
				playEarlyStartAndFork(t, game, table(preset.MaxSeats))
			})
		})
	}
}

// finish plays a match out, and checks every move's turn numbers and the result.
func finish(p *playtest.Play, step func()) {
	p.Helper()
	p.Finish(longestMatch, func() {
		before := p.Match
		step()
		checkTurns(p, before)
	})
	if p.Match.Result.Reason == "" {
		p.Fatalf("the result has no reason")
	}
	for _, seat := range p.Match.Result.Winners {
		if seat < 0 || seat >= len(p.Match.Seats) || p.Match.Seats[seat].Status == domain.SeatResigned {
			p.Fatalf("seat %d wins, and is not in the match", seat)
		}
	}
	if last := p.Log[len(p.Log)-1].Events; last[len(last)-1].Payload.EventType() != "finished" {
		p.Fatalf("events follow the end of the match")
	}
}

func checkTurns(p *playtest.Play, before *domain.Match) {
	p.Helper()
	for seat := range p.Match.Seats {
		was, _ := before.Turn(seat)
		turn, awaited := p.Match.Turn(seat)
		if turn < was {
			p.Fatalf("version %d: the turn of seat %d went back from %d to %d", p.Match.Version, seat, was, turn)
		}
		if awaited && p.Match.Seats[seat].Status == domain.SeatResigned {
			p.Fatalf("version %d: seat %d has left and is awaited", p.Match.Version, seat)
		}
	}
}

func playFirstEntries(t playtest.T, game domain.Game, o playtest.Options) {
	p := playtest.Start(t, game, o)
	finish(p, p.FirstStep)
}

// playDeadlines lets everyone walk away in mid play.
func playDeadlines(t playtest.T, game domain.Game, o playtest.Options) {
	p := playtest.Start(t, game, o)
	finish(p, func() {
		if len(p.Log) < 5*o.Seats {
			p.RandomStep()
			return
		}
		seat := p.Match.WaitingFor()[0]
		was, _ := p.Match.Turn(seat)
		p.Expire(seat)
		if turn, awaited := p.Match.Turn(seat); turn == was && awaited {
			p.Fatalf("version %d: the deadline of seat %d left its turn open", p.Match.Version, seat)
		}
	})
}

// playDepartures has players resign, in and out of turn, until the match ends.
func playDepartures(t playtest.T, game domain.Game, o playtest.Options) {
	p := playtest.Start(t, game, o)
	finish(p, func() {
		if seat := p.Rand.IntN(o.Seats); p.Rand.IntN(4) == 0 && p.Match.Seats[seat].Human() {
			p.Must(seat, `{"type":"resign"}`)
		} else {
			p.RandomStep()
		}
	})
}

// playUntilEnded has a referee end a match after each of its first moves. It must still show.
func playUntilEnded(t playtest.T, game domain.Game, o playtest.Options) {
	p := playtest.Start(t, game, o)
	for ; p.Match.Status == domain.StatusActive && len(p.Log) < watchedMoves; p.RandomStep() {
		ended, _, err := p.Match.Decide(domain.EndMatch())
		p.NoError(err)
		for seat := domain.AllSeats; seat < o.Seats; seat++ {
			p.JSON(ended.State(p.Viewer(seat)))
		}
	}
}

// playWatched plays at random. It looks closely at the first moves, at any move with a new type of event and
// at the last, and then replays the beginning.
func playWatched(t playtest.T, game domain.Game, o playtest.Options) {
	p := playtest.Start(t, game, o)
	w := newWatcher(p)
	finish(p, func() {
		before := p.Match
		p.RandomStep()
		if w.meetsNewEvent() || len(p.Log) < watchedMoves {
			w.watch()
			checkCloneIsIndependent(p, before)
		}
	})
	p.Log = p.Log[:min(len(p.Log), 5*watchedMoves)]
	p.CheckReplay()
}

// checkCloneIsIndependent takes every other road from the position before, which must not touch this one.
func checkCloneIsIndependent(p *playtest.Play, before *domain.Match) {
	p.Helper()
	now := p.Match
	snapshot := p.Everything(now)
	p.Match = before
	p.CheckLegal()
	p.Match = now
	if p.Everything(now) != snapshot {
		p.Fatalf("version %d was changed by commands that were decided on the version before it", now.Version)
	}
}

func playBots(t playtest.T, game domain.Game, o playtest.Options, level string) {
	o.Bots, o.BotLevel = o.Seats-1, level
	p := playtest.Start(t, game, o)
	last := len(p.Log) + thoughtMoves
	finish(p, func() {
		if seat := p.Match.WaitingFor()[0]; len(p.Log) < last {
			p.Think(seat)
		} else {
			p.Bot(seat)
		}
	})
}

func playEarlyStartAndFork(t playtest.T, game domain.Game, o playtest.Options) {
	p := playtest.Lobby(t, game, o)
	for range p.Match.Terms.MinSeats - 1 {
		p.NoError(p.Act(domain.Join("")))
	}
	if p.Match.Status == domain.StatusLobby {
		p.Must(0, `{"type":"start"}`)
	}
	started := p.Match
	p.FirstStep()
	if p.Match.Status != domain.StatusActive { // one move can end a match
		p.Match = started
	}
	p.NoError(p.Act(domain.Fork(p.Match.WaitingFor()[0], domain.Digest{1})))
	finish(p, func() { p.Bot(p.Match.WaitingFor()[0]) })
}
