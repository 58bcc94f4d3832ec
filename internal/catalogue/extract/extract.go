// Package extract finds the texts that players read in Go and JavaScript source, and writes gettext files of them.
package extract

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/carteado/carteado/internal/catalogue"
)

// Text is a text with the files that say it.
type Text struct {
	catalogue.Entry
	Files []string
}

// Tree returns the texts of a folder's source, in the order of its files. It leaves out tests and nested modules.
func Tree(root fs.FS) ([]Text, error) {
	var texts []Text
	places := map[string]int{}
	err := fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			return skipForeign(root, file)
		}
		found, err := inFile(root, file)
		for _, text := range found {
			place, known := places[text.Key()]
			if !known {
				place, places[text.Key()] = len(texts), len(texts)
				texts = append(texts, Text{Entry: text})
			}
			if texts[place].Plural != text.Plural {
				return fmt.Errorf("%s: %q has another plural in %s", file, text.English, texts[place].Files[0])
			}
			texts[place].Files = slices.Compact(append(texts[place].Files, file))
		}
		return err
	})
	return texts, err
}

func skipForeign(root fs.FS, folder string) error {
	name := path.Base(folder)
	_, err := fs.Stat(root, path.Join(folder, "go.mod"))
	foreign := err == nil || strings.HasPrefix(name, ".") ||
		slices.Contains([]string{"node_modules", "testdata", "testing", "vendor"}, name)
	if foreign && folder != "." {
		return fs.SkipDir
	}
	return nil
}

func inFile(root fs.FS, file string) ([]catalogue.Entry, error) {
	kind := path.Ext(file)
	if kind != ".go" && kind != ".js" || strings.HasSuffix(file, "_test.go") {
		return nil, nil
	}
	source, err := fs.ReadFile(root, file)
	switch {
	case err != nil:
		return nil, err
	case kind == ".js":
		return JavaScript(string(source)), nil
	}
	return inGo(file, source)
}
