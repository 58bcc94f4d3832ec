package recordings

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/account/accounts"
	"github.com/carteado/carteado/internal/play/mediafile"
)

// uploadsPerPlayer leaves room for a retry beside a connection that has died unnoticed.
const uploadsPerPlayer = 3

// Upload is a file on its way in.
type Upload struct {
	Match, Author uuid.UUID
	Allowed       string // the kind that the match allows
	Key           string // for idempotency; may be empty
	Length        int64  // as announced, or negative
	Body          io.Reader
	// InTurn runs the work that takes a core. All else is waiting.
	InTurn func(work func() error) error
}

// Save checks a file, strips its tags and keeps it. A retry gets the first recording again.
func (s *Service) Save(ctx context.Context, u Upload) (saved File, err error) {
	switch {
	case !s.On():
		return File{}, errOff
	case u.Length > limits[u.Allowed].bytes:
		return File{}, tooLarge(u.Allowed)
	case !s.arriving.Take(u.Author, 1):
		return File{}, domain.RateLimited.Refuse("rate_limited",
			"you have %d uploads under way; wait for their answers, then retry", uploadsPerPlayer)
	}
	defer s.arriving.Return(u.Author, 1)
	spool, err := s.newSpool()
	if err != nil {
		return File{}, err
	}
	defer spool.close()
	if err := spool.fill(u.Body, u.Allowed); err != nil {
		return File{}, err
	}
	var file File
	var repeated bool
	err = u.InTurn(func() (err error) {
		file, err = s.examine(spool, u)
		if err == nil {
			saved, repeated, err = s.recall(ctx, u, file)
		}
		if err != nil || repeated {
			return err
		}
		return s.reserve(ctx, u, file)
	})
	if err != nil || repeated {
		return saved, err
	}
	return s.keep(ctx, u, file, spool.content())
}

func (s *Service) examine(spool *spool, u Upload) (File, error) {
	media, err := mediafile.Read(spool.file, spool.size)
	if err != nil {
		return File{}, err
	}
	kind := domain.VoiceRecording
	if media.Video {
		kind = domain.VideoRecording
	}
	seconds := max(math.Round(media.Seconds), 1)
	switch limit := limits[kind]; {
	case media.Video && u.Allowed != domain.VideoRecording:
		return File{}, NotAllowed("this match takes voice, and the file has a video track")
	case spool.size > limit.bytes:
		return File{}, tooLarge(kind)
	case seconds > float64(limit.seconds):
		return File{}, domain.Tell(domain.Text("That recording is too long. Record a shorter one."),
			domain.BrokenRule.Refuse("recording_too_long",
				"a %s recording lasts at most %d seconds, and this one %.6g", kind, limit.seconds, seconds))
	}
	if err := media.Strip(spool.file); err != nil {
		return File{}, fmt.Errorf("strip a recording's tags: %w", err)
	}
	file := File{
		ID: uuid.Must(uuid.NewV7()), MatchID: u.Match, Kind: kind, Seconds: int(seconds), Silent: !media.Sound,
		MediaType: media.MediaType(), Bytes: spool.size, CreatedAt: domain.ShownTime(s.config.Now()),
		secret: []byte(rand.Text()), outside: s.config.Outside != nil,
	}
	file.sha256, err = spool.hash()
	return file, err
}

// recall finds what an earlier upload with the same key has made. That counts as uploaded now, or a retry after a day
// would get an id that can no longer be told.
func (s *Service) recall(ctx context.Context, u Upload, file File) (earlier File, found bool, err error) {
	if u.Key == "" {
		return File{}, false, nil
	}
	files, err := s.kept(ctx, `author = $1 AND key = $2`, u.Author, u.Key)
	if err != nil || len(files) == 0 {
		return File{}, false, err
	}
	if files[0].MatchID != u.Match || !bytes.Equal(files[0].sha256, file.sha256) {
		return File{}, false, domain.BrokenRule.Refuse("idempotency_key_reused",
			"this Idempotency-Key came with another upload before; use a new key for each")
	}
	_, err = s.config.Pool.Exec(ctx, `UPDATE recordings SET created_at = $2 WHERE id = $1`, files[0].ID, file.CreatedAt)
	return files[0], err == nil, err
}

// reserve charges a recording to its author's quota, and gives it a row.
func (s *Service) reserve(ctx context.Context, u Upload, f File) error {
	return pgx.BeginFunc(ctx, s.config.Pool, func(tx pgx.Tx) error {
		if err := accounts.Lock(ctx, tx, u.Author); err != nil {
			return err
		}
		if err := s.checkQuota(ctx, tx, u.Author, f); err != nil {
			return err
		}
		if err := s.takeRoom(ctx, tx, f); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `
			INSERT INTO recordings (`+columns+`, author, key)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, nullif($13, ''))`,
			f.ID, f.MatchID, f.Kind, f.Seconds, f.Silent, f.MediaType, f.Bytes, f.CreatedAt,
			f.sha256, f.secret, f.outside, u.Author, u.Key)
		return err
	})
}

// keep stores the file of a row that is reserved, or else takes both away.
func (s *Service) keep(ctx context.Context, u Upload, file File, content *io.SectionReader) (File, error) {
	err := s.storeOf(file).put(ctx, file, content)
	if err == nil {
		err = s.markKept(ctx, file)
	}
	if err == nil {
		return file, nil
	}
	s.abandon(ctx, file)
	const uniqueViolation = "23505"
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.Code == uniqueViolation {
		// A retry has overtaken this upload.
		earlier, found, recallErr := s.recall(ctx, u, file)
		if found || recallErr != nil {
			return earlier, recallErr
		}
	}
	return File{}, err
}

func (s *Service) markKept(ctx context.Context, file File) error {
	tag, err := s.config.Pool.Exec(ctx,
		`UPDATE recordings SET state = 'kept' WHERE id = $1 AND state = 'arriving'`, file.ID)
	if err == nil && tag.RowsAffected() == 0 {
		return domain.NotFound.Refuse("not_found", "the recording was erased while it arrived")
	}
	return err
}

// NotAllowed refuses an upload that its match's rules do not take.
func NotAllowed(cause string) error {
	return domain.Tell(domain.Text("This match does not take that kind of recording."),
		domain.BrokenRule.Refuse("recording_not_allowed", "%s; see its rules.recordings", cause))
}

func tooLarge(kind string) error {
	return domain.Tell(domain.Text("That recording is too large. Record a shorter one."),
		domain.TooLarge.Refuse("too_large", "a %s recording may have at most %d MiB", kind, limits[kind].bytes>>20))
}
