// Package mediatest has recordings for tests, and the programs that make and store them.
package mediatest

import (
	"embed"
	"encoding/binary"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Samples is made by scripts/make-samples. A file's name begins with the program that recorded it.
//
//go:embed samples
var Samples embed.FS

// Sample returns one of them, such as "ffmpeg-aac.mp4".
func Sample(name string) []byte {
	data, err := Samples.ReadFile("samples/" + name)
	if err != nil {
		panic(err)
	}
	return data
}

// Padded returns an MP4 that is made up to a size with data that no frame uses. That is kept as it is, and does not
// compress.
func Padded(mp4 []byte, size int) []byte {
	file := make([]byte, size)
	padding := file[copy(file, mp4):]
	_, _ = rand.NewChaCha8([32]byte{}).Read(padding) // it cannot fail
	binary.BigEndian.PutUint32(padding, uint32(len(padding)))
	copy(padding[4:], "mdat")
	return file
}

// FFmpeg runs ffmpeg with some arguments, and returns the file that it makes under a name.
func FFmpeg(t testing.TB, arguments, name string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	words := append(strings.Fields("-v warning "+arguments), path)
	said, err := exec.CommandContext(t.Context(), program(t, "ffmpeg", "Debian's ffmpeg"), words...).CombinedOutput()
	if err != nil {
		t.Fatalf("ffmpeg %s: %v\n%s", arguments, err, said)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// program skips a test whose program is not installed, or fails it where every one must be.
func program(t testing.TB, name, source string) string {
	t.Helper()
	if testing.Short() {
		t.Skipf("it runs %s", name)
	}
	path, err := exec.LookPath(name)
	switch {
	case err != nil && os.Getenv("CARTEADO_REQUIRE_MEDIA") == "1":
		t.Fatalf("CARTEADO_REQUIRE_MEDIA is set, and %s is not installed", name)
	case err != nil:
		t.Skipf("%s is not installed; it is in %s", name, source)
	}
	return path
}
