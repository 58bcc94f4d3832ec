package node

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/carteado/carteado/internal/kit/s3"
	"github.com/carteado/carteado/internal/play/recordings"
)

// Media says where recordings are. The operator's commands that export or remove them need it too.
type Media struct {
	MediaURL string `placeholder:"URL" help:"An S3 store for recordings, as https://KEY:SECRET@host/bucket (default: PostgreSQL)."` //nolint:lll // a tag cannot wrap
}

// RecordingsConfig is the flags of recorded stories.
type RecordingsConfig struct {
	NoRecordings     bool `help:"Take no new voice notes or videos."`
	RecordingDays    int  `default:"90" help:"How long recordings are kept after their match's end; 0 is for ever."`
	RecordingQuotaMB int  `default:"256" help:"Mebibytes of recordings that one player may have."`
	RecordingTotalMB int  `default:"10240" help:"Mebibytes that all recordings may take in PostgreSQL."`
}

const (
	defaultQuotaMB    = 256
	defaultTotalMB    = 10 << 10
	maxRecordingDays  = 36_500
	maxQuotaMB        = 1 << 20
	maxTotalMB        = 1 << 30
	mediaCheckTimeout = 10 * time.Second
)

func (n *Node) readMediaFlags() (err error) {
	switch flags := n.Config.Recordings; {
	case flags.RecordingDays < 0 || flags.RecordingDays > maxRecordingDays:
		return fmt.Errorf("--recording-days must be from 1 to %d, or 0 to keep recordings for ever", maxRecordingDays)
	case flags.RecordingQuotaMB < 0 || flags.RecordingQuotaMB > maxQuotaMB:
		return fmt.Errorf("--recording-quota-mb must be from 1 to %d", maxQuotaMB)
	case flags.RecordingTotalMB < 0 || flags.RecordingTotalMB > maxTotalMB:
		return fmt.Errorf("--recording-total-mb must be from 1 to %d", maxTotalMB)
	case n.Config.MediaURL == "":
		return nil
	}
	n.media, err = s3.Parse(n.Config.MediaURL)
	if err != nil {
		return fmt.Errorf("--media-url: %w", err)
	}
	n.onClose(n.media.Close)
	return nil
}

// checkMedia stops a server whose store refuses it. One that is only away must not keep anyone from playing.
func (n *Node) checkMedia(ctx context.Context) error {
	if n.media == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, mediaCheckTimeout)
	defer cancel()
	err := n.media.Check(ctx)
	refusal, answered := errors.AsType[*s3.Refusal](err)
	if answered && refusal.Status < http.StatusInternalServerError && refusal.Status != http.StatusTooManyRequests {
		return fmt.Errorf("--media-url: %w; check its keys, bucket and region", err)
	}
	if err != nil {
		n.Logger.Warn("the store of recordings cannot be reached", "error", err)
	}
	return nil
}

func (n *Node) openRecordings() {
	flags := n.Config.Recordings
	n.Recordings = recordings.New(recordings.Config{
		Pool:    n.Pool,
		Outside: n.media,
		Off:     flags.NoRecordings,
		Keep:    time.Duration(flags.RecordingDays) * 24 * time.Hour,
		Quota:   int64(cmp.Or(flags.RecordingQuotaMB, defaultQuotaMB)) << 20,
		Total:   int64(cmp.Or(flags.RecordingTotalMB, defaultTotalMB)) << 20,
		Now:     n.Now,
		Logger:  n.Logger,
	})
}
