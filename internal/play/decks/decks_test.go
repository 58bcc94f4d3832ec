package decks_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/domain/perrengue"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// deckGame has Perrengue's cards under any id, so that a store can hold decks of two games.
type deckGame struct {
	domain.Game
	id string
}

func (g deckGame) ID() string                  { return g.id }
func (deckGame) DeckFormat() domain.DeckFormat { return perrengue.Game{}.DeckFormat() }
func (deckGame) BuiltInDeck() []domain.Deck    { return perrengue.Game{}.BuiltInDeck() }

var (
	game  = deckGame{id: "perrengue"}
	games = domain.Games{game, deckGame{id: "quiz"}}
)

type fixture struct {
	*testing.T
	*decks.Store
	pool     *pgxpool.Pool
	ana, bob uuid.UUID
}

func setUp(t *testing.T) fixture {
	t.Parallel()
	pool := testenv.Pool(t)
	f := fixture{t, decks.New(pool, games), pool, uuid.New(), uuid.New()}
	f.exec(`INSERT INTO players (id, display_name) VALUES ($1, 'Ana'), ($2, 'Bob')`, f.ana, f.bob)
	return f
}

func (f fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f fixture) exec(sql string, args ...any) {
	f.Helper()
	_, err := f.pool.Exec(f.Context(), sql, args...)
	f.must(err)
}

func (f fixture) wantCount(from string, want int) {
	f.Helper()
	var got int
	f.must(f.pool.QueryRow(f.Context(), `SELECT count(*) FROM `+from).Scan(&got))
	if got != want {
		f.Errorf("%s: %d rows, want %d", from, got, want)
	}
}

func (f fixture) wantCode(err error, code string) {
	f.Helper()
	if domain.CodeOf(err) != code {
		f.Errorf("got %v, want %s", err, code)
	}
}

// item is an upload of one item, which may be followed by ",copies".
func item(text string) decks.Upload {
	return decks.Upload{Data: []byte("kind,text,copies\nitem," + text)}
}

func (f fixture) add(owner uuid.UUID, upload decks.Upload) string {
	f.Helper()
	saved, err := f.Add(f.Context(), owner, upload)
	f.must(err)
	return saved.ID
}

func (f fixture) revise(id, text string) decks.Saved {
	f.Helper()
	saved, err := f.Revise(f.Context(), f.ana, id, item(text))
	f.must(err)
	return saved
}

// chooseAndPin does what the creation of a match by Ana does.
func (f fixture) chooseAndPin(ids []string) ([]domain.DeckPin, []domain.Card, error) {
	for {
		pins, cards, err := f.Choose(f.Context(), f.ana, game, ids)
		if err == nil {
			err = f.pin(pins)
		}
		if !errors.Is(err, decks.ErrChanged) {
			return pins, cards, err
		}
	}
}

func (f fixture) pin(pins []domain.DeckPin) error {
	if f.pool == nil {
		return decks.Pin(f.Context(), nil, pins)
	}
	return pgx.BeginFunc(f.Context(), f.pool, func(tx pgx.Tx) error { return decks.Pin(f.Context(), tx, pins) })
}

// startMatch pins decks for Ana, and returns a way to read the first card as that match shows it.
func (f fixture) startMatch(ids ...string) (firstCard func() string) {
	f.Helper()
	pins, cards, err := f.chooseAndPin(ids)
	f.must(err)
	return func() string {
		faces, err := f.Faces(f.Context(), game, pins, []string{cards[0].ID}, domain.Dutch)
		f.must(err)
		return faces[cards[0].ID].Text
	}
}

func TestAPlayerSeesTheBuiltInDeckTheOperatorsAndTheirOwn(t *testing.T) {
	f := setUp(t)
	own, others := f.add(f.ana, item("a goat")), f.add(f.bob, item("a goat"))
	shared := f.add(decks.Operator, item("a canoe"))
	list, err := f.List(t.Context(), f.ana, "perrengue")
	f.must(err)
	var got []string
	for _, deck := range list {
		got = append(got, fmt.Sprint(deck.ID, " ", deck.Source, " ", deck.Counts["item"]))
	}
	if want := []string{"builtin builtin 40", shared + " operator 1", own + " own 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	_, err = f.Get(t.Context(), f.ana, others, "")
	f.wantCode(err, "not_found")
}

func TestOnlyItsOwnerChangesADeck(t *testing.T) {
	f := setUp(t)
	for id, code := range map[string]string{
		f.add(f.bob, item("a goat")): "not_found", f.add(decks.Operator, item("a canoe")): "forbidden",
		decks.BuiltIn: "forbidden", "nonsense": "not_found",
	} {
		_, err := f.Revise(t.Context(), f.ana, id, item("a sock"))
		f.wantCode(err, code)
		f.wantCode(f.Delete(t.Context(), f.ana, id), code)
	}
}

func TestADeckIsNamedByItsUploadThenItsTitleThenItsFile(t *testing.T) {
	f := setUp(t)
	plain := item("a goat").Data
	titled := append([]byte("Title\n"), plain...)
	for want, upload := range map[string]decks.Upload{
		"Given":         {Data: titled, Name: " Given ", Filename: "x.csv"},
		"Title":         {Data: titled, Filename: "x.csv"},
		"Férias":        {Data: plain, Filename: `C:\decks\Férias.csv`},
		"Untitled deck": {Data: plain},
	} {
		if got := f.revise(f.add(f.ana, upload), "a canoe").Name["en"]; got != want {
			t.Errorf("named %q, want %q", got, want)
		}
	}
}

func TestARepeatedUploadOrRevisionChangesNothing(t *testing.T) {
	f := setUp(t)
	id := f.add(f.ana, item("a goat"))
	if again := f.add(f.ana, item("a goat")); again != id {
		t.Errorf("the retry made deck %s", again)
	}
	if first, again := f.revise(id, "a canoe"), f.revise(id, "a canoe"); first.Revision != 2 || again.Revision != 2 {
		t.Errorf("revisions %d and %d, want 2 twice", first.Revision, again.Revision)
	}
}

func TestAMatchKeepsItsRevisionAndUnplayedOnesAreDropped(t *testing.T) {
	f := setUp(t)
	id := f.add(f.ana, item("a goat"))
	first := f.startMatch(id, decks.BuiltIn)
	f.revise(id, "a sock")
	f.revise(id, "a canoe")
	second := f.startMatch(id)
	f.revise(id, "a cactus")
	f.must(f.Delete(t.Context(), f.ana, id))
	f.must(f.Delete(t.Context(), f.ana, f.add(f.ana, item("a pudding"))))
	if first() != "a goat" || second() != "a canoe" {
		t.Errorf("the matches show %q and %q", first(), second())
	}
	f.wantCount("deck_cards", 2)
	f.wantCount("decks", 1)
}

func TestAMatchThatStartsDuringARevisionHasItsCards(t *testing.T) {
	f := setUp(t)
	id := f.add(f.ana, item("goat 0"))
	var reviser sync.WaitGroup
	reviser.Go(func() {
		for i := range 30 {
			if _, err := f.Revise(t.Context(), f.ana, id, item(fmt.Sprint("goat ", i))); err != nil {
				t.Error(err)
			}
		}
	})
	var matches []func() string
	for range 30 {
		matches = append(matches, f.startMatch(id))
	}
	reviser.Wait()
	for _, firstCard := range matches {
		if !strings.HasPrefix(firstCard(), "goat") {
			t.Errorf("a match shows %q", firstCard())
		}
	}
}

func TestTheBuiltInDeckNeedsNoDatabase(t *testing.T) {
	f := fixture{T: t, Store: decks.New(nil, games)}
	if got := f.startMatch()(); got != "een rubberen kip" {
		t.Errorf("the first card is %q", got)
	}
	builtIn := []domain.DeckPin{{ID: decks.BuiltIn, Revision: 1}}
	if owners, err := f.Owners(t.Context(), builtIn); len(owners) > 0 || err != nil {
		t.Errorf("owned by %v, %v", owners, err)
	}
}

func TestMixedDecksShareNoCardIDAndNameTheirOwners(t *testing.T) {
	f := setUp(t)
	ids := []string{
		f.add(f.ana, item("a goat,12")), decks.BuiltIn,
		f.add(f.ana, item("a sock,12")), f.add(decks.Operator, item("a goat")),
	}
	pins, cards, err := f.chooseAndPin(ids)
	f.must(err)
	var cardIDs []string
	for _, card := range cards {
		cardIDs = append(cardIDs, card.ID)
	}
	if faces, err := f.Faces(t.Context(), game, pins, cardIDs, domain.English); len(faces) != 145 || err != nil {
		t.Errorf("%d faces, %v; want 145", len(faces), err)
	}
	if faces, err := f.Faces(t.Context(), game, pins[:1], cardIDs, domain.English); len(faces) != 12 || err != nil {
		t.Errorf("the first deck alone gives %d faces, %v; want 12", len(faces), err)
	}
	if owners, err := f.Owners(t.Context(), pins); !slices.Equal(owners, []uuid.UUID{f.ana}) || err != nil {
		t.Errorf("owned by %v, %v; want Ana", owners, err)
	}
}

func TestAMatchRefusesDecksThatItCannotUse(t *testing.T) {
	f := setUp(t)
	own, deleted, quiz := f.add(f.ana, item("a goat,2000")), f.add(f.ana, item("a sock")), item("a question")
	f.startMatch(deleted)
	f.must(f.Delete(t.Context(), f.ana, deleted))
	quiz.Game = "quiz"
	for _, c := range []struct {
		ids  []string
		want string
	}{
		{[]string{"nonsense"}, "no deck"},
		{[]string{uuid.NewString()}, "no deck"},
		{[]string{f.add(f.bob, item("a goat"))}, "no deck"},
		{[]string{deleted}, "no deck"},
		{[]string{own, strings.ToUpper(own)}, "twice"},
		{[]string{decks.BuiltIn, decks.BuiltIn}, "twice"},
		{[]string{f.add(f.ana, quiz)}, "is for quiz"},
		{slices.Repeat([]string{own}, 9), "at most 8 decks"},
		{[]string{own, f.add(f.ana, item("a canoe,2000")), decks.BuiltIn}, "at most 4000 cards"},
	} {
		_, _, err := f.chooseAndPin(c.ids)
		if domain.CodeOf(err) != "invalid_request" || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.ids, err, c.want)
		}
	}
	f.wantCount("deck_revisions WHERE pinned", 1)
}

func TestUploadsAtOnceStopAtTheCap(t *testing.T) {
	f := setUp(t)
	var uploads sync.WaitGroup
	for i := range 55 {
		uploads.Go(func() {
			if _, err := f.Add(t.Context(), f.ana, item(fmt.Sprint("goat ", i))); err != nil {
				f.wantCode(err, "limit_reached")
			}
		})
	}
	uploads.Wait()
	f.wantCount("decks", 50)
}

func TestRevisionsKeptForMatchesCountTowardsTheCaps(t *testing.T) {
	f := setUp(t)
	id := f.add(f.ana, item("a goat"))
	f.startMatch(id)
	for _, fill := range []string{
		`INSERT INTO deck_revisions (deck_id, revision, counts, bytes, pinned)
		SELECT $1, -n, '{}', 0, true FROM generate_series(1, 999) n`,
		`INSERT INTO deck_revisions (deck_id, revision, counts, bytes, pinned) VALUES ($1, -1, '{}', 32 << 20, true)`,
	} {
		f.exec(fill, id)
		_, err := f.Revise(t.Context(), f.ana, id, item("a canoe"))
		f.wantCode(err, "limit_reached")
		f.exec(`DELETE FROM deck_revisions WHERE revision < 0`)
	}
	f.wantCount("decks WHERE revision = 1", 1)
}

func TestErasureLeavesIDsAndEffectsButNoWords(t *testing.T) {
	for name, erase := range map[string]func(f fixture, id string) error{
		"of an account": func(f fixture, _ string) error { return f.Erase(f.Context(), f.ana) },
		"of a deck":     func(f fixture, id string) error { return f.Remove(f.Context(), uuid.MustParse(id)) },
	} {
		t.Run(name, func(t *testing.T) {
			f := setUp(t)
			id := f.add(f.ana, decks.Upload{
				Name: "secret", Data: []byte("kind,name,text,effect\nperrengue,secret,secret,meow"),
			})
			firstCard := f.startMatch(id)
			f.revise(id, "a secret")
			f.add(f.bob, item("a goat"))
			f.must(erase(f, id))
			if got := firstCard(); got != "(verwijderd)" {
				t.Errorf("the match shows %q", got)
			}
			f.wantCount("deck_cards c WHERE c::text LIKE '%secret%'", 0)
			f.wantCount("decks d WHERE d::text LIKE '%secret%'", 0)
			f.wantCount("deck_cards WHERE effect = 'meow' OR text->>'en' = 'a goat'", 2)
			_, err := f.Get(t.Context(), f.ana, id, "")
			f.wantCode(err, "not_found")
		})
	}
}

func TestADeletedAccountsCardsAreHiddenAtOnce(t *testing.T) {
	f := setUp(t)
	firstCard := f.startMatch(f.add(f.ana, item("a goat")))
	f.exec(`UPDATE players SET deleted_at = now() WHERE id = $1`, f.ana)
	if got := firstCard(); got != "(verwijderd)" {
		t.Errorf("the match shows %q", got)
	}
	_, err := f.Add(t.Context(), f.ana, item("a canoe"))
	f.wantCode(err, "unauthenticated")
}

func TestAPlayersExportHoldsEveryRevisionThatIsKept(t *testing.T) {
	f := setUp(t)
	id := f.add(f.ana, item("a goat"))
	f.startMatch(id)
	f.revise(id, "a canoe")
	f.add(f.bob, item("a sock"))
	all, err := f.Export(t.Context(), f.ana)
	f.must(err)
	if len(all) != 2 || !strings.Contains(string(all[0].File), "a goat") ||
		!strings.Contains(string(all[1].File), "a canoe") {
		t.Errorf("got %+v", all)
	}
}

func TestAScreenedTextRefusesTheWholeDeck(t *testing.T) {
	f := setUp(t)
	upload := item("a goat\nitem,a rude goat")
	upload.Screen = func(text string) error {
		if strings.Contains(text, "rude") {
			return domain.BrokenRule.Refuse("rude", "mind your words")
		}
		return nil
	}
	_, err := f.Add(t.Context(), f.ana, upload)
	if domain.CodeOf(err) != "rude" || !strings.Contains(err.Error(), "a rude goat") {
		t.Errorf("got %v", err)
	}
	f.wantCount("decks", 0)
}

func TestARevisionThatIsReplacedAfterItWasChosenIsNotPinned(t *testing.T) {
	f := setUp(t)
	id := f.add(f.ana, item("a goat"))
	pins, _, err := f.Choose(t.Context(), f.ana, game, []string{id})
	f.must(err)
	f.revise(id, "a canoe")
	if err := f.pin(pins); !errors.Is(err, decks.ErrChanged) {
		t.Errorf("pinning gave %v", err)
	}
	f.wantCount("deck_revisions WHERE pinned", 0)
}
