package cli

import (
	"context"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/play/matches"
)

type adminRemoveCommand struct {
	Story   removeStoryCommand   `cmd:"" audit:"match.remove_story" help:"Erase words from a match and its forks."`
	Message removeMessageCommand `cmd:"" audit:"match.remove_message" help:"Erase a chat message."`
	Name    removeNameCommand    `cmd:"" audit:"player.remove_name" help:"Give a player a made-up name."`
	Deck    removeDeckCommand    `cmd:"" audit:"deck.remove" help:"Erase a deck. Its matches go on."`
}

type matchRef struct {
	Match uuid.UUID `arg:"" help:"The match's id."`
}

type removeStoryCommand struct {
	matchRef
	Seat  int `arg:"" help:"The seat that wrote them."`
	Event int `arg:"" optional:"" help:"The version of the event with the words (default: all that the seat wrote)."`
}

func (c *removeStoryCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		versions, err := n.Moderation.RemoveStory(ctx, c.Match, c.Seat, c.Event)
		return tell(out, err, "Erased the words of events %v.", versions)
	})
}

type removeNameCommand struct{ playerRef }

func (c *removeNameCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return c.with(ctx, admin, func(n *node.Node, player accounts.Record) error {
		return tell(out, n.Accounts.ResetName(ctx, player.ID), "Removed the name %q.", player.DisplayName)
	})
}

type removeDeckCommand struct {
	Deck uuid.UUID `arg:"" help:"The deck's id."`
}

func (c *removeDeckCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		return tell(out, n.Moderation.RemoveDeck(ctx, c.Deck), "Removed the deck.")
	})
}

type adminMatchCommand struct {
	matchRef
	JSON bool `help:"Write the match and its events as the API does."`
}

func (c *adminMatchCommand) Run(ctx context.Context, admin *adminCommand, out io.Writer) error {
	return admin.withNode(ctx, func(n *node.Node) error {
		reading, err := n.Matches.Inspect(ctx, c.Match)
		if err != nil {
			return err
		}
		outcome, err := reading.Since(ctx, 0)
		if err != nil {
			return err
		} else if c.JSON {
			return printJSON(out, &outcome)
		}
		stories, err := n.Moderation.WordsIn(ctx, reading)
		if err != nil {
			return err
		}
		words := map[int]string{}
		for _, story := range stories {
			words[story.Version] = story.String()
		}
		return printMatch(out, outcome, words)
	})
}

func printMatch(out io.Writer, outcome matches.Outcome, words map[int]string) error {
	match, table := outcome.Match, tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "Match %s: %s (%s), %s, waiting for seats %v\n",
		match.ID, match.Game, match.Preset, match.Status, match.WaitingFor)
	for _, deck := range match.Decks {
		fmt.Fprintf(table, "Deck %s, revision %d\n", deck.ID, deck.Revision)
	}
	fmt.Fprintln(table, "\nSEAT\tPLAYER\tSTATUS\tNAME")
	for _, seat := range match.Seats {
		player := "-"
		if seat.PlayerID != uuid.Nil {
			player = seat.PlayerID.String()
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%q\n", seat.Seat, player, seat.Status, seat.DisplayName)
	}
	fmt.Fprintln(table, "\nEVENT\tSEAT\tTYPE\tWHAT")
	for _, event := range outcome.Events {
		seat, what := "-", ""
		if event.Seat != nil {
			seat = fmt.Sprint(*event.Seat)
		}
		if event.Text != "" {
			what = fmt.Sprintf("%q ", event.Text)
		}
		if text, ok := words[event.Version]; ok {
			what += fmt.Sprintf("words: %q", text)
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\n", event.Version, seat, event.Type, what)
	}
	return table.Flush()
}
