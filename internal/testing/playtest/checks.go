package playtest

import (
	"fmt"
	"slices"

	"github.com/carteado/carteado/domain"
)

// CheckAwaited fails unless an active match awaits someone, and every awaited seat has a move.
func (p *Play) CheckAwaited() {
	p.Helper()
	waiting := p.Match.WaitingFor()
	if p.Match.Status == domain.StatusActive && len(waiting) == 0 {
		p.Fatalf("version %d: the match is active and awaits nobody", p.Match.Version)
	}
	for _, seat := range waiting {
		if len(p.Match.Legal(seat)) == 0 {
			p.Fatalf("version %d: seat %d is awaited and has no legal move", p.Match.Version, seat)
		}
	}
}

// CheckLegal fails unless every entry of every seat's legal list is accepted, and leaves the match alone.
func (p *Play) CheckLegal() {
	p.Helper()
	before := p.Everything(p.Match)
	for seat := range p.Match.Seats {
		for _, entry := range p.Match.Legal(seat) {
			if posted := p.filled(entry); p.Accepts(seat, posted) != nil {
				p.Fatalf("version %d: seat %d: legal %s: %v", p.Match.Version, seat, posted, p.Accepts(seat, posted))
			}
		}
	}
	if after := p.Everything(p.Match); after != before {
		p.Fatalf("deciding changed the match that it was decided on:\n%s\n%s", before, after)
	}
}

// Accepts decides a command in JSON and throws the outcome away.
func (p *Play) Accepts(seat int, command string) error {
	parsed, err := domain.ParseCommand(p.Match.Game, []byte(command))
	if err != nil {
		return err
	}
	act := domain.Act{By: domain.ByPlayer, Seat: seat, Command: parsed, At: p.Now}
	if p.Match.Seats[seat].BotLevel != "" {
		act.By = domain.ByBot
	}
	_, _, err = p.Match.Decide(act)
	return err
}

// CheckReplay fails unless, at every move, the stored events replay to the state that deciding the stored
// command again gives, and that command gives the same events.
func (p *Play) CheckReplay() {
	p.Helper()
	game := p.Match.Game
	replayed, decided := domain.NewMatch(game), domain.NewMatch(game)
	for i, move := range p.Log {
		stored := p.ThroughJSON(move)
		p.NoError(replayed.Apply(stored))
		act, err := p.Records[i].Act(game, stored)
		p.NoError(err)
		var again domain.Move
		decided, again, err = decided.Decide(act)
		p.NoError(err)
		if want, got := p.JSON(move), p.JSON(again); got != want {
			p.Fatalf("version %d was decided again into other events:\n%s\n%s", move.Version(), want, got)
		}
		if want, got := p.Everything(decided), p.Everything(replayed); got != want {
			p.Fatalf("version %d replays to another state:\n%s\n%s", move.Version(), want, got)
		}
	}
}

// ThroughJSON returns a move as it would be read back from the store.
func (p *Play) ThroughJSON(move domain.Move) domain.Move {
	move.Events = slices.Clone(move.Events)
	for i, event := range move.Events {
		data, err := domain.WritePayload(p.Match.Game, event.Payload)
		p.NoError(err)
		payload, err := domain.ReadPayload(p.Match.Game, event.Payload.EventType(), data)
		p.NoError(err)
		move.Events[i].Payload = payload
	}
	return move
}

// Everything returns all that can be told of a state, to compare it with another.
func (p *Play) Everything(m *domain.Match) string {
	all := []any{m.Status, m.Host, fmt.Sprint(m.Seats), m.Result, m.WaitingFor(), m.State(p.Viewer(domain.AllSeats))}
	for seat := range m.Seats {
		all = append(all, m.Legal(seat))
	}
	return p.JSON(all)
}

// RandomStep makes one move: mostly a random legal one, at times a bot's, a deadline or a departure.
func (p *Play) RandomStep() {
	p.Helper()
	waiting := p.Match.WaitingFor()
	seat, other := waiting[p.Rand.IntN(len(waiting))], p.Rand.IntN(len(p.Match.Seats))
	switch roll := p.Rand.IntN(400); {
	case roll < 1 && p.Match.Seats[other].Human():
		p.Must(other, `{"type":"resign"}`)
	case roll < 16:
		p.Expire(seat)
	case roll < 80 || !p.Match.Seats[seat].Human():
		p.Bot(seat)
	default:
		if roll < 160 && p.Match.Seats[other].Human() && len(p.Match.Legal(other)) > 0 {
			seat = other
		}
		legal := p.Match.Legal(seat)
		p.Post(seat, legal[p.Rand.IntN(len(legal))])
	}
}

// FirstStep posts the first legal entry of the first awaited seat.
func (p *Play) FirstStep() {
	p.Helper()
	seat := p.Match.WaitingFor()[0]
	p.Post(seat, p.Match.Legal(seat)[0])
}

// Finish calls step until the match ends, and fails if that takes more than a number of moves.
func (p *Play) Finish(most int, step func()) {
	p.Helper()
	for moves := 0; p.Match.Status == domain.StatusActive; moves++ {
		if moves == most {
			p.Fatalf("the match has not ended after %d moves", most)
		}
		p.CheckAwaited()
		step()
	}
}
