// Package wire turns values into compact bytes and back. One function lists a value's fields for both directions, so
// the two cannot drift apart. The bytes say nothing of their own layout: whoever stores them numbers the format.
//
// It uses nothing but the standard library, so the domain may use it too.
package wire

import (
	"encoding/binary"
	"errors"
	"slices"
	"time"
)

// ErrMalformed says that bytes do not have the layout that they were read with.
var ErrMalformed = errors.New("the bytes do not have the expected layout")

// Codec writes each field that it is shown, or reads into it. Writing never changes a field.
type Codec struct {
	data    []byte // written so far, or yet to read
	reading bool
	failed  bool
}

// Write appends some fields to a buffer.
func Write(buffer []byte, fields func(*Codec)) []byte {
	c := Codec{data: buffer}
	fields(&c)
	return c.data
}

// Read fills some fields from all of the data. After an error they hold nonsense.
func Read(data []byte, fields func(*Codec)) error {
	c := Codec{data: data, reading: true}
	fields(&c)
	if c.failed || len(c.data) > 0 {
		return ErrMalformed
	}
	return nil
}

// Reading tells the direction, for a field that is stored in another form than it has.
func (c *Codec) Reading() bool { return c.reading }

// More reports whether there are bytes left to read.
func (c *Codec) More() bool { return len(c.data) > 0 }

// Fail ends a read that has met an impossible value.
func (c *Codec) Fail() { c.failed, c.data = true, nil }

func (c *Codec) take(size int) []byte {
	if size < 0 || size > len(c.data) {
		c.Fail()
		return nil
	}
	taken := c.data[:size:size]
	c.data = c.data[size:]
	return taken
}

// Number takes one byte from -64 to 63, and more as needed.
func Number[T ~int | ~int64 | ~uint8 | ~uint16](c *Codec, number *T) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*number))
		return
	}
	value, size := binary.Varint(c.data)
	if size <= 0 {
		c.Fail()
		return
	}
	*number, c.data = T(value), c.data[size:]
}

// Format is a number that must read back as it is given. It comes first, and names the layout of the rest.
func (c *Codec) Format(number int) {
	found := number
	Number(c, &found)
	if found != number {
		c.Fail()
	}
}

// Ints is Number for several.
func (c *Codec) Ints(numbers ...*int) {
	for _, number := range numbers {
		Number(c, number)
	}
}

// Bools takes one number for all of them.
func (c *Codec) Bools(flags ...*bool) {
	bits := 0
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	Number(c, &bits)
	if !c.reading {
		return
	}
	for i, flag := range flags {
		*flag = bits&(1<<i) != 0
	}
}

// Time keeps microseconds, as PostgreSQL does.
func (c *Codec) Time(at *time.Time) {
	micros := at.UnixMicro()
	Number(c, &micros)
	if c.reading {
		*at = time.UnixMicro(micros).UTC()
	}
}

// Fixed is bytes whose number is known, such as an array's.
func (c *Codec) Fixed(bytes []byte) {
	if c.reading {
		copy(bytes, c.take(len(bytes)))
	} else {
		c.data = append(c.data, bytes...)
	}
}

// Bytes shares its memory with the data that it is read from. Empty reads as nil.
func (c *Codec) Bytes(bytes *[]byte) {
	size := len(*bytes)
	Number(c, &size)
	switch {
	case !c.reading:
		c.data = append(c.data, *bytes...)
	case size == 0:
		*bytes = nil
	default:
		*bytes = c.take(size)
	}
}

// Small is a list of one-byte values, such as cards. Empty reads as nil.
func Small[T ~uint8](c *Codec, list *[]T) {
	count := len(*list)
	Number(c, &count)
	if !c.reading {
		for _, value := range *list {
			c.data = append(c.data, byte(value))
		}
		return
	}
	stored := c.take(count)
	*list = slices.Grow([]T(nil), len(stored))
	for _, value := range stored {
		*list = append(*list, T(value))
	}
}

// Text is a string.
func Text[T ~string](c *Codec, text *T) {
	size := len(*text)
	Number(c, &size)
	if c.reading {
		*text = T(c.take(size))
	} else {
		c.data = append(c.data, *text...)
	}
}

// List is items of at least a byte each. Empty reads as nil.
func List[T any](c *Codec, list *[]T, item func(*Codec, *T)) {
	count := len(*list)
	Number(c, &count)
	switch {
	case !c.reading:
	case count < 0 || count > len(c.data):
		c.Fail()
		return
	case count == 0:
		*list = nil
	default:
		*list = make([]T, count)
	}
	for i := range *list {
		item(c, &(*list)[i])
	}
}

// Optional is a pointer that may be nil.
func Optional[T any](c *Codec, pointer **T, value func(*Codec, *T)) {
	present := *pointer != nil
	c.Bools(&present)
	if c.reading {
		*pointer = nil
		if present {
			*pointer = new(T)
		}
	}
	if present {
		value(c, *pointer)
	}
}

// Usual takes one byte for a value that is among some usual ones, which are part of the layout.
func Usual[T comparable](c *Codec, value *T, usual []T, other func(*Codec, *T)) {
	place := slices.Index(usual, *value)
	Number(c, &place)
	switch {
	case place == -1:
		other(c, value)
	case place < 0 || place >= len(usual):
		c.Fail()
	case c.reading:
		*value = usual[place]
	}
}
