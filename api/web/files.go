package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// contentTypes is our own table, since the system's may call a script plain text, which browsers refuse to run.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".jpg":         "image/jpeg",
	".webp":        "image/webp",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".webmanifest": "application/manifest+json",
}

// file is one embedded file, ready to serve.
type file struct {
	contentType string
	hash        string
	plain       []byte
	gzipped     func() []byte
}

// loadFiles returns the embedded files by their address. The page itself is at "/".
func loadFiles(product string, gameFiles map[string]string) map[string]*file {
	contents := readFolder("public")
	maps.Copy(contents, gameFiles)
	assemble(contents, product)
	addCatalogues(contents) // after the service worker has its list, so that it fetches none
	return newFiles(contents)
}

// readFolder returns what an embedded folder holds, by each file's path in it, such as "/js/main.js".
func readFolder(folder string) map[string]string {
	contents := map[string]string{}
	// What is embedded can always be read, so the errors are dropped.
	_ = fs.WalkDir(embedded, folder, func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			content, _ := embedded.ReadFile(name)
			contents[strings.TrimPrefix(name, folder)] = string(content)
		}
		return nil
	})
	return contents
}

func newFiles(contents map[string]string) map[string]*file {
	files := map[string]*file{}
	for address, content := range contents {
		files[address] = newFile(contentTypes[cmp.Or(path.Ext(address), ".html")], []byte(content))
	}
	return files
}

func newFile(contentType string, content []byte) *file {
	return &file{
		contentType: contentType,
		hash:        fmt.Sprintf("%.12x", sha256.Sum256(content)),
		plain:       content,
		gzipped:     sync.OnceValue(func() []byte { return compress(content) }),
	}
}

func (f *file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	content, tag := f.plain, f.hash
	if acceptsGzip(r) && len(f.gzipped()) < len(f.plain) {
		content, tag = f.gzipped(), f.hash+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", f.contentType)
	header.Set("ETag", strconv.Quote(tag))
	// Addresses carry no version, so a browser asks whether its copy is current.
	header.Set("Cache-Control", "no-cache")
	header.Add("Vary", "Accept-Encoding")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func acceptsGzip(r *http.Request) bool {
	for offer := range strings.SplitSeq(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ",") {
		if coding, weight, _ := strings.Cut(offer, ";q="); coding == "gzip" {
			return weight == "" || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}

func compress(content []byte) []byte {
	var packed bytes.Buffer
	// The level is valid and a buffer takes every write.
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = writer.Write(content)
	_ = writer.Close()
	return packed.Bytes()
}
