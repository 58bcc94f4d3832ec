// Command assemble merges the files in parts/ into openapi.yaml.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/carteado/carteado/internal/kit/yamlparts"
)

const header = "# Code generated from parts/ by `go generate ./openapi`. DO NOT EDIT.\n"

func main() {
	if err := assemble(); err != nil {
		log.Fatal(err)
	}
}

func assemble() error {
	paths, err := filepath.Glob("parts/*.yaml")
	if err != nil {
		return err
	}
	var whole yamlparts.Whole
	for _, path := range paths {
		part, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := whole.Add(part); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	text, err := whole.Text()
	if err != nil {
		return err
	}
	return os.WriteFile("openapi.yaml", []byte(header+text), 0o644)
}
