// Package playtest plays matches in memory, for the tests of games and for the conformance suite.
package playtest

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
)

// T is the part of testing.TB that a property test's T has too.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Options say which match to play.
type Options struct {
	domain.Proposal
	Seed     uint64
	Excluded []string
	Bots     int // in the last seats
	BotLevel string
	// Amend changes the terms once they are agreed, for instance to an older revision.
	Amend func(*domain.Terms)
}

// Play is a match with its log and a clock that moves only when told to.
type Play struct {
	T
	Match   *domain.Match
	Log     []domain.Move
	Records []domain.Record
	Now     time.Time
	Rand    *rand.Rand

	excluded []string
	words    map[int]string
	faces    map[string]domain.DeckCard
}

// Lobby creates a match with only its host and bots seated. A deck game gets its built-in deck by default.
func Lobby(t T, game domain.Game, o Options) *Play {
	t.Helper()
	p := &Play{
		T: t, Match: domain.NewMatch(game), Now: time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC),
		Rand: rand.New(rand.NewPCG(o.Seed, 0)), excluded: o.Excluded,
		words: map[int]string{}, faces: map[string]domain.DeckCard{},
	}
	if withDecks, ok := game.(domain.DeckGame); ok && o.Cards == nil {
		revisions := withDecks.BuiltInDeck()
		for _, card := range revisions[len(revisions)-1].Cards {
			o.Cards = append(o.Cards, card.Card)
			p.faces[card.ID] = card
		}
	}
	terms, err := domain.Agree(game, o.Proposal)
	p.NoError(err)
	if o.Amend != nil {
		o.Amend(&terms)
	}
	p.NoError(p.Act(domain.Create(terms, sha256.Sum256(fmt.Append(nil, o.Seed)), o.Bots, o.BotLevel)))
	return p
}

// Start creates a match and fills its seats.
func Start(t T, game domain.Game, o Options) *Play {
	t.Helper()
	p := Lobby(t, game, o)
	for p.Match.Status == domain.StatusLobby {
		p.NoError(p.Act(domain.Join("")))
	}
	return p
}

// Act decides an act at the present time and, if it is accepted, keeps its outcome.
func (p *Play) Act(act domain.Act) error {
	act.At, act.Excluded = p.Now, p.excluded
	next, move, err := p.Match.Decide(act)
	if err != nil {
		return err
	}
	record, words, err := act.Record()
	if err != nil {
		return err
	}
	if record.Words != nil {
		p.words[record.Words.Ref] = words
	}
	p.Match = next
	p.Log = append(p.Log, move)
	p.Records = append(p.Records, record)
	return nil
}

// Try posts a command in JSON, made with fmt.Sprintf.
func (p *Play) Try(seat int, format string, args ...any) error {
	command, err := domain.ParseCommand(p.Match.Game, fmt.Appendf(nil, format, args...))
	if err != nil {
		return err
	}
	return p.Act(domain.Act{By: domain.ByPlayer, Seat: seat, Command: command})
}

// Must posts a command that has to be accepted.
func (p *Play) Must(seat int, format string, args ...any) {
	p.Helper()
	if err := p.Try(seat, format, args...); err != nil {
		p.Fatalf("seat %d: %s: %v", seat, fmt.Sprintf(format, args...), err)
	}
}

// Refused posts a command that has to be refused with a code.
func (p *Play) Refused(code string, seat int, format string, args ...any) {
	p.Helper()
	if err := p.Try(seat, format, args...); domain.CodeOf(err) != code {
		p.Fatalf("seat %d: %s: got %q (%v), want %q", seat, fmt.Sprintf(format, args...), domain.CodeOf(err), err, code)
	}
}

// Post plays an entry of the legal list as a client does: through JSON, with words where it asks for them.
func (p *Play) Post(seat int, entry domain.Command) {
	p.Helper()
	p.Must(seat, "%s", p.filled(entry))
}

func (p *Play) filled(entry domain.Command) string {
	if speech := domain.SpeechOf(entry); speech != nil && speech.Text != nil && *speech.Text == "" {
		speech.Text = new("🎈🐈") // emoji pass every rule for words
	}
	return p.JSON(entry)
}

// Expire lets an awaited seat's time run out.
func (p *Play) Expire(seat int) {
	p.Helper()
	if deadline := p.Match.Deadline(seat); deadline.After(p.Now) {
		p.Now = deadline
	}
	p.NoError(p.Act(p.Match.Act(domain.Chore{Kind: domain.ChoreExpire, Seat: seat})))
}

// Bot lets a bot make an awaited seat's move. In a person's seat, the move counts as that person's.
func (p *Play) Bot(seat int) {
	p.Helper()
	p.actAsBot(seat, p.Match.BotAct(p.Viewer(seat), p.Rand))
}

// Think is Bot with the time and the events that a level may ask for.
func (p *Play) Think(seat int) {
	p.Helper()
	p.actAsBot(seat, p.Match.ThoughtAct(p.Viewer(seat), p.Log, p.Rand))
}

func (p *Play) actAsBot(seat int, act domain.Act) {
	p.Helper()
	if p.Match.Seats[seat].Human() && p.Match.Seats[seat].Status != domain.SeatAway {
		act.By = domain.ByPlayer
	}
	if err := p.Act(act); err != nil {
		p.Fatalf("bot in seat %d: %s: %v", seat, p.JSON(act.Command), err)
	}
}

// Viewer returns a seat's English reader.
func (p *Play) Viewer(seat int) domain.Viewer { return p.ViewerIn(seat, domain.English) }

// ViewerIn returns a seat's reader in a language.
func (p *Play) ViewerIn(seat int, lang domain.Lang) domain.Viewer {
	return domain.Viewer{Seat: seat, Lang: lang, Glossary: glossary{p, lang}}
}

// Seen returns, in JSON, all that a seat is told of the last move and of the state after it.
func (p *Play) Seen(seat int) string {
	v := p.Viewer(seat)
	turns := make([]int, len(p.Match.Seats))
	for i := range turns {
		turns[i], _ = p.Match.Turn(i)
	}
	return p.JSON([]any{
		p.Log[len(p.Log)-1].View(v), p.Match.State(v), p.Match.Legal(seat), p.Match.WaitingFor(), turns,
	})
}

// JSON encodes a value.
func (p *Play) JSON(value any) string {
	p.Helper()
	data, err := json.Marshal(value, json.Deterministic(true))
	p.NoError(err)
	return string(data)
}

// NoError fails on an error.
func (p *Play) NoError(err error) {
	p.Helper()
	if err != nil {
		p.Fatalf("%v", err)
	}
}

type glossary struct {
	play *Play
	lang domain.Lang
}

func (glossary) Name(seat int) string { return fmt.Sprintf("Player%d", seat) }

func (g glossary) Words(ref int) (string, bool) {
	text, ok := g.play.words[ref]
	return text, ok
}

func (g glossary) Face(id string) domain.Face {
	card, ok := g.play.faces[id]
	if !ok {
		return domain.Face{Text: "text of " + id}
	}
	return card.Face(g.lang)
}
