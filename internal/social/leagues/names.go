package leagues

import (
	"cmp"
	"context"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/delivery/bus"
)

const (
	maxNameLength = 40
	maxNameBytes  = 256 // so that it fits a push
)

// checkName returns a name as it is stored, or refuses it.
func (s *Service) checkName(typed string) (string, error) {
	name := strings.TrimSpace(domain.DropDirectionMarks(typed))
	switch size := domain.Measure(name, 0); {
	case size == nil:
		return "", domain.Tell(domain.Text("Type a name."), domain.Invalid("name", "is required"))
	case size.Length > maxNameLength || size.Bytes > maxNameBytes:
		return "", domain.Tell(domain.TooLong(maxNameLength),
			domain.Invalid("name", "may have at most %d characters, in %d bytes", maxNameLength, maxNameBytes))
	case !domain.IsOneLine(name):
		return "", domain.Tell(domain.Text("Write the name on one line."),
			domain.Invalid("name", "must be one line, without control characters"))
	}
	return name, s.config.Filter.Check("name", name)
}

// Rename gives a season another name, which is then the host's words.
func (s *Service) Rename(ctx context.Context, id, host uuid.UUID, typed string) error {
	name, refusal := s.checkName(typed)
	return s.change(ctx, id, func(tx pgx.Tx, l *season) error {
		if err := cmp.Or(l.checkHost(host), refusal); err != nil {
			return err
		} else if name == l.Name {
			return errUnchanged
		}
		_, err := tx.Exec(ctx, `UPDATE leagues SET name = $2, named_by = $3 WHERE id = $1`, id, name, host)
		return err
	})
}

// Name returns a season's name with its author, for a report. Its id is known only to its members and through its link.
func (s *Service) Name(ctx context.Context, id uuid.UUID) (name string, author uuid.UUID, err error) {
	l, err := load(ctx, s.config.Pool, id)
	if err != nil {
		return "", uuid.Nil, err
	} else if l.NamedBy == nil {
		return "", uuid.Nil, domain.NotFound.Refuse("not_found", "this league's name has been removed already")
	}
	return l.Name, *l.NamedBy, nil
}

// eraseNames is completed by a condition on leagues and by tellMembers. The request's hash could confirm a guess.
const (
	eraseNames = `UPDATE leagues l SET name = '', named_by = NULL, key_hash = NULL, request_hash = NULL,
		revision = revision + 1 WHERE `
	tellMembers = ` RETURNING ARRAY(SELECT player_id FROM league_players WHERE league_id = l.id)`
)

// RemoveName erases a name from every season that its author has given it to.
func (s *Service) RemoveName(ctx context.Context, author uuid.UUID, name string) error {
	_, err := bus.ChangeLists(ctx, s.config.Pool, eraseNames+`named_by = $1 AND name = $2`+tellMembers, author, name)
	return err
}

// RemoveNamesBy erases all the names that a player has given.
func (s *Service) RemoveNamesBy(ctx context.Context, author uuid.UUID) error {
	_, err := bus.ChangeLists(ctx, s.config.Pool, eraseNames+`named_by = $1`+tellMembers, author)
	return err
}
