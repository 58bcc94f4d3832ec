package matches

import (
	"bytes"
	"context"
	"math/rand/v2"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/locale"
	"github.com/carteado/carteado/internal/kit/outage"
	"github.com/carteado/carteado/internal/kit/panics"
)

// moveBot makes the first legal move for a bot that fails, or its table would wait out a whole turn for each.
func (s *Service) moveBot(ctx context.Context, r *Reading, d *draft, seat int, thought *domain.Act) error {
	untouched := *d
	err := panics.Catch(func() error { return s.askBot(ctx, r, d, seat, thought) })
	if err == nil || outage.Is(err) {
		return err
	}
	s.config.OnBotFault(d.id, err)
	*d = untouched
	legal := d.match.Legal(seat)
	if len(legal) == 0 {
		return err
	}
	return d.decide(domain.Act{By: domain.ByBot, Seat: seat, Command: legal[0]})
}

func (s *Service) askBot(ctx context.Context, r *Reading, d *draft, seat int, thought *domain.Act) error {
	r.speakAsHost()
	turn := botTurn{reading: *r, match: d.match, seat: seat, seed: rand.Uint64()}
	act, err := turn.choose(ctx, thought)
	if err != nil {
		return err
	}
	if textOf(act) == "" {
		return d.decide(act)
	}
	// A bot's words quote its cards, so they go when the account that wrote those cards does.
	owners, err := s.config.Decks.Owners(ctx, d.match.Terms.Decks)
	if err != nil {
		return err
	} else if len(owners) > 0 {
		d.author = owners[0]
	}
	if err := d.decide(act); err != nil || d.words == nil {
		return err
	}
	d.words.Translations, err = turn.translate(ctx, act)
	return err
}

// speakAsHost sets the language that a bot writes in first.
func (r *Reading) speakAsHost() {
	match := r.state.match
	host, _ := r.roster.byTicket(match.Seats[match.Host].Ticket)
	r.reader.Asked = locale.Of(host.locale)
}

// botTurn is a choice put to a bot. Its seed makes the bot answer alike each time that it is asked.
type botTurn struct {
	reading Reading
	match   *domain.Match
	seat    int
	seed    uint64
}

// choose takes the move that the bot has thought out, if there is one.
func (t botTurn) choose(ctx context.Context, thought *domain.Act) (domain.Act, error) {
	if thought != nil {
		return *thought, nil
	}
	return t.actIn(ctx, t.reading.lang())
}

func (t botTurn) actIn(ctx context.Context, lang domain.Lang) (domain.Act, error) {
	t.reading.reader.Asked = lang
	return render(ctx, &t.reading, func(g *glossary) (domain.Act, error) {
		return t.match.BotAct(g.viewer(t.match, t.seat), rand.New(rand.NewPCG(t.seed, 0))), nil
	})
}

// translate has the bot say its words in every other language. Where it would make another move, they stay as they are.
func (t botTurn) translate(ctx context.Context, act domain.Act) (string, error) {
	texts := map[domain.Lang]string{}
	for _, lang := range domain.Langs() {
		if lang == t.reading.lang() {
			continue
		}
		other, err := t.actIn(ctx, lang)
		if err != nil {
			return "", err
		}
		if text := textOf(other); text != "" && text != textOf(act) && sameChoice(act, other) {
			texts[lang] = text
		}
	}
	object, err := json.Marshal(texts)
	return string(object), err
}

func textOf(act domain.Act) string {
	speech := domain.SpeechOf(act.Command)
	if speech == nil || speech.Text == nil {
		return ""
	}
	return *speech.Text
}

// sameChoice reports whether two acts differ in their words at most.
func sameChoice(one, other domain.Act) bool {
	first, _, firstErr := one.Record()
	second, _, secondErr := other.Record()
	return firstErr == nil && secondErr == nil && bytes.Equal(first.Command, second.Command)
}
