package recordings

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/fair"
)

// PieceBytes is a row of a file in PostgreSQL, and so the most of it that a request holds in memory. Stored files
// depend on it.
const PieceBytes = 128 << 10

// longestRest keeps one slow statement from doubling its cost.
const longestRest = 20 * time.Millisecond

// pieces keeps files in PostgreSQL. Each piece is a transaction of its own, so that a move's commit never waits
// for more than that to reach the disk.
type pieces struct {
	pool  *pgxpool.Pool
	lanes *fair.Lines[lane]
}

type lane int

const (
	reading lane = iota
	writing
)

func newPieces(pool *pgxpool.Pool) *pieces { return &pieces{pool, fair.NewLines[lane](1, math.MaxInt)} }

// inLane runs one statement of a lane at a time, and leaves the database to the moves for as long again. Files take
// turns piece by piece, so a voice note passes a crowd of videos.
func (p *pieces) inLane(ctx context.Context, which lane, statement func() error) error {
	leave, err := p.lanes.Enter(ctx, which)
	if err != nil {
		return err
	}
	began := time.Now()
	defer func() { time.AfterFunc(min(time.Since(began), longestRest), leave) }()
	return statement()
}

func (p *pieces) put(ctx context.Context, f File, content *io.SectionReader) error {
	buffer := make([]byte, min(PieceBytes, f.Bytes))
	for number := int64(0); number*PieceBytes < f.Bytes; number++ {
		piece := buffer[:min(PieceBytes, f.Bytes-number*PieceBytes)]
		if _, err := io.ReadFull(content, piece); err != nil {
			return noDisk(err)
		}
		err := p.inLane(ctx, writing, func() error {
			_, err := p.pool.Exec(ctx, `
				INSERT INTO recording_pieces (recording, number, data) SELECT id, $2, $3 FROM recordings WHERE id = $1`,
				f.ID, number, piece)
			return err
		})
		if err != nil {
			return fmt.Errorf("store a recording: %w", err)
		}
	}
	return nil
}

// open reads the first piece at once, so that a failure comes while it can still be answered.
func (p *pieces) open(ctx context.Context, f File, from, length int64) (io.ReadCloser, error) {
	r := &pieceReader{ctx: ctx, pieces: p, file: f, at: from, end: from + length}
	return io.NopCloser(r), r.fetch()
}

func (p *pieces) remove(ctx context.Context, f File) error {
	return p.inLane(ctx, writing, func() error {
		_, err := p.pool.Exec(ctx, `DELETE FROM recording_pieces WHERE recording = $1`, f.ID)
		return err
	})
}

type pieceReader struct {
	ctx     context.Context
	pieces  *pieces
	file    File
	at, end int64 // of what is still to fetch
	fetched []byte
}

func (r *pieceReader) Read(into []byte) (int, error) {
	if len(r.fetched) == 0 && r.at == r.end {
		return 0, io.EOF
	}
	if len(r.fetched) == 0 {
		if err := r.fetch(); err != nil {
			return 0, err
		}
	}
	length := copy(into, r.fetched)
	r.fetched = r.fetched[length:]
	return length, nil
}

func (r *pieceReader) fetch() error {
	number, offset := r.at/PieceBytes, r.at%PieceBytes
	length := min(PieceBytes-offset, r.end-r.at)
	err := r.pieces.inLane(r.ctx, reading, func() error {
		return r.pieces.pool.QueryRow(r.ctx, `
			SELECT substring(data FROM $3::int FOR $4::int) FROM recording_pieces WHERE recording = $1 AND number = $2`,
			r.file.ID, number, offset+1, length).Scan(&r.fetched)
	})
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return domain.Missing("recording")
	case err != nil:
		return fmt.Errorf("read a recording: %w", err)
	case int64(len(r.fetched)) != length:
		return fmt.Errorf("piece %d of recording %s is too short", number, r.file.ID)
	}
	r.at += length
	return nil
}
