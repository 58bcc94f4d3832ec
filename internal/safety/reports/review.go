package reports

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/paging"
	"github.com/carteado/carteado/internal/play/deckfile"
	"github.com/carteado/carteado/internal/safety/moderation"
	"github.com/carteado/carteado/internal/social/chat"
)

// Case is a report as the operator sees it.
type Case struct {
	Report
	Subject
	Reporter     *uuid.UUID `json:"reporter,omitzero"` // nil once they have deleted their account
	AccusedName  string     `json:"accused_name"`
	ReporterName string     `json:"reporter_name,omitempty"`
	// Content is the reported texts that have not been removed.
	Content []string `json:"content" db:"-"`
	// Stories is the content of a reported story, with its recordings apart.
	Stories []moderation.Words `json:"stories,omitempty" db:"-"`
	// Context is a reported message among those around it.
	Context []chat.Line `json:"context,omitempty" db:"-"`
}

// CaseQuery picks reports. Its zero values pick all that are open.
type CaseQuery struct {
	ID         uuid.UUID
	Accused    uuid.UUID
	WithClosed bool
	after      uuid.UUID
	limit      *int
}

// Cases returns reports with their content, the oldest first.
func (s *Service) Cases(ctx context.Context, q CaseQuery) ([]Case, error) {
	// It is planned for each call, since the filters that are given decide on the index.
	rows, _ := s.Pool.Query(ctx, `
		SELECT `+reportColumns+`, `+subjectColumns+`, reporter,
		       (SELECT display_name FROM players WHERE id = accused),
		       coalesce((SELECT display_name FROM players WHERE id = reporter), '')
		FROM reports
		WHERE ($2::uuid = $1::uuid OR id = $2) AND ($3::uuid = $1 OR accused = $3)
		AND ($4 OR status = 'open') AND id > $5
		ORDER BY id LIMIT $6`,
		pgx.QueryExecModeCacheDescribe, uuid.Nil, q.ID, q.Accused, q.WithClosed, q.after, q.limit)
	cases, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Case])
	if err != nil {
		return nil, fmt.Errorf("list reports: %w", err)
	}
	for i := range cases {
		c := &cases[i]
		c.CreatedAt = domain.ShownTime(c.CreatedAt)
		c.Content, err = s.content(ctx, c)
		if err != nil {
			return nil, err
		}
	}
	return cases, nil
}

// Page returns some of those, each with only the first of its texts, as a deck has thousands.
func (s *Service) Page(ctx context.Context, q CaseQuery, cursor string, limit int) (page paging.Page[Case], err error) {
	if cursor != "" && !paging.Place(cursor, &q.after) {
		return page, domain.Invalid("cursor", "is not the next_cursor of a page of this list")
	}
	q.limit = new(limit + 1)
	cases, err := s.Cases(ctx, q)
	if err != nil {
		return page, err
	}
	for i := range cases {
		c := &cases[i]
		c.Content, c.Stories, c.Context = c.Content[:min(len(c.Content), 1)], nil, nil
	}
	return paging.Cut(cases, limit, func(last Case) any { return last.ID })
}

// Case returns one report, open or closed.
func (s *Service) Case(ctx context.Context, id uuid.UUID) (Case, error) {
	if id == uuid.Nil {
		return Case{}, domain.Missing("report")
	}
	cases, err := s.Cases(ctx, CaseQuery{ID: id, WithClosed: true})
	if err != nil {
		return Case{}, err
	} else if len(cases) == 0 {
		return Case{}, domain.Missing("report")
	}
	return cases[0], nil
}

func (s *Service) content(ctx context.Context, c *Case) (texts []string, err error) {
	switch c.Kind {
	case kindStory:
		c.Stories, err = s.Moderation.Words(ctx, c.MatchID, c.Refs)
		for _, words := range c.Stories {
			texts = append(texts, words.String())
		}
		return texts, err
	case KindMessage:
		return s.messageInContext(ctx, c)
	case kindDeck:
		deck, err := s.Decks.Inspect(ctx, domain.DeckPin{ID: c.DeckID.String(), Revision: c.DeckRevision})
		texts = append(texts, inEveryLanguage(deck.Name))
		for _, card := range deck.Cards {
			texts = append(texts, strings.TrimSpace(card.Emoji+" "+inEveryLanguage(card.Name, card.Text)))
		}
		return slices.DeleteFunc(texts, func(text string) bool { return text == "" }), err
	}
	return []string{c.Name}, nil
}

// inEveryLanguage leaves nothing out, since the offence may be in one translation only.
func inEveryLanguage(all ...deckfile.Texts) string {
	var texts []string
	for _, words := range all {
		for _, lang := range words.Langs() {
			if text := words[lang]; !slices.Contains(texts, text) {
				texts = append(texts, text)
			}
		}
	}
	return strings.Join(texts, " / ")
}

// Uphold removes what a report is about, and closes it with the other open reports of the same thing. It
// returns how many that were.
func (s *Service) Uphold(ctx context.Context, id uuid.UUID) (closed int64, err error) {
	c, err := s.Case(ctx, id)
	if err != nil {
		return 0, err
	}
	switch c.Kind {
	case kindStory:
		err = s.Moderation.RemoveWords(ctx, c.MatchID, c.Refs)
	case KindMessage:
		err = s.Chat.Remove(ctx, c.MatchID, c.Refs[0])
	case kindDeck:
		err = s.Moderation.RemoveDeck(ctx, c.DeckID)
	case kindName:
		err = s.removeName(ctx, c.Subject)
	case kindLeague:
		err = s.Leagues.RemoveName(ctx, c.Accused, c.Name)
	}
	if err != nil {
		return 0, err
	}
	return s.close(ctx, id, "upheld")
}

// removeName leaves alone a name that its player has changed since.
func (s *Service) removeName(ctx context.Context, about Subject) error {
	if record, err := s.Accounts.Find(ctx, about.Accused); err != nil || record.DisplayName != about.Name {
		return err
	}
	return s.Accounts.ResetName(ctx, about.Accused)
}

// Dismiss closes a report and the other open ones of the same thing, and removes nothing.
func (s *Service) Dismiss(ctx context.Context, id uuid.UUID) (closed int64, err error) {
	return s.close(ctx, id, "dismissed")
}

// close takes a name for one thing wherever it was seen, and conduct for one thing per match.
func (s *Service) close(ctx context.Context, id uuid.UUID, status string) (int64, error) {
	tag, err := s.Pool.Exec(ctx, `
		UPDATE reports r SET status = $2 FROM reports o
		WHERE o.id = $1 AND (r.id = o.id OR r.status = 'open')
		AND (r.kind, r.accused, r.refs, r.deck_id, r.deck_revision)
		  = (o.kind, o.accused, o.refs, o.deck_id, o.deck_revision)
		AND CASE WHEN r.kind IN ('name', 'league') THEN r.name = o.name ELSE r.match_id = o.match_id END`,
		id, status)
	if err != nil {
		return 0, fmt.Errorf("close a report: %w", err)
	} else if tag.RowsAffected() == 0 {
		return 0, domain.Missing("report")
	}
	return tag.RowsAffected(), nil
}
