package matches

import (
	"cmp"
	"context"
	"slices"

	"github.com/carteado/carteado/domain"
)

var (
	saysBot    = domain.Text("Bot %d")
	saysPlayer = domain.Text("Player %d")
)

// NeutralName stands for a player who is gone, or whom the reader blocks.
func NeutralName(number int, lang domain.Lang) string { return saysPlayer.Format(lang, number) }

// glossary joins names, words and card texts into one answer. It notes what it is asked for and lacks.
type glossary struct {
	reading *Reading
	lang    domain.Lang
	match   *domain.Match // whose seats are named
	blocked blocked

	words       map[int]words
	faces       map[string]domain.Face
	wantedWords []int
	wantedFaces []string
}

func (r *Reading) newGlossary(ctx context.Context) (*glossary, error) {
	blocked, err := r.findBlocked(ctx)
	return &glossary{reading: r, lang: r.lang(), match: r.state.match, blocked: blocked}, err
}

// render calls show to learn which texts an answer needs, and again with those texts if it needs any. So
// only what a viewer may see is ever read, and a game without texts costs no query.
func render[T any](ctx context.Context, r *Reading, show func(*glossary) (T, error)) (shown T, err error) {
	g, err := r.newGlossary(ctx)
	if err != nil {
		return shown, err
	}
	shown, err = show(g)
	if err != nil || len(g.wantedWords)+len(g.wantedFaces) == 0 {
		return shown, err
	}
	if err := g.load(ctx); err != nil {
		return shown, err
	}
	return show(g)
}

func (g *glossary) viewer(match *domain.Match, seat int) domain.Viewer {
	g.match = match
	return domain.Viewer{Seat: seat, Lang: g.lang, Glossary: g}
}

func (g *glossary) Name(seat int) string {
	var held domain.Seat
	if seat >= 0 && seat < len(g.match.Seats) {
		held = g.match.Seats[seat]
	}
	// A fork's bots had people's seats before it, whose names its maker has no claim to.
	isBot := held.BotLevel != "" || g.reading.state.match.Forked
	return g.reading.roster.name(held.Ticket, seat, isBot, g.blocked.seated, g.lang)
}

func (r *roster) name(ticket, seat int, isBot bool, blocked []int, lang domain.Lang) string {
	if m, ok := r.byTicket(ticket); ok && !m.deleted && !slices.Contains(blocked, ticket) {
		return m.name
	} else if isBot && !ok {
		return saysBot.Format(lang, seat+1)
	}
	return NeutralName(seat+1, lang)
}

func (g *glossary) Words(ref int) (string, bool) {
	if g.words == nil && !g.reading.withholdsWords(ref) {
		g.wantedWords = append(g.wantedWords, ref)
	}
	found, ok := g.words[ref]
	return found.shown(g.lang), ok
}

func (g *glossary) Face(cardID string) domain.Face {
	if g.faces == nil {
		g.wantedFaces = append(g.wantedFaces, cardID)
	}
	return g.faces[cardID]
}

// manyWords is where an answer gets a query of its own, so that a whole story book holds up nobody's move.
const manyWords = 64

func (g *glossary) load(ctx context.Context) (err error) {
	r := g.reading
	g.words, g.faces = map[int]words{}, map[string]domain.Face{}
	if game, ok := r.state.match.Game.(domain.DeckGame); ok && len(g.wantedFaces) > 0 {
		g.faces, err = r.service.config.Decks.Faces(ctx, game, r.Decks(), distinct(g.wantedFaces), g.lang)
		if err != nil {
			return err
		}
	}
	if len(g.wantedWords) == 0 {
		return nil
	}
	wanted := wordsWanted{
		match: r.id, reader: r.reader.Player, outsider: r.outsider && !r.watcher,
		lang: g.lang, refs: distinct(g.wantedWords),
	}
	g.words, err = r.service.findWords(ctx, wanted)
	if err != nil {
		return err
	}
	return g.loadRecordings(ctx)
}

func (s *Service) findWords(ctx context.Context, wanted wordsWanted) (map[int]words, error) {
	if len(wanted.refs) <= manyWords {
		return s.words.Do(ctx, wanted)
	}
	found, err := s.readWords(ctx, []wordsWanted{wanted})
	if err != nil {
		return nil, err
	}
	return found[0], nil
}

func distinct[T cmp.Ordered](values []T) []T {
	slices.Sort(values)
	return slices.Compact(values)
}
