package extension

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"

	"github.com/carteado/carteado/domain"
)

// pageFile is a name that needs no escaping, of a type that the page's Content-Security-Policy lets in.
var pageFile = regexp.MustCompile(`^[\w./-]+\.(js|css|png|svg|jpg|webp)$`)

// PageFiles returns the files that games bring to the web page, by their address.
func PageFiles(games domain.Games) (map[string]string, error) {
	contents := map[string]string{}
	for _, game := range games {
		if own, ok := game.(domain.PageGame); ok {
			if err := addFiles(contents, "/games/"+game.ID(), own.PageFiles()); err != nil {
				return nil, fmt.Errorf("the page files of %q: %w", game.ID(), err)
			}
		}
	}
	return contents, nil
}

func addFiles(contents map[string]string, folder string, files fs.FS) error {
	if _, err := fs.Stat(files, "table.js"); err != nil {
		return errors.New("table.js must be at their top; fs.Sub takes a folder's name off")
	}
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if !pageFile.MatchString(name) {
			return fmt.Errorf("%q must be named plainly, and end in js, css, png, svg, jpg or webp", name)
		}
		content, err := fs.ReadFile(files, name)
		contents[path.Join(folder, name)] = string(content)
		return err
	})
}
