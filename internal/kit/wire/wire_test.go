package wire_test

import (
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/carteado/carteado/internal/kit/wire"
)

type sample struct {
	Count    int
	Yes, No  bool
	At       time.Time
	ID       [4]byte
	Bytes    []byte
	Small    []uint8
	Usual    uint8
	Names    []string
	Optional *int64
}

func (s *sample) fields(c *wire.Codec) {
	c.Ints(&s.Count)
	c.Bools(&s.Yes, &s.No)
	c.Time(&s.At)
	c.Fixed(s.ID[:])
	c.Bytes(&s.Bytes)
	wire.Small(c, &s.Small)
	wire.Usual(c, &s.Usual, []uint8{1, 0, 255}, wire.Number)
	wire.List(c, &s.Names, wire.Text)
	wire.Optional(c, &s.Optional, wire.Number)
}

func anySample(t *rapid.T) sample {
	s := rapid.Make[sample]().Draw(t, "sample")
	if rapid.Bool().Draw(t, "has a time") {
		s.At = time.UnixMicro(rapid.Int64Range(0, 1<<55).Draw(t, "time"))
	}
	return s
}

func TestWhatIsWrittenReadsBackOverAnyOtherValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		written, read := anySample(t), anySample(t)
		if err := wire.Read(wire.Write(nil, written.fields), read.fields); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(written, read, cmpopts.EquateEmpty()); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestBytesThatAreCutOffOrTooManyAreRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		written := anySample(t)
		data := wire.Write(nil, written.fields)
		cut := data[:rapid.IntRange(0, len(data)-1).Draw(t, "length")]
		for _, wrong := range [][]byte{cut, append(data, 0)} {
			if err := wire.Read(wrong, new(sample).fields); !errors.Is(err, wire.ErrMalformed) {
				t.Fatalf("%x gave %v", wrong, err)
			}
		}
	})
}

func TestAListCannotClaimMoreItemsThanThereAreBytes(t *testing.T) {
	huge := wire.Write(nil, func(c *wire.Codec) { c.Ints(new(1 << 40)) })
	var list []int
	if err := wire.Read(huge, func(c *wire.Codec) { wire.List(c, &list, wire.Number) }); err == nil || list != nil {
		t.Errorf("got %d items and %v", len(list), err)
	}
}

func TestAnotherFormatIsRefused(t *testing.T) {
	data := wire.Write(nil, func(c *wire.Codec) { c.Format(2) })
	for format, want := range map[int]error{1: wire.ErrMalformed, 2: nil} {
		if err := wire.Read(data, func(c *wire.Codec) { c.Format(format) }); !errors.Is(err, want) {
			t.Errorf("as format %d: got %v", format, err)
		}
	}
}
