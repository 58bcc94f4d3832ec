package matches

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/play/decks"
)

// Request is a request for a new match.
type Request struct {
	Game        string         `json:"game"`
	Seats       int            `json:"seats"`
	Preset      string         `json:"preset"`
	Rules       jsontext.Value `json:"rules,omitzero"`
	RuleSet     *uuid.UUID     `json:"rule_set,omitzero"`
	Decks       []string       `json:"decks"`
	Deal        jsontext.Value `json:"deal,omitzero"`
	Bots        int            `json:"bots"`
	BotLevel    string         `json:"bot_level"`
	TurnSeconds *int           `json:"turn_seconds"`
	WhenAbsent  string         `json:"when_absent"`
	Vacations   *bool          `json:"vacations,omitzero"`
	QuietHours  *bool          `json:"quiet_hours,omitzero"`
	Exclude     []string       `json:"exclude"`
}

// Create opens a lobby with the reader as its host.
func (s *Service) Create(ctx context.Context, reader Reader, request Request, idempotencyKey string) (*View, error) {
	hashed := request
	hashed.Exclude = nil // its few values could be guessed back from a hash
	body, err := json.Marshal(&hashed)
	if err != nil {
		return nil, err
	}
	key, err := newKey(reader.Player, idempotencyKey, "create", uuid.Nil, body)
	if err != nil {
		return nil, err
	}
	return s.found(ctx, reader, key, func() (*draft, error) { return s.draftLobby(ctx, reader.Player, request) })
}

func (s *Service) draftLobby(ctx context.Context, player uuid.UUID, request Request) (*draft, error) {
	game, terms, err := s.Agree(ctx, player, request)
	if err != nil {
		return nil, err
	}
	if err := domain.CheckExclude(game, terms, request.Exclude); err != nil {
		return nil, err
	}
	d := s.newMatch(game, eventstore.Match{InviteCode: newInviteCode()})
	d.actor = player
	host := joiner{player: player, exclude: request.Exclude}
	return d, d.create(terms, host, request.Bots, request.BotLevel)
}

// Agree checks a player's request and completes it, and stores nothing.
func (s *Service) Agree(
	ctx context.Context, player uuid.UUID, w Request,
) (game domain.Game, terms domain.Terms, err error) {
	if w.RuleSet != nil {
		w.Game, w.Preset, w.Rules, err = s.config.RuleSets.Resolve(
			ctx, player, *w.RuleSet, w.Game, w.Preset, w.Rules)
		if err != nil {
			return nil, terms, err
		}
	}
	game, err = s.config.Games.Find(w.Game)
	if err != nil {
		return nil, terms, err
	}
	proposal := domain.Proposal{
		Request:     domain.Request{Seats: w.Seats, Preset: w.Preset, Rules: w.Rules, Deal: w.Deal},
		TurnSeconds: w.TurnSeconds, WhenAbsent: w.WhenAbsent,
		NoVacations:  w.Vacations != nil && !*w.Vacations,
		NoQuietHours: w.QuietHours != nil && !*w.QuietHours,
	}
	if withDecks, ok := game.(domain.DeckGame); ok {
		proposal.Decks, proposal.Cards, err = s.config.Decks.Choose(ctx, player, withDecks, w.Decks)
		if err != nil {
			return nil, terms, err
		}
	} else if len(w.Decks) > 0 {
		return nil, terms, domain.Invalid("decks", "%s is not played with decks of one's own; leave it out", game.ID())
	}
	terms, err = domain.Agree(game, proposal)
	if err != nil {
		return nil, terms, err
	}
	return game, terms, s.checkRecordingsOn(game, terms)
}

// newMatch returns the empty draft of a match that gets its row in the append's transaction.
func (s *Service) newMatch(game domain.Game, row eventstore.Match) *draft {
	row.ID = uuid.Must(uuid.NewV7())
	row.Game = game.ID()
	nobody := &roster{game: row.Game, inviteCode: row.InviteCode, forkOf: row.ForkOf, league: row.League}
	if row.Metadata != "" {
		nobody.metadata = jsontext.Value(row.Metadata)
	}
	d := s.newDraft(row.ID, emptyState(game), nobody)
	d.row = &row
	return d
}

func (d *draft) create(terms domain.Terms, host joiner, bots int, botLevel string) error {
	host.ticket = domain.HostTicket
	d.seat(host)
	return d.decide(domain.Create(terms, newSeed(), bots, botLevel))
}

// found stores the new match that plan drafts, unless the key has already made one.
func (s *Service) found(
	ctx context.Context, reader Reader, key *eventstore.Key, plan func() (*draft, error),
) (*View, error) {
	return s.once(ctx, reader, key, func() (*changed, error) {
		d, err := plan()
		if err != nil {
			return nil, err
		}
		return s.commitNew(ctx, d, reader, key)
	})
}

// once repeats an attempt until it meets no conflict, unless the key shows that it was already made.
func (s *Service) once(
	ctx context.Context, reader Reader, key *eventstore.Key, attempt func() (*changed, error),
) (*View, error) {
	for range maxAttempts {
		done, err := s.recall(ctx, key, reader, uuid.Nil)
		if done == nil && err == nil {
			done, err = attempt()
		}
		if err == nil {
			return done.MatchAt(ctx, done.last)
		} else if !errors.Is(err, eventstore.ErrConflict) {
			return nil, err
		}
	}
	return nil, tooBusy()
}

// commitNew locks the match, since its first bot may move before its creator has cached it.
func (s *Service) commitNew(ctx context.Context, d *draft, reader Reader, key *eventstore.Key) (*changed, error) {
	if err := s.vetCreation(ctx, d, reader.Player); err != nil {
		return nil, err
	}
	release, err := s.locks.Enter(ctx, d.id)
	if err != nil {
		return nil, err
	}
	defer release()
	return s.commit(ctx, d, reader, key)
}

// pinDecks has a match drafted again if one of its decks was replaced or deleted meanwhile.
func pinDecks(ctx context.Context, tx pgx.Tx, pins []domain.DeckPin) error {
	err := decks.Pin(ctx, tx, pins)
	if errors.Is(err, decks.ErrChanged) {
		return eventstore.ErrConflict
	}
	return err
}

func newSeed() (seed domain.Digest) {
	_, _ = rand.Read(seed[:]) // it cannot fail
	return seed
}
