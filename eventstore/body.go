package eventstore

import (
	"errors"
	"fmt"
	"sync"

	"github.com/klauspost/compress/s2"
	"github.com/klauspost/compress/zstd"

	"github.com/carteado/carteado/internal/kit/wire"
)

// Why stored events cannot be read.
var (
	ErrDamaged     = errors.New("the stored events are damaged")
	ErrNewerFormat = errors.New("the events are stored in a format that is unknown here")
)

// A body is a run of events in one row. Its first byte says how the rest is stored. These layouts never change.
const (
	plainBody      = 1
	compressedBody = 2 // the same, with Zstandard
	shortenedBody  = 3 // the same, with S2 and commonPhrases

	// worthCompressing takes whole matches and the events that list a deck. An ordinary move is only shortened.
	worthCompressing = 1500
)

// commonPhrases is what most moves say. One move is too short to repeat itself. Stored rows refer to these very bytes,
// so other phrases need another layout.
const commonPhrases = `{"card_ids":["{"card_id":"{"seats":[{"round":{"kind":"best","seat":{"by":"server","seat":` +
	`{"by":"bot","seat":},"words":{"ref":,"length":,"bytes":,"emoji_only":true}}{"reason":"turn","cards":["` +
	`"],"next":{"seat":,"command":{"type":"draw","turn":,"command":{"type":"pass","turn":` +
	`{"card":"","suit":"","next":{"seat":{"by":"player","seat":0,"command":{"type":"play","turn":,"card":"`

var shortener = s2.MakeDictManual([]byte(commonPhrases), 0)

// One of each is enough, and more would only hold memory.
var (
	compressor = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, // the options are valid
			zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(128<<10), zstd.WithLowerEncoderMem(true))
		return encoder
	})
	decompressor = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(1<<30))
		return decoder
	})
)

// body collects events for one row.
type body struct {
	data        []byte
	first, last Event // without their bytes
}

func bodyOf(events []Event) []byte {
	b := body{data: make([]byte, 0, 256)}
	for _, e := range events {
		b.add(e)
	}
	return b.bytes()
}

func (b *body) add(e Event) {
	if len(b.data) == 0 {
		b.data = append(b.data, plainBody)
		b.first = Event{Version: e.Version}
	}
	newMove := len(b.data) == 1 || e.Head != b.last.Head || !e.At.Equal(b.last.At)
	b.data = wire.Write(b.data, func(c *wire.Codec) { e.fields(c, newMove) })
	b.last = Event{Version: e.Version, Head: e.Head, At: e.At}
}

func (b *body) bytes() []byte {
	if len(b.data) == 0 {
		return nil
	}
	events := b.data[1:]
	if len(b.data) >= worthCompressing {
		return compressor().EncodeAll(events, []byte{compressedBody})
	}
	if short := shortener.Encode(nil, events); len(short) < len(events) {
		return append([]byte{shortenedBody}, short...)
	}
	return b.data
}

// fields leaves out the head and the time of an event that shares them with the one before.
func (e *Event) fields(c *wire.Codec, newMove bool) {
	c.Bools(&newMove)
	if newMove {
		wire.Number(c, &e.Head)
		c.Time(&e.At)
	}
	c.Ints(&e.Version, &e.Seat)
	wire.Text(c, &e.Type)
	c.Bytes(&e.Data)
	c.Bytes(&e.Command)
}

// eventsIn returns events that may share their bytes with the body.
func eventsIn(body []byte) (events []Event, err error) {
	if len(body) == 0 {
		return nil, ErrDamaged
	}
	data := body[1:]
	switch body[0] {
	case plainBody:
	case compressedBody:
		data, err = decompressor().DecodeAll(data, nil)
	case shortenedBody:
		data, err = lengthen(data)
	default:
		return nil, ErrNewerFormat
	}
	if err == nil {
		err = wire.Read(data, func(c *wire.Codec) {
			for e := (Event{}); c.More(); events = append(events, e) {
				e.fields(c, false)
			}
		})
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %s", ErrDamaged, err.Error())
	}
	return events, nil
}

// lengthen checks the length that a body claims, since a damaged one could ask for gigabytes.
func lengthen(short []byte) ([]byte, error) {
	if length, err := s2.DecodedLen(short); err != nil || length >= worthCompressing {
		return nil, s2.ErrCorrupt
	}
	return shortener.Decode(nil, short)
}
