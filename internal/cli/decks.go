package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/node/extension"
	"github.com/carteado/carteado/internal/play/deckfile"
	"github.com/carteado/carteado/internal/play/decks"
)

type decksCommand struct {
	Add    decksAddCommand    `cmd:"" help:"Add a deck for every player."`
	List   decksListCommand   `cmd:"" help:"List the built-in decks and the added ones."`
	Export decksExportCommand `cmd:"" help:"Write a deck to standard output."`
	Revise decksReviseCommand `cmd:"" help:"Replace a deck's cards. Matches keep their revision."`
	Delete decksDeleteCommand `cmd:"" help:"Delete a deck. Matches keep their revision."`
	Check  decksCheckCommand  `cmd:"" help:"Check a deck file offline."`
}

type deckStorage struct{ node.Storage }

func (s deckStorage) with(ctx context.Context, ext extension.Set, use func(*decks.Store) error) error {
	return withNewOrOldNode(ctx, ext, s.Storage, func(n *node.Node) error { return use(n.Decks) })
}

type deckRef struct {
	ID string `arg:"" help:"The deck's id, from the list."`
}

type deckSource struct {
	File string `arg:"" help:"A workbook, CSV, JSON or a plain list, or - for standard input."`
	Name string `env:"-" help:"The deck's name, instead of the one in the file."`
	Kind string `help:"The kind of the cards that name none, such as item for a plain list."`
	Game string `help:"The deck's game (default: the file's, or the first that has decks)."`
}

// read checks the file before any database is opened, and lists all its faults.
func (s deckSource) read(games domain.Games) (decks.Upload, deckfile.File, error) {
	upload, in := decks.Upload{Name: s.Name, Game: s.Game, Kind: s.Kind}, os.Stdin
	var err error
	if s.File != "-" {
		in, err = os.Open(s.File)
		if err != nil {
			return upload, deckfile.File{}, err
		}
		defer in.Close()
		upload.Filename = s.File
	}
	upload.Data, err = io.ReadAll(io.LimitReader(in, deckfile.MaxBytes+1))
	if err != nil {
		return upload, deckfile.File{}, err
	}
	file, err := upload.Read(games)
	if refusal, ok := errors.AsType[*domain.Refusal](err); ok && len(refusal.Fields) > 1 {
		for _, fault := range refusal.Fields[1:] {
			err = fmt.Errorf("%w\n%s", err, deckfile.Describe(fault))
		}
	}
	return upload, file, err
}

func (s deckSource) save(
	ctx context.Context, ext extension.Set, out io.Writer, to deckStorage,
	save func(*decks.Store, decks.Upload) (decks.Saved, error),
) error {
	upload, _, err := s.read(ext.Games)
	if err != nil {
		return err
	}
	return to.with(ctx, ext, func(store *decks.Store) error {
		saved, err := save(store, upload)
		if err != nil {
			return err
		}
		printIgnoredColumns(os.Stderr, saved.Ignored)
		return printDecks(out, saved.Summary)
	})
}

type decksAddCommand struct {
	deckSource
	deckStorage
}

func (c *decksAddCommand) Run(ctx context.Context, ext extension.Set, out io.Writer) error {
	return c.save(ctx, ext, out, c.deckStorage, func(store *decks.Store, upload decks.Upload) (decks.Saved, error) {
		return store.Add(ctx, decks.Operator, upload)
	})
}

type decksReviseCommand struct {
	deckRef
	deckSource
	deckStorage
}

func (c *decksReviseCommand) Run(ctx context.Context, ext extension.Set, out io.Writer) error {
	return c.save(ctx, ext, out, c.deckStorage, func(store *decks.Store, upload decks.Upload) (decks.Saved, error) {
		return store.Revise(ctx, decks.Operator, c.ID, upload)
	})
}

type decksListCommand struct{ deckStorage }

func (c *decksListCommand) Run(ctx context.Context, ext extension.Set, out io.Writer) error {
	return c.with(ctx, ext, func(store *decks.Store) error {
		all, err := store.List(ctx, decks.Operator, "")
		if err != nil {
			return err
		}
		return printDecks(out, all...)
	})
}

type decksExportCommand struct {
	deckRef
	Format string `default:"csv" enum:"csv,json" help:"The file's format: csv or json."`
	Game   string `help:"The game, for the id builtin (default: the first that has decks)."`
	deckStorage
}

func (c *decksExportCommand) Run(ctx context.Context, ext extension.Set, out io.Writer) error {
	return c.with(ctx, ext, func(store *decks.Store) error {
		deck, err := store.Get(ctx, decks.Operator, c.ID, c.Game)
		if err != nil {
			return err
		}
		file, err := deck.File(c.Format)
		if err == nil {
			_, err = out.Write(file)
		}
		return err
	})
}

type decksDeleteCommand struct {
	deckRef
	deckStorage
}

func (c *decksDeleteCommand) Run(ctx context.Context, ext extension.Set) error {
	return c.with(ctx, ext, func(store *decks.Store) error { return store.Delete(ctx, decks.Operator, c.ID) })
}

type decksCheckCommand struct{ deckSource }

func (c *decksCheckCommand) Run(ext extension.Set, out io.Writer) error {
	_, file, err := c.read(ext.Games)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "A sound %s deck: %s\n", file.Game, describeCounts(decks.CountKinds(file.Cards)))
	printIgnoredColumns(out, file.Ignored)
	return nil
}

func printDecks(out io.Writer, all ...decks.Summary) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tGAME\tREVISION\tCARDS\tNAME")
	for _, deck := range all {
		fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%q\n",
			deck.ID, deck.Game, deck.Revision, describeCounts(deck.Counts), deck.Name.In(domain.English))
	}
	return table.Flush()
}

func printIgnoredColumns(out io.Writer, headings []string) {
	if len(headings) > 0 {
		fmt.Fprintln(out, "Columns that were not understood, and so left out:", strings.Join(headings, ", "))
	}
}

func describeCounts(counts map[string]int) string {
	var parts []string
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%d %s", counts[kind], kind))
	}
	return strings.Join(parts, ", ")
}
