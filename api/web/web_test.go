package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const product = "Cards"

// Both are made before any test adds a language to the process.
var page, shipped = Named(product, nil), loadFiles(product, nil)

func get(path string, headers ...string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for pair := range slices.Chunk(headers, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	page.ServeHTTP(answer, request)
	return answer
}

func TestTheFirstLoadIsAtMost200KBCompressed(t *testing.T) {
	// Every file that the service worker fetches counts. Of the catalogues, one does.
	total, catalogue := 0, 0
	for path := range shipped {
		answer := get(path, "Accept-Encoding", "gzip")
		if answer.Code != http.StatusOK || answer.Header().Get("Content-Type") == "" {
			t.Errorf("%s: status %d, with the type %q", path, answer.Code, answer.Header().Get("Content-Type"))
		}
		if strings.HasPrefix(path, "/locales/") {
			catalogue = max(catalogue, answer.Body.Len())
		} else if !comesLater(path) {
			total += answer.Body.Len()
		}
	}
	total += catalogue
	t.Logf("%d files, %d bytes", len(shipped), total)
	if total > 200_000 {
		t.Errorf("the page takes %d bytes", total)
	}
}

func TestEveryScreenOfThePageIsServedAndKeptForOffline(t *testing.T) {
	routes := regexp.MustCompile(`path: "(.*?)"`).FindAllStringSubmatch(get("/js/routes.js").Body.String(), -1)
	if len(routes) != len(screens) {
		t.Errorf("routes.js has %d screens, and web.go has %d", len(routes), len(screens))
	}
	for _, route := range routes {
		address := strings.ReplaceAll(route[1], ":", "some-")
		answer := get(address)
		if answer.Code != http.StatusOK || !strings.Contains(answer.Body.String(), "/js/main.js") {
			t.Errorf("%s: status %d; add it to screens in web.go", address, answer.Code)
		}
		if !regexp.MustCompile(screensPattern()).MatchString(address) {
			t.Errorf("the service worker does not know %s", address)
		}
	}
}

func TestOtherAddressesAreNotFound(t *testing.T) {
	missing := []string{
		"/nothing", "/js/", "/js/nothing.js", "/join/a/b", "/match/a/b", "/web.go", "/index.html", "/public/sw.js",
	}
	for _, path := range missing {
		if status := get(path).Code; status != http.StatusNotFound {
			t.Errorf("%s: status %d", path, status)
		}
	}
}

func TestAnUnchangedFileIsNotSentAgain(t *testing.T) {
	tag := get("/js/main.js").Header().Get("ETag")
	if status := get("/js/main.js", "If-None-Match", tag).Code; status != http.StatusNotModified {
		t.Errorf("with its own tag: status %d", status)
	}
	if status := get("/js/shell.js", "If-None-Match", tag).Code; status != http.StatusOK {
		t.Errorf("with another file's tag: status %d", status)
	}
}

func TestFilesAreCompressedOnlyForThoseWhoAccept(t *testing.T) {
	encodings := map[string]string{"": "", "br": "", "gzip;q=0": "", "br, gzip": "gzip", "gzip; q=0.5": "gzip"}
	for offer, want := range encodings {
		if got := get("/", "Accept-Encoding", offer).Header().Get("Content-Encoding"); got != want {
			t.Errorf("for %q the encoding is %q, want %q", offer, got, want)
		}
	}
	reader, err := gzip.NewReader(get("/", "Accept-Encoding", "gzip").Body)
	if err != nil {
		t.Fatal(err)
	}
	if unpacked, err := io.ReadAll(reader); err != nil || !bytes.Equal(unpacked, get("/").Body.Bytes()) {
		t.Errorf("the compressed page differs from the plain one: %v", err)
	}
}

func TestThePolicyAllowsNothingInlineAndNothingFromElsewhere(t *testing.T) {
	policy := get("/").Header().Get("Content-Security-Policy")
	policy = strings.Replace(policy, "media-src 'self' blob:;", "", 1) // a take, before it is sent
	if !strings.HasPrefix(policy, "default-src 'none'") || regexp.MustCompile(`unsafe|\*|:`).MatchString(policy) {
		t.Errorf("the policy is %q", policy)
	}
}

func TestAChangeToAnyFileChangesTheServiceWorker(t *testing.T) {
	worker := func(style string) string {
		contents := map[string]string{"/sw.js": "{{release}} {{files}}", "/css/base.css": style}
		assemble(contents, product)
		return contents["/sw.js"]
	}
	before, after := worker("red"), worker("blue")
	if before == after || !strings.HasSuffix(after, " / /css/base.css /manifest.webmanifest") {
		t.Errorf("the worker went from %q to %q", before, after)
	}
}

func TestTheServiceWorkerHasTheProductsNameAsOneString(t *testing.T) {
	worker := string(loadFiles(`"; {{files}} \`, nil)["/sw.js"].plain)
	if want := `title = "\"; {{files}} \\",`; !strings.Contains(worker, want) {
		t.Errorf("it lacks %s:\n%s", want, worker)
	}
}
