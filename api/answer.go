package api

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/labstack/echo/v4"
)

// worthZipping is the size from which compression saves a slow network more than it costs the server.
const worthZipping = 4 << 10

var (
	// Equal values give equal bytes, for ETags and repeated answers. Markup is escaped, so that a player's
	// text stays text even if an answer is pasted into a page. Our own values need no search for repeated names.
	encoding = json.JoinOptions(json.Deterministic(true), jsontext.EscapeForHTML(true),
		jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

	buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	zippers = sync.Pool{New: func() any {
		zipper, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
		return zipper
	}}
)

// list is the answer of a list that has one page.
type list[T any] struct {
	Items []T `json:"items"`
}

// answer sends a value as JSON, or hands on the error that came instead of it.
func answer(c echo.Context, status int, value any, err error) error {
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return encoded(value, func(body []byte) error { return send(c, status, echo.MIMEApplicationJSON, body) })
}

// answerTagged is answer with an ETag of the content, and 304 for a caller who already has that.
func answerTagged(c echo.Context, value any) error {
	return encoded(value, func(body []byte) error {
		hash := sha256.Sum256(body)
		tag := `"` + base64.RawURLEncoding.EncodeToString(hash[:12]) + `"`
		c.Response().Header().Set("ETag", "W/"+tag)
		c.Response().Header().Set(echo.HeaderCacheControl, "private, no-cache")
		if known := c.Request().Header.Get("If-None-Match"); known == "*" || strings.Contains(known, tag) {
			return c.NoContent(http.StatusNotModified)
		}
		return send(c, http.StatusOK, echo.MIMEApplicationJSON, body)
	})
}

// noContent answers 204, or hands on an error.
func noContent(c echo.Context, err error) error {
	if err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

// encoded lends a value's JSON to a function.
func encoded(value any, use func([]byte) error) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer func() {
		buffer.Reset()
		if buffer.Cap() <= 64<<10 {
			buffers.Put(buffer)
		}
	}()
	if err := json.MarshalWrite(buffer, value, encoding); err != nil {
		return err
	}
	return use(buffer.Bytes())
}

// send ignores a failed write: the caller has gone, and will ask again.
func send(c echo.Context, status int, contentType string, body []byte) error {
	response := c.Response()
	zip := len(body) >= worthZipping && strings.Contains(c.Request().Header.Get(echo.HeaderAcceptEncoding), "gzip")
	if zip {
		body = zipped(body)
	}
	share := &requestOf(c).share
	share.endTurn()
	// A read can be refused and asked for again. What has changed something must be answered.
	if len(body) > smallBody && c.Request().Method == http.MethodGet {
		if err := share.hold(int64(len(body))); err != nil {
			return err
		}
	}
	if zip {
		response.Header().Set(echo.HeaderContentEncoding, "gzip")
		response.Header().Add(echo.HeaderVary, echo.HeaderAcceptEncoding)
	}
	response.Header().Set(echo.HeaderContentType, contentType)
	response.Header().Set(echo.HeaderContentLength, strconv.Itoa(len(body)))
	response.WriteHeader(status)
	_, _ = response.Write(body)
	return nil
}

func zipped(body []byte) []byte {
	var out bytes.Buffer
	zipper := zippers.Get().(*gzip.Writer)
	defer zippers.Put(zipper)
	zipper.Reset(&out)
	_, _ = zipper.Write(body) // a buffer takes every write
	_ = zipper.Close()
	return out.Bytes()
}
