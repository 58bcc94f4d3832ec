// Command assemble merges the files in parts/ into the players' description, and those in admin/ into the operator's.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/carteado/carteado/internal/kit/yamlparts"
)

func main() {
	if err := assemble(); err != nil {
		log.Fatal(err)
	}
}

func assemble() error {
	players, err := read("parts")
	if err != nil {
		return err
	}
	if err := write(players, "parts", "openapi.yaml"); err != nil {
		return err
	}
	operator, err := read("admin")
	if err != nil {
		return err
	}
	if err := operator.Borrow(players); err != nil {
		return fmt.Errorf("admin: %w", err)
	}
	return write(operator, "openapi/admin", "../api/internal/admin/openapi.yaml")
}

func read(folder string) (*yamlparts.Whole, error) {
	paths, err := filepath.Glob(folder + "/*.yaml")
	if err != nil {
		return nil, err
	}
	var whole yamlparts.Whole
	for _, path := range paths {
		part, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if err := whole.Add(part); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return &whole, nil
}

func write(whole *yamlparts.Whole, from, path string) error {
	text, err := whole.Text()
	if err != nil {
		return err
	}
	header := "# Code generated from " + from + "/ by `go generate ./openapi`. DO NOT EDIT.\n"
	return os.WriteFile(path, []byte(header+text), 0o644)
}
