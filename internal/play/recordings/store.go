package recordings

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/kit/fair"
	"github.com/carteado/carteado/internal/kit/s3"
)

// store is where files are.
type store interface {
	put(ctx context.Context, f File, content *io.SectionReader) error
	open(ctx context.Context, f File, from, length int64) (io.ReadCloser, error)
	// remove bears a file that is not there, or only in part.
	remove(ctx context.Context, f File) error
}

func (s *Service) storeOf(f File) store {
	if f.outside {
		return s.outside
	}
	return s.inside
}

// Open reads some bytes of a recording, at least one.
func (s *Service) Open(ctx context.Context, f File, from, length int64) (io.ReadCloser, error) {
	return s.storeOf(f).open(ctx, f, from, length)
}

// bucket keeps each file as an object that is named by its id.
type bucket struct {
	folder  *s3.Folder // nil on a node that was not told of it
	writers *fair.Lines[struct{}]
}

var errNoStore = errors.New("its file is in an S3 store, and --media-url is not set")

// bucketWriters keeps many uploads from taking a node's whole network.
const bucketWriters = 4

func newBucket(folder *s3.Folder) *bucket {
	return &bucket{folder, fair.NewLines[struct{}](bucketWriters, math.MaxInt)}
}

func (b *bucket) put(ctx context.Context, f File, content *io.SectionReader) error {
	leave, err := b.writers.Enter(ctx, struct{}{})
	if err != nil {
		return storeFailed(err)
	}
	defer leave()
	return storeFailed(b.folder.Put(ctx, f.ID.String(), f.MediaType, content, f.sha256))
}

func (b *bucket) open(ctx context.Context, f File, from, length int64) (io.ReadCloser, error) {
	if b.folder == nil {
		return nil, storeFailed(errNoStore)
	}
	content, err := b.folder.Get(ctx, f.ID.String(), from, length)
	if s3.IsMissing(err) { // as after the restore of a backup
		return nil, domain.Missing("recording")
	}
	return content, storeFailed(err)
}

func (b *bucket) remove(ctx context.Context, f File) error {
	if b.folder == nil {
		return errNoStore
	}
	return b.folder.Delete(ctx, f.ID.String())
}

// storeFailed leaves the cause to the log.
func storeFailed(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w: %w",
		domain.Unavailable.Refuse("unavailable", "the store of recordings cannot be used right now; try again"), cause)
}
