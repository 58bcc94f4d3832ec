package cli

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/operator/audit"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/safety/reports"
	"github.com/carteado/carteado/internal/social/chat"
	"github.com/carteado/carteado/internal/testing/testenv"
)

// rudeStory would clear a terminal that printed it as it is.
const rudeStory, rudeStoryQuoted = "rude\x1b[2J", `"rude\x1b[2J"`

// scene is a match in which three players have each told the rude story. Seat 0 also has a deck.
type scene struct {
	*node.Node
	t       *testing.T
	match   uuid.UUID
	players []uuid.UUID
	deck    string
}

func valueOf[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newScene(t *testing.T) *scene {
	t.Helper()
	ctx, config := t.Context(), node.Config{Storage: node.Storage{DatabaseURL: testenv.MigratedURL(t)}}
	s := &scene{t: t, Node: valueOf(node.Open(ctx, config, testenv.Logger(t)))}
	t.Cleanup(s.Close)
	for _, name := range []string{"Ana", "Bob", "Cas"} {
		guest := valueOf(s.Accounts.Guest(ctx, accounts.Newcomer{DisplayName: &name}, ""))
		s.players = append(s.players, guest.Player.ID)
	}
	upload := decks.Upload{Name: "Nasty", Data: []byte("kind,text\nitem,a nasty goat")}
	s.deck = valueOf(s.Decks.Add(ctx, s.players[0], upload)).ID
	var request matches.Request
	body := fmt.Appendf(nil, `{"game": "perrengue", "seats": 3, "decks": ["builtin", %q]}`, s.deck)
	if err := domain.Decode(body, &request); err != nil {
		t.Fatal(err)
	}
	lobby := valueOf(s.Matches.Create(ctx, s.reader(0), request, ""))
	for seat := 1; seat < 3; seat++ {
		s.match = valueOf(s.Matches.Accept(ctx, lobby.InviteCode, s.reader(seat), matches.Acceptance{})).ID
	}
	for seat, told := 0, map[int]bool{}; len(told) < 3; seat = (seat + 1) % 3 {
		if legal := valueOf(valueOf(s.Matches.Open(ctx, s.match, s.reader(seat))).Match(ctx)).Legal; len(legal) > 0 {
			if speech := domain.SpeechOf(legal[0]); speech != nil && speech.Text != nil {
				speech.Text, told[seat] = new(rudeStory), true
			}
			valueOf(s.Matches.Command(ctx, s.match, s.reader(seat), valueOf(json.Marshal(legal[0])), ""))
		}
	}
	return s
}

func (s *scene) reader(seat int) matches.Reader { return matches.Reader{Player: s.players[seat]} }

// admin runs a command, and wants its output or its "error: ..." to hold a text.
func (s *scene) admin(want string, args ...any) string {
	s.t.Helper()
	line := []string{"admin", "--database-url", s.Config.DatabaseURL}
	for _, arg := range args {
		line = append(line, fmt.Sprint(arg))
	}
	var out strings.Builder
	if err := run(s.t.Context(), line, &out); err != nil {
		out.WriteString("error: " + err.Error())
	}
	got := out.String()
	failsAsWanted := strings.Contains(got, "error: ") == strings.Contains(want, "error: ")
	if !strings.Contains(got, want) || strings.Contains(got, "\x1b") || !failsAsWanted {
		s.t.Fatalf("admin %v gave\n%s\nwant %q", args, got, want)
	}
	return out.String()
}

func (s *scene) wantStories(want int) {
	s.t.Helper()
	if shown := s.admin("perrengue", "match", s.match); strings.Count(shown, rudeStoryQuoted) != want {
		s.t.Errorf("want %d stories in\n%s", want, shown)
	}
}

func TestTheOperatorReviewsReports(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.admin("No reports.", "reports")
	file := func(request reports.Request) uuid.UUID {
		request.MatchID, request.Seat, request.Note = s.match, new(0), "see\x1b[2J"
		return valueOf(s.Reports.File(t.Context(), s.players[1], request)).ID
	}
	story, name := file(reports.Request{Kind: "story"}), file(reports.Request{Kind: "name"})
	deck := file(reports.Request{Kind: "deck", DeckID: s.deck})
	s.admin(rudeStoryQuoted, "reports")
	s.admin(`"a nasty goat"`, "reports", "--json")
	s.admin(rudeStoryQuoted, "report", story)
	s.admin(name.String(), "player", s.players[0])

	s.admin("Reports closed: 1.", "uphold", story)
	s.wantStories(2)
	s.admin("Reports closed: 1.", "dismiss", name)
	s.admin(`"Ana"`, "player", s.players[0])
	s.admin(`"a nasty goat"`, "report", deck)
	s.admin("Removed", "uphold", deck)
	s.admin(contentRemoved, "report", deck)
	s.admin("No reports.", "reports")
	s.admin("dismissed", "reports", "--all")
	s.admin("error: there is no such report", "uphold", uuid.New())
}

func TestTheOperatorRemovesContentAndBans(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.wantStories(3)
	s.admin(`"hand": []`, "match", s.match, "--json")
	s.admin("Erased the words", "remove", "story", s.match, 1)
	s.admin("error: no player's words are there", "remove", "story", s.match, 1)
	s.admin(`Removed the name "Bob"`, "remove", "name", s.players[1])
	s.admin(`"Guest `, "player", s.players[1])
	s.admin("Removed the deck", "remove", "deck", s.deck)
	s.wantStories(2)

	s.admin(`Banned "Ana"`, "ban", s.players[0])
	s.admin("Banned   true", "player", s.players[0])
	s.wantStories(2)
	s.admin("Erased their name", "ban", s.players[0], "--resign", "--remove-content")
	s.admin(s.players[0].String()+"  resigned", "match", s.match)
	s.wantStories(1)
	s.admin("is not banned", "unban", s.players[0])
	s.admin("Banned   false", "player", s.players[0])
	s.admin("error: there is no such player", "ban", uuid.New())
	s.admin(`error: there is no such player: "Ana" is nobody's`, "ban", "Ana")
	s.admin("error: there is no such match", "match", uuid.New())
}

func TestTheOperatorAnswersADataRequestAndRotatesTheKey(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	valueOf(s.Pool.Exec(t.Context(), `INSERT INTO identities VALUES ('email', 'ana@example.com', $1)`, s.players[0]))
	var file struct {
		Matches []any `json:"matches"`
	}
	exported := s.admin("a nasty goat", "export", "Ana@example.com")
	if err := json.Unmarshal([]byte(exported), &file); err != nil || len(file.Matches) != 1 {
		t.Errorf("the file has %d matches: %v", len(file.Matches), err)
	}
	s.admin(`error: this deletes the account of "Ana"`, "delete", "ana@example.com")
	s.admin("Deleted the account.", "delete", "ana@example.com", "--yes")
	s.admin("error: there is no such player", "player", s.players[0])
	s.wantStories(2)
	s.admin("Added key 2.", "rotate-key")
}

func TestAMistypedDataFolderIsNotTakenForAnEmptyServer(t *testing.T) {
	t.Parallel()
	dir := testenv.DataDir(t)
	refuses(t, "holds no database", "--data-dir", "admin", "reports", "--data-dir", dir)
	refuses(t, "holds no database", "--data-dir", "ratings", "rebuild", "--data-dir", dir)
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("a refusal left %v behind", left)
	}
}

func TestAdminReadsAChatAndRemovesFromIt(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.admin("No messages.", "chat", s.match)
	for seat, text := range []string{"Before", rudeStory, "After"} {
		valueOf(valueOf(s.Chat.Enter(t.Context(), s.match, s.reader(seat))).
			Post(t.Context(), chat.Draft{Text: text}, ""))
	}
	request := reports.Request{Kind: "message", MatchID: s.match, MessageID: 2}
	report := valueOf(s.Reports.File(t.Context(), s.players[0], request))
	s.admin(`"Before"`, "report", report.ID)
	s.admin(rudeStoryQuoted, "chat", s.match)
	s.admin(rudeStoryQuoted, "remove", "message", s.match, 2)
	s.admin("error: there is no such message", "remove", "message", s.match, 2)
	s.admin("Erased", "ban", s.players[0], "--remove-content")
	if left := s.admin(`"After"`, "chat", s.match); strings.Count(left, "\n") != 2 {
		t.Errorf("what is left:\n%s", left)
	}
}

func TestAdminFindsRecoversAndRules(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	player := valueOf(s.Accounts.Find(t.Context(), s.players[1]))
	s.admin(player.ID.String(), "find", player.DisplayName)
	s.admin("signs in as", "recover", player.ID)
	s.admin("error: until: has passed", "ban", player.ID, "--for=-1h")
	s.admin("Banned", "ban", player.ID, "--reason", "Insults", "--for", "72h")
	s.admin(`"Insults"`, "player", player.ID)
	s.admin("Gave 1h0m0s more", "give-time", s.match, "1h")
	s.admin("error: this needs a finished match", "void", s.match)
	s.admin("has resigned", "resign", s.match, 2)
	s.admin("is void", "void", s.match)
	s.admin("counts for nobody", "end", s.match)
	logged := valueOf(s.Audit.List(t.Context(), audit.Query{Target: s.match.String(), Limit: 10})).Items
	if len(logged) != 5 || logged[0].Action != "match.end" || logged[0].Key != audit.CommandLine {
		t.Errorf("the audit log has %+v", logged)
	}
}

func TestAKeyIsPrintedAloneAndListedWithoutItsSecret(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	secret := s.admin("carteado_key_", "key", "create", "--name", "maria", "--role", "moderator")
	if key := valueOf(s.Keys.Verify(t.Context(), strings.TrimSuffix(secret, "\n"))); key.Role != "moderator" {
		t.Errorf("got %+v", key)
	}
	if listed := s.admin("maria", "key", "list"); strings.Contains(listed, "carteado_key_") {
		t.Errorf("the list is\n%s", listed)
	}
	s.admin("Revoked", "key", "revoke", "maria")
	s.admin("No keys", "key", "list")
}
