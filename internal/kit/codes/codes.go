// Package codes makes the codes that people read aloud and type.
package codes

import (
	"crypto/rand"
	"slices"
	"strings"
	"unicode"
)

// letters leaves out 0, O, 1 and I, which people mix up. Its 32 divide a byte evenly, and each is worth five bits.
const letters = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"

// New returns a random code.
func New(length int) string {
	code := make([]byte, length)
	_, _ = rand.Read(code) // it cannot fail
	for i, random := range code {
		code[i] = letters[int(random)%len(letters)]
	}
	return string(code)
}

// Grouped puts a dash after every few letters of a code.
func Grouped(code string, size int) string {
	var groups []string
	for group := range slices.Chunk([]byte(code), size) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// Read takes a code in any case, and with anything between its letters.
func Read(typed string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.In(r, unicode.L, unicode.N) {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed)
}
