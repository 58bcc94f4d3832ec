package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/carteado/carteado/internal/play/matches"
	"github.com/carteado/carteado/internal/play/recordings"
	"github.com/carteado/carteado/openapi"
)

func (h *handlers) UploadRecording(c echo.Context, id openapi.ID, params openapi.UploadRecordingParams) error {
	// Once the file is here, a lost connection does not call it off: the retry will find it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(contextOf(c)), transferTimeout)
	defer cancel()
	body, share := h.newIntake(ctx, c), &requestOf(c).share
	upload := recordings.Upload{
		Match: id, Author: playerOf(c), Key: orZero(params.IdempotencyKey),
		Length: c.Request().ContentLength, Body: body,
		InTurn: func(work func() error) error { return share.inTurn(ctx, work) },
	}
	err := inShortTurn(c, func(ctx context.Context) error {
		reading, err := h.matches.Open(ctx, id, readerOf(c))
		if err != nil {
			return err
		}
		upload.Allowed, err = reading.Recordable()
		return cmp.Or(matches.CheckKey(upload.Key), err)
	})
	var file recordings.File
	if err == nil {
		file, err = h.recordings.Save(ctx, upload)
	}
	body.finish(recordings.MaxBytes * 2)
	return answer(c, http.StatusCreated, openapi.Upload{ID: file.ID, Kind: file.Kind, Seconds: file.Seconds}, err)
}

func (h *handlers) GetRecording(c echo.Context, id openapi.ID, params openapi.GetRecordingParams) error {
	var file recordings.File
	err := inShortTurn(c, func(ctx context.Context) (err error) {
		var audience recordings.Audience
		file, audience, err = h.recordings.Follow(ctx, id, params.Token)
		if err != nil {
			return err
		}
		return h.matches.CheckAudible(ctx, id, audience)
	})
	if err != nil {
		return err
	}
	header := c.Response().Header()
	from, length, status := rangeOf(orZero(params.Range), file.Bytes)
	if status == http.StatusRequestedRangeNotSatisfiable {
		header.Set("Content-Range", fmt.Sprintf("bytes */%d", file.Bytes))
		return echo.NewHTTPError(status)
	}
	if err := requestOf(c).share.hold(min(length, recordings.PieceBytes)); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(contextOf(c), transferTimeout)
	defer cancel()
	content, err := h.recordings.Open(ctx, file, from, length)
	if err != nil {
		return err
	}
	defer content.Close()
	header.Set(echo.HeaderContentType, file.MediaType)
	header.Set(echo.HeaderContentLength, strconv.FormatInt(length, 10))
	header.Set(echo.HeaderCacheControl, fmt.Sprintf("private, max-age=%d", recordings.LinkLife/time.Second))
	header.Set("ETag", `"`+id.String()+`"`) // a file never changes, so any If-Range holds
	header.Set("Accept-Ranges", "bytes")
	if status == http.StatusPartialContent {
		header.Set("Content-Range", fmt.Sprintf("bytes %d-%d/%d", from, from+length-1, file.Bytes))
	}
	c.Response().WriteHeader(status)
	_, err = io.Copy(h.newOutlet(ctx, c), content)
	if errors.Is(err, errCallerGone) || contextOf(c).Err() != nil {
		return nil // players drop a request whenever someone seeks
	}
	return err
}

// rangeOf reads a Range header. As HTTP allows, one that is malformed or has several ranges gets the whole.
func rangeOf(header string, size int64) (from, length int64, status int) {
	wanted, inBytes := strings.CutPrefix(header, "bytes=")
	first, last, isRange := strings.Cut(wanted, "-")
	start, startErr := strconv.ParseUint(first, 10, 62)
	end, endErr := strconv.ParseUint(last, 10, 62)
	from, to := int64(start), size
	switch {
	case !inBytes || !isRange:
		return 0, size, http.StatusOK
	case first == "" && endErr == nil:
		from = max(size-int64(end), 0)
	case startErr == nil && last == "":
	case startErr == nil && endErr == nil && start <= end:
		to = min(int64(end)+1, size)
	default:
		return 0, size, http.StatusOK
	}
	if from >= size {
		return 0, 0, http.StatusRequestedRangeNotSatisfiable
	}
	return from, to - from, http.StatusPartialContent
}
