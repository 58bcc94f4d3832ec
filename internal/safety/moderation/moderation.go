// Package moderation finds what a player has put into matches, and takes it out: for reports, bans and erasure.
// The logs stay whole, and everything here can be run again after a failure.
package moderation

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/account/identities"
	"github.com/carteado/carteado/internal/kit/panics"
	"github.com/carteado/carteado/internal/play/decks"
	"github.com/carteado/carteado/internal/play/inbox"
	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/play/recordings"
	"github.com/carteado/carteado/internal/social/chat"
	"github.com/carteado/carteado/internal/social/leagues"
)

// Service is what a moderator can do to matches and players.
type Service struct {
	Pool    *pgxpool.Pool
	Store   *eventstore.Store
	Matches *matches.Service
	Inbox   *inbox.Service
	Decks   *decks.Store
	Chat    *chat.Service
	Leagues *leagues.Service

	Recordings *recordings.Service
	Accounts   *accounts.Service
	Identities *identities.Service
}

var errNoWords = domain.NotFound.Refuse("not_found", "no player's words are there; they may have been removed already")

// Story is words that one player wrote in a match.
type Story struct {
	Author uuid.UUID
	Refs   []int
}

// StoryIn finds what was written from a seat: in the move with a version, or for 0 in all.
func StoryIn(ctx context.Context, reading *matches.Reading, seat, version int) (story Story, err error) {
	if err := reading.CheckSeat(seat); err != nil {
		return story, err
	}
	if version != 0 {
		version, err = reading.MoveAt(ctx, version)
		if err != nil {
			return story, err
		}
	}
	writings, err := reading.Writings(ctx)
	if err != nil {
		return story, err
	}
	writings = slices.DeleteFunc(writings, func(w matches.Writing) bool {
		return w.Seat != seat || version != 0 && w.Ref != version
	})
	if len(writings) == 0 {
		return story, errNoWords
	}
	// In a fork, a seat's earlier words are by whoever had it in the first match.
	story.Author = writings[len(writings)-1].Author
	for _, writing := range writings {
		if writing.Author == story.Author {
			story.Refs = append(story.Refs, writing.Ref)
		}
	}
	return story, nil
}

// RemoveStory erases what StoryIn finds, and returns the versions of its moves.
func (s *Service) RemoveStory(ctx context.Context, match uuid.UUID, seat, version int) ([]int, error) {
	reading, err := s.Matches.Inspect(ctx, match)
	if err != nil {
		return nil, err
	}
	story, err := StoryIn(ctx, reading, seat, version)
	if err != nil {
		return nil, err
	}
	return story.Refs, s.RemoveWords(ctx, match, story.Refs)
}

// RemoveWordsAt erases the words of one move.
func (s *Service) RemoveWordsAt(ctx context.Context, match uuid.UUID, version int) error {
	if version < 1 || version > math.MaxInt32 {
		return errNoWords
	}
	found, err := s.Words(ctx, match, []int{version})
	if err != nil {
		return err
	} else if len(found) == 0 {
		return errNoWords
	}
	return s.RemoveWords(ctx, match, []int{version})
}

// RemoveWords erases some of a match's words, with their recordings and their copies in forks.
func (s *Service) RemoveWords(ctx context.Context, match uuid.UUID, refs []int) error {
	rows, _ := s.Pool.Query(ctx,
		`SELECT recording FROM words WHERE match_id = $1 AND ref = ANY($2) AND recording IS NOT NULL`, match, refs)
	recorded, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil {
		return err
	}
	if err := s.Recordings.Remove(ctx, recorded); err != nil {
		return err
	}
	return s.Store.EraseWords(ctx, match, refs)
}

// RemoveContent erases all of a player's stories, recordings, messages and decks, and the names that they gave to
// leagues.
func (s *Service) RemoveContent(ctx context.Context, player uuid.UUID) error {
	return errors.Join(s.Store.EraseWordsOf(ctx, player), s.Chat.RemoveAllOf(ctx, player), s.Decks.Erase(ctx, player),
		s.Recordings.Erase(ctx, player), s.Leagues.RemoveNamesBy(ctx, player))
}

// RemoveDeck deletes a player's deck and erases its texts, with the stories in which bots have quoted them.
func (s *Service) RemoveDeck(ctx context.Context, deck uuid.UUID) error {
	if err := s.Decks.Remove(ctx, deck); err != nil {
		return err
	}
	// A bot's words have the owner of its decks as their author.
	rows, _ := s.Pool.Query(ctx,
		`SELECT DISTINCT match_id FROM words WHERE author = (SELECT owner FROM decks WHERE id = $1)`, deck)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	for _, id := range ids {
		err = errors.Join(err, s.removeQuotes(ctx, id, deck))
	}
	return err
}

// removeQuotes cannot tell quotes from the owner's own stories in a damaged match. It erases both there, or the
// quotes would be back once the match is mended.
func (s *Service) removeQuotes(ctx context.Context, match, deck uuid.UUID) error {
	refs, err := s.findQuotes(ctx, match, deck)
	if matches.IsDamaged(err) {
		rows, _ := s.Pool.Query(ctx, `
			SELECT ref FROM words WHERE match_id = $1 AND author = (SELECT owner FROM decks WHERE id = $2)`,
			match, deck)
		refs, err = pgx.CollectRows(rows, pgx.RowTo[int])
	}
	if err != nil || len(refs) == 0 {
		return err
	}
	return s.RemoveWords(ctx, match, refs)
}

func (s *Service) findQuotes(ctx context.Context, match, deck uuid.UUID) (refs []int, err error) {
	reading, err := s.Matches.Inspect(ctx, match)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(reading.Decks(), func(pin domain.DeckPin) bool { return pin.ID == deck.String() }) {
		return nil, nil
	}
	writings, err := reading.Writings(ctx)
	if err != nil {
		return nil, err
	}
	for _, writing := range writings {
		if writing.ByBot {
			refs = append(refs, writing.Ref)
		}
	}
	return refs, nil
}

// LeaveAll takes a player out of their leagues and lobbies, and resigns their seats. A match that fails holds up no
// other, and a damaged one is passed over: nobody can play in it, and no retry would mend it.
func (s *Service) LeaveAll(ctx context.Context, player uuid.UUID) error {
	failures := s.Leagues.LeaveAll(ctx, player) // first, so that they get no new match
	open, err := s.Inbox.Open(ctx, player)
	failures = errors.Join(failures, err)
	for _, id := range open {
		err := panics.Catch(func() error { return s.Matches.Quit(ctx, id, player) })
		if err != nil && !matches.IsDamaged(err) {
			failures = errors.Join(failures, fmt.Errorf("leave match %s: %w", id, err))
		}
	}
	return failures
}
