package domain

import (
	"encoding/binary"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// The vectors in the docs come from a separate implementation in Python.
func TestShuffleGivesTheDocumentedVectors(t *testing.T) {
	page, err := os.ReadFile("../docs/shuffle.md")
	if err != nil {
		t.Fatal(err)
	}
	var seed Digest
	for i := range seed {
		seed[i] = byte(i)
	}
	if commitment := fmt.Sprintf("%x", Commit(seed)); !strings.Contains(string(page), commitment) {
		t.Errorf("the page lacks the commitment %s", commitment)
	}
	vectors := regexp.MustCompile("(?m)^\\| `\"(.*)\"`, `\"(.*)\"` \\| (\\d+) \\| `(.*)` \\|$").
		FindAllStringSubmatch(string(page), -1)
	if len(vectors) != 3 {
		t.Fatalf("found %d vectors, want 3", len(vectors))
	}
	for _, v := range vectors {
		n, _ := strconv.Atoi(v[3])
		got := Shuffle(seed, []Digest{HashEntropy(v[1]), HashEntropy(v[2])}, n, strings.Fields(v[4]))
		if strings.Join(got, " ") != v[4] {
			t.Errorf("shuffle %d: got %v, want %s", n, got, v[4])
		}
	}
}

func TestShuffleRejectsNumbersThatWouldFavourLowResults(t *testing.T) {
	// 2^32 leaves 1 over when divided by 3, so the highest number alone is rejected.
	stream := numberStream{unread: binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, 1<<32-1), 1<<32-2)}
	if got := stream.below(3); got != 2 || len(stream.unread) != 0 {
		t.Errorf("got %d with %d bytes unread, want 2 from the second number", got, len(stream.unread))
	}
}

func TestShuffleGivesEveryOrderAboutEquallyOften(t *testing.T) {
	counts := map[string]int{}
	for n := range 6000 {
		counts[strings.Join(Shuffle(Digest{}, nil, n, []string{"a", "b", "c"}), "")]++
	}
	for order, count := range counts {
		if len(counts) != 6 || count < 900 || count > 1100 {
			t.Errorf("%s came %d times in 6,000, among %d orders", order, count, len(counts))
		}
	}
}
