// Package demo plays a whole match through the API as apps would, tells it to a person, and replays it.
// It holds no rules: it posts the first entry of each legal list and prints the events' own sentences.
package demo

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/replay"
	"github.com/carteado/carteado/internal/tools/client"
	"github.com/carteado/carteado/openapi"
)

// Options say what to play. Their tags make them flags.
type Options struct {
	Game   string `help:"The game's id (default: the first game)."`
	Preset string `help:"A preset of that game, such as mau-mau."`
}

var (
	names = []string{"North", "East", "South", "West", "Fifth", "Sixth", "Seventh", "Eighth"}
	// What the players write, in turn. The last passes a rule that asks for emoji.
	stories = []string{
		"I only borrowed it for five minutes, and now the whole street is looking for me.",
		"My grandmother swore it was lucky. The fire brigade sees it differently.",
		"It was all going well until the goat noticed it.",
		"We agreed never to speak of it again, so you did not hear this from me.",
		"I put it on the bus by accident, and it has had a better holiday than I have.",
	}
)

const emojiStory = "🙈🔥🏃"

// view is a match with its commands as they came, since only their game knows their members.
type view struct {
	ID         string           `json:"id"`
	Game       string           `json:"game"`
	Preset     string           `json:"preset"`
	Status     string           `json:"status"`
	Commitment string           `json:"commitment"`
	InviteCode string           `json:"invite_code"`
	WaitingFor []int            `json:"waiting_for"`
	Legal      []map[string]any `json:"legal"`
}

type demo struct {
	games   domain.Games
	out     io.Writer
	players []*client.Player
	path    string
	told    int
}

// Play plays one match on a server.
func Play(ctx context.Context, games domain.Games, url string, options Options, out io.Writer) error {
	if err := client.CheckReady(ctx, url); err != nil {
		return err
	}
	d := &demo{games: games, out: out}
	server := client.Server{URL: url, HTTP: &http.Client{Timeout: 15 * time.Second}, Patience: time.Minute}
	match, err := d.gather(ctx, server, options)
	for err == nil && match.Status == "active" {
		match, err = d.move(ctx, match)
	}
	if err != nil {
		return err
	}
	return d.replay(ctx)
}

func (d *demo) gather(ctx context.Context, server client.Server, options Options) (match view, err error) {
	game, err := d.games.Find(cmp.Or(options.Game, d.games[0].ID()))
	if err != nil {
		return match, err
	}
	seats := fewestSeats(game.Describe(domain.English), options.Preset)
	for seat := range seats {
		name := fmt.Sprint("Player ", seat+1)
		if seat < len(names) {
			name = names[seat]
		}
		p, err := server.Guest(ctx, name)
		if err != nil {
			return match, err
		}
		d.players = append(d.players, p)
		if seat > 0 {
			fmt.Fprintf(d.out, "%s accepts the invite %s.\n", name, match.InviteCode)
			err = p.Post(ctx, "/v1/invites/"+match.InviteCode+"/accept",
				openapi.AcceptRequest{Entropy: new(rand.Text())}, &match)
		} else {
			request := openapi.MatchRequest{Game: new(game.ID()), Preset: &options.Preset, Seats: seats}
			err = p.Post(ctx, "/v1/matches", request, &match)
			if err == nil {
				fmt.Fprintf(d.out, "%s creates a match of %s (%s). The server commits to its shuffles: %s\n",
					name, match.Game, match.Preset, match.Commitment)
			}
		}
		if err != nil {
			return match, err
		}
	}
	d.path = "/v1/matches/" + match.ID
	var opening openapi.EventList
	if err := d.players[0].Get(ctx, d.path+"/events", &opening); err != nil {
		return match, err
	}
	d.tell(opening.Items[slices.IndexFunc(opening.Items, func(e openapi.Event) bool { return e.Type == "started" })+1:])
	return match, nil
}

// fewestSeats leaves a preset that the game lacks for the server to refuse.
func fewestSeats(about domain.Description, presetID string) int {
	named := slices.IndexFunc(about.Presets, func(p domain.Preset) bool { return p.ID == presetID })
	return about.Presets[max(named, 0)].MinSeats
}

func (d *demo) move(ctx context.Context, last view) (match view, err error) {
	mover := d.players[last.WaitingFor[0]]
	if err := mover.Get(ctx, d.path, &match); err != nil {
		return match, err
	}
	if len(match.Legal) == 0 {
		return match, fmt.Errorf("seat %d is awaited and has no legal move", last.WaitingFor[0])
	}
	command := match.Legal[0]
	_, hasWords := command["text"]
	if hasWords {
		command["text"] = stories[d.told%len(stories)]
		d.told++
	}
	var outcome struct {
		Match  view            `json:"match"`
		Events []openapi.Event `json:"events"`
	}
	err = mover.Post(ctx, d.path+"/commands", command, &outcome)
	refused, ok := errors.AsType[*client.Refused](err)
	if ok && hasWords && refused.Status == http.StatusUnprocessableEntity {
		command["text"] = emojiStory
		err = mover.Post(ctx, d.path+"/commands", command, &outcome)
	}
	if err != nil {
		return match, err
	}
	d.tell(outcome.Events)
	return outcome.Match, nil
}

func (d *demo) tell(events []openapi.Event) {
	for _, event := range events {
		if event.Text == nil {
			continue
		}
		fmt.Fprintf(d.out, "%6d  %s\n", event.Version, *event.Text)
		if words, _ := event.Data["text"].(string); !strings.Contains(*event.Text, words) {
			fmt.Fprintf(d.out, "        “%s”\n", words)
		}
	}
}

// replay shows the first moves again with nothing hidden, then checks the whole document offline.
func (d *demo) replay(ctx context.Context) error {
	const shown = 8
	var frames openapi.FrameList
	framesPath := fmt.Sprintf("%s/frames?seat=all&limit=%d", d.path, shown+len(d.players))
	if err := d.players[0].Get(ctx, framesPath, &frames); err != nil {
		return err
	}
	fmt.Fprintln(d.out, "\nThe replay begins like this, now with nothing hidden:")
	for _, frame := range frames.Items[len(d.players)-1:] {
		d.tell(frame.Events)
	}
	var data jsontext.Value
	if err := d.players[0].Get(ctx, d.path+"/replay", &data); err != nil {
		return err
	}
	doc, err := replay.Read(bytes.NewReader(data))
	if err != nil {
		return err
	}
	report, err := replay.Verify(doc, d.games)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(d.out, "     …\n\n%s", report)
	return err
}
