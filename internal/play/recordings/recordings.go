// Package recordings keeps the files of voice notes and videos. Who may hear one is not decided here: a recording is
// a part of some words, and is shown and erased with those.
package recordings

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/fair"
	"github.com/carteado/carteado/internal/kit/s3"
)

// tellWithin is how long an upload waits to be told.
const tellWithin = 24 * time.Hour

// limits are those of one recording, by its kind.
var limits = map[string]struct {
	seconds int
	bytes   int64
}{
	domain.VoiceRecording: {180, 3 << 20},
	domain.VideoRecording: {60, MaxBytes},
}

// MaxBytes is the size of the largest recording.
const MaxBytes = 16 << 20

// Config is what the service works with.
type Config struct {
	Pool *pgxpool.Pool
	// Outside takes the new files, if it is set. Those in the database stay there.
	Outside *s3.Folder
	Off     bool
	Keep    time.Duration // after a match's end; zero for ever
	Quota   int64         // bytes a player
	Total   int64         // bytes in the database, of all players
	Now     func() time.Time
	Logger  *slog.Logger
}

// Service is the recordings.
type Service struct {
	config   Config
	inside   *pieces
	outside  *bucket
	arriving *fair.Budget[uuid.UUID] // uploads, by player
	spooled  *fair.Budget[struct{}]  // bytes on this node's disk
	stored   tally
}

// New returns the service.
func New(config Config) *Service {
	return &Service{
		config:   config,
		inside:   newPieces(config.Pool),
		outside:  newBucket(config.Outside),
		arriving: fair.NewBudget[uuid.UUID](uploadsPerPlayer),
		spooled:  fair.NewBudget[struct{}](spoolBytes),
	}
}

// On reports whether the operator allows new recordings.
func (s *Service) On() bool { return s != nil && !s.config.Off }

// SaysOff tells a player that they are not.
var SaysOff = domain.Text("This server takes no recordings. Stories are typed here.")

var errOff = domain.Tell(SaysOff,
	domain.Forbidden.Refuse("recordings_off", "the operator has turned recordings off; send text instead"))

// File is a recording's row.
type File struct {
	ID        uuid.UUID `json:"id"`
	MatchID   uuid.UUID `json:"match_id"`
	Kind      string    `json:"kind"`
	Seconds   int       `json:"seconds"`
	Silent    bool      `json:"silent,omitzero"`
	MediaType string    `json:"media_type"`
	Bytes     int64     `json:"bytes"`
	CreatedAt time.Time `json:"created_at"`

	sha256, secret []byte
	outside        bool
}

const columns = `id, match_id, kind, seconds, silent, media_type, bytes, created_at, sha256, secret, outside`

func scanFile(row pgx.CollectableRow) (f File, err error) {
	err = row.Scan(&f.ID, &f.MatchID, &f.Kind, &f.Seconds, &f.Silent, &f.MediaType, &f.Bytes, &f.CreatedAt,
		&f.sha256, &f.secret, &f.outside)
	f.CreatedAt = domain.ShownTime(f.CreatedAt)
	return f, err
}

// kept lists the recordings that can be played and meet a condition.
func (s *Service) kept(ctx context.Context, condition string, args ...any) ([]File, error) {
	rows, _ := s.config.Pool.Query(ctx,
		`SELECT `+columns+` FROM recordings WHERE state = 'kept' AND `+condition+` ORDER BY id`, args...)
	files, err := pgx.CollectRows(rows, scanFile)
	if err != nil {
		return nil, fmt.Errorf("read recordings: %w", err)
	}
	return files, nil
}

// Untold finds the upload that a command names.
func (s *Service) Untold(ctx context.Context, match, author uuid.UUID, named string) (File, error) {
	if !s.On() {
		return File{}, errOff
	}
	id, _ := uuid.Parse(named) // no recording has the nil id
	files, err := s.kept(ctx, `id = $1 AND match_id = $2 AND author = $3 AND created_at > $4`,
		id, match, author, s.config.Now().Add(-tellWithin))
	if err != nil {
		return File{}, err
	}
	if len(files) == 0 {
		return File{}, domain.Tell(domain.Text("The server does not have that recording. Send it again."),
			domain.Invalid("recording", "must be the id of an upload of yours to this match, from the last 24 hours"))
	}
	return files[0], nil
}

// Measure is what the rules get to know.
func (f File) Measure() domain.Recording {
	return domain.Recording{Kind: f.Kind, Seconds: f.Seconds, Silent: f.Silent}
}
