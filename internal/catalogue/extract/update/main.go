// Command update brings the shipped template and catalogues in line with the source. `go generate` runs it.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/carteado/carteado/internal/catalogue/extract"
)

func main() {
	if err := update(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func update(root string) error {
	texts, err := extract.Tree(os.DirFS(root))
	if err != nil {
		return err
	}
	files, err := filepath.Glob("shipped/*.po")
	if err != nil {
		return err
	}
	for _, file := range files {
		old, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		merged, err := extract.Merge(texts, string(old))
		if err != nil {
			return fmt.Errorf("%s:%w", file, err)
		}
		if err := os.WriteFile(file, []byte(merged), 0o644); err != nil {
			return err
		}
	}
	return os.WriteFile("shipped/carteado.pot", []byte(extract.Template(texts)), 0o644)
}
