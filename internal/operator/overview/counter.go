package overview

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/kit/loop"
)

const (
	flushEvery = 5 * time.Second
	// maxRemembered bounds the players whom a node knows to be counted. Forgetting them costs a write, and no figure.
	maxRemembered = 250_000
)

// Play is a count of what was played.
type Play struct {
	MatchesStarted  int `json:"matches_started"`
	MatchesFinished int `json:"matches_finished"`
	Moves           int `json:"moves"`
	BotMoves        int `json:"bot_moves"`
	QueueSeated     int `json:"queue_seated"`
	// QueueWait is the sum of those players' waits.
	QueueWait time.Duration `json:"-"`
}

func (p *Play) add(more Play) {
	p.MatchesStarted += more.MatchesStarted
	p.MatchesFinished += more.MatchesFinished
	p.Moves += more.Moves
	p.BotMoves += more.BotMoves
	p.QueueSeated += more.QueueSeated
	p.QueueWait += more.QueueWait
}

// sheet is what this process has counted on one day.
type sheet struct {
	source       uuid.UUID
	play, stored Play
	// seen is the active players, and unstored those of them whom the database may lack.
	seen     map[uuid.UUID]struct{}
	unstored map[uuid.UUID]struct{}
}

// counter is a node's sheets, by the start of their day.
type counter struct {
	mu     sync.Mutex
	sheets map[time.Time]*sheet
	// flushing keeps older totals from overwriting newer ones.
	flushing sync.Mutex
}

func (s *Service) today() time.Time { return s.now().UTC().Truncate(day) }

// note changes today's sheet, in memory alone.
func (s *Service) note(change func(*sheet)) {
	today := s.today()
	s.mu.Lock()
	defer s.mu.Unlock()
	current := s.sheets[today]
	if current == nil {
		current = &sheet{source: uuid.New(), seen: map[uuid.UUID]struct{}{}, unstored: map[uuid.UUID]struct{}{}}
		s.sheets[today] = current
	}
	change(current)
}

// Add counts what has been committed.
func (s *Service) Add(play Play) {
	s.note(func(today *sheet) { today.play.add(play) })
}

// Saw counts a player as active.
func (s *Service) Saw(player uuid.UUID) {
	s.note(func(today *sheet) {
		if _, known := today.seen[player]; known {
			return
		}
		if len(today.seen) == maxRemembered {
			clear(today.seen)
		}
		today.seen[player], today.unstored[player] = struct{}{}, struct{}{}
	})
}

// Job stores what this node has counted.
func (s *Service) Job() loop.Job {
	return loop.Job{Name: "daily counts", Every: flushEvery, Once: s.Flush}
}

// Flush stores what this node has counted. After a failure the next one makes up for it, and counts nothing twice.
func (s *Service) Flush(ctx context.Context) error {
	s.flushing.Lock()
	defer s.flushing.Unlock()
	ctx, cancel := context.WithTimeout(ctx, flushEvery)
	defer cancel()
	s.mu.Lock()
	sheets := maps.Clone(s.sheets)
	s.mu.Unlock()
	for date, sheet := range sheets {
		if err := s.flushSheet(ctx, date, sheet); err != nil {
			return fmt.Errorf("store the daily counts: %w", err)
		}
	}
	return nil
}

func (s *Service) flushSheet(ctx context.Context, date time.Time, sheet *sheet) error {
	s.mu.Lock()
	play, active := sheet.play, maps.Clone(sheet.unstored)
	isStored := play == sheet.stored && len(active) == 0
	if isStored && !date.Equal(s.today()) {
		delete(s.sheets, date)
	}
	s.mu.Unlock()
	if isStored {
		return nil
	}
	var batch pgx.Batch
	if play != (Play{}) {
		batch.Queue(storePlay, date, sheet.source, play.MatchesStarted, play.MatchesFinished, play.Moves, play.BotMoves,
			play.QueueSeated, play.QueueWait.Milliseconds())
	}
	if len(active) > 0 {
		batch.Queue(storeActive, date, marksOf(date, active))
	}
	if err := s.pool.SendBatch(ctx, &batch).Close(); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	sheet.stored = play
	for player := range active {
		delete(sheet.unstored, player)
	}
	return nil
}

const (
	storePlay = `
		INSERT INTO daily_play VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (day, source) DO UPDATE
		SET (matches_started, matches_finished, moves, bot_moves, queue_seated, queue_wait_ms)
		= ($3, $4, $5, $6, $7, $8)`
	// The marks are in order, so that two nodes cannot wait for each other's.
	storeActive = `
		WITH fresh AS (
			INSERT INTO active_marks SELECT $1, mark FROM unnest($2::bigint[]) mark ORDER BY mark
			ON CONFLICT DO NOTHING RETURNING mark)
		INSERT INTO daily_players AS d (day, active_players) SELECT $1, count(*) FROM fresh
		ON CONFLICT (day) DO UPDATE SET active_players = d.active_players + excluded.active_players`
)

func marksOf(date time.Time, players map[uuid.UUID]struct{}) []int64 {
	marks := make([]int64, 0, len(players))
	for player := range players {
		digest := sha256.Sum256(date.AppendFormat(player[:], time.DateOnly))
		marks = append(marks, int64(binary.BigEndian.Uint64(digest[:])))
	}
	return marks
}
