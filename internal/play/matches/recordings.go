package matches

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/play/recordings"
)

// What stands for a recording without a caption, for the apps that cannot play one.
var (
	saysRecorded = map[string]domain.Phrase{
		domain.VoiceRecording: domain.Text("(A voice recording)"),
		domain.VideoRecording: domain.Text("(A video recording)"),
	}
	saysNoLongerKept = domain.Text("(A recording that is no longer kept)")
)

// Recordable returns the kind of recording that the reader may upload now, or a refusal.
func (r *Reading) Recordable() (string, error) {
	match := r.state.match
	if match.Status != domain.StatusActive {
		return "", domain.Conflict.Refuse("match_not_active",
			"this needs a match that is being played, and its status is %s", match.Status)
	}
	kind := domain.RecordingsOf(match.Game, match.Terms.Setup)
	if kind == "" {
		return "", recordings.NotAllowed("this match takes no recordings")
	}
	return kind, nil
}

// checkRecordingsOn keeps a host from promising what the server will refuse.
func (s *Service) checkRecordingsOn(game domain.Game, terms domain.Terms) error {
	if s.config.Recordings.On() || domain.RecordingsOf(game, terms.Setup) == "" {
		return nil
	}
	return domain.Tell(recordings.SaysOff,
		domain.Invalid("rules.recordings", "must be none, as the operator has turned recordings off"))
}

// attachRecording gives a command the measure of the upload that it names, and has the draft store that with the words.
func (s *Service) attachRecording(ctx context.Context, d *draft, command domain.Command) error {
	performance := domain.PerformanceOf(command)
	if performance == nil || performance.RecordingID == "" {
		return nil
	}
	file, err := s.config.Recordings.Untold(ctx, d.id, d.author, performance.RecordingID)
	if err != nil {
		return err
	}
	performance.Recording = file.Measure()
	d.after = func(ctx context.Context, tx pgx.Tx) error {
		return eventstore.AddRecordingIn(ctx, tx, d.id, d.words.Ref, file.ID)
	}
	return nil
}

// Recording is what domain.Viewer asks for. The words were wanted first.
func (g *glossary) Recording(ref int) *domain.RecordingView { return g.words[ref].view }

// loadRecordings gives the words that were recorded their links. It is the one place where an outsider is refused
// a recording: whatever else they may read, a voice or a face needs its teller's leave.
func (g *glossary) loadRecordings(ctx context.Context) error {
	var ids []uuid.UUID
	for _, w := range g.words {
		if w.recording != uuid.Nil {
			ids = append(ids, w.recording)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	r := g.reading
	if r.outsider {
		allowed, err := r.readableRefs(ctx, math.MaxInt32)
		if err != nil {
			return err
		}
		maps.DeleteFunc(g.words, func(ref int, w words) bool {
			return w.recording != uuid.Nil && !slices.Contains(allowed, ref)
		})
	}
	audience := recordings.Audience{Match: r.id, Reader: r.reader.Player, Outsider: r.outsider}
	links, err := r.service.config.Recordings.Links(ctx, ids, audience)
	for ref, w := range g.words {
		if link, kept := links[w.recording]; kept {
			link.URL, link.Captioned = r.reader.Origin+link.URL, w.text != ""
			w.view = &link
			g.words[ref] = w
		}
	}
	return err
}

// shown is the text that a reader gets.
func (w words) shown(lang domain.Lang) string {
	switch {
	case w.recording == uuid.Nil || w.text != "":
		return w.text
	case w.view == nil:
		return saysNoLongerKept.In(lang)
	}
	return saysRecorded[w.view.Kind].In(lang)
}

// CheckAudible refuses a link whose audience may no longer read the words that a recording is a part of.
func (s *Service) CheckAudible(ctx context.Context, recording uuid.UUID, to recordings.Audience) error {
	var audible bool
	err := s.config.Pool.QueryRow(ctx, `SELECT EXISTS (SELECT`+readableWords+` AND w.recording = $4)`,
		to.Match, to.Reader, to.Outsider, recording).Scan(&audible)
	if err != nil {
		return fmt.Errorf("read words: %w", err)
	}
	if !audible {
		return domain.Missing("recording")
	}
	return nil
}
