package cli

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const root = "../.."

// files returns the repository's files with a suffix, by path.
func files(t *testing.T, suffix string) map[string]string {
	t.Helper()
	found := map[string]string{}
	if err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == "node_modules" || entry.Name() == ".git") && entry.IsDir() {
			return fs.SkipDir
		} else if err != nil || !strings.HasSuffix(path, suffix) {
			return err
		}
		data, err := os.ReadFile(path)
		found[path] = string(data)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return found
}

func matchesOf(pattern, text string) (firstGroups []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		firstGroups = append(firstGroups, match[1])
	}
	return firstGroups
}

func anchorsOf(page string) (anchors []string) {
	for _, heading := range matchesOf(`(?m)^#+ (.*)`, strings.ToLower(page)) {
		words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(heading, "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func TestDocsLinkOnlyToWhatExistsAndTheReadmeToEveryPage(t *testing.T) {
	pages := files(t, ".md")
	for path, page := range pages {
		prose := regexp.MustCompile("(?s)```.*?```").ReplaceAllString(page, "")
		for _, link := range matchesOf(`\]\(([^):#]+)[)#]`, prose) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link)); err != nil {
				t.Errorf("%s links to %s, which is missing", path, link)
			}
		}
		for _, link := range matchesOf(`\]\(([^):#]*#[^)]+)\)`, prose) {
			file, anchor, _ := strings.Cut(link, "#")
			target := filepath.Join(filepath.Dir(path), cmp.Or(file, filepath.Base(path)))
			if !slices.Contains(anchorsOf(pages[target]), anchor) {
				t.Errorf("%s links to %s, which is no heading", path, link)
			}
		}
		name := strings.TrimPrefix(path, root+"/")
		if name != "README.md" && !strings.Contains(pages[root+"/README.md"], "("+name+")") {
			t.Errorf("the README lacks %s", name)
		}
	}
}

func TestDocsNameEveryFlagAndErrorCode(t *testing.T) {
	var docs strings.Builder
	for _, page := range files(t, ".md") {
		docs.WriteString(page)
	}
	parser, err := newParser(t.Context(), builtIn, nil)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, flag := range parser.Model.Children[0].Flags {
		names = append(names, "`--"+flag.Name)
	}
	for path, source := range files(t, ".go") {
		for _, code := range matchesOf(`(?:\.Refuse|broken)\(\s*"([a-z_]+)"`, source) {
			if !strings.HasSuffix(path, "_test.go") && code != "not_due" { // only the server's own chores get that one
				names = append(names, "`"+code+"`")
			}
		}
	}
	for _, name := range names {
		if !strings.Contains(docs.String(), name) {
			t.Errorf("no page mentions %s", name)
		}
	}
}
