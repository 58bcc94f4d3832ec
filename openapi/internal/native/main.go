// Command native generates the types and routes of the Swift, Kotlin and Dart clients from the description, and the
// typed events and commands of the TypeScript one. Stock generators cannot type an event by its game, nor keep what
// they do not know.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"
)

const header = "// Code generated from openapi/openapi.yaml by `go generate ./openapi`. DO NOT EDIT.\n"

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	described, err := read("openapi.yaml")
	if err != nil {
		return err
	}
	for path, write := range map[string]func(*file, *api){
		"swift/Sources/API.gen.swift":       writeSwift,
		"kotlin/src/main/kotlin/Api.gen.kt": writeKotlin,
		"dart/lib/src/api.gen.dart":         writeDart,
		"typescript/src/games.gen.ts":       writeTypeScript,
		"go/routes.gen.go":                  writeGo,
	} {
		var f file
		f.WriteString(header)
		write(&f, described)
		if err := os.WriteFile("../clients/"+path, []byte(f.String()), 0o644); err != nil {
			return err
		}
	}
	return nil
}

type file struct{ strings.Builder }

func (f *file) line(format string, args ...any) { fmt.Fprintf(f, format+"\n", args...) }

// doc writes a comment, if there is any text for it.
func (f *file) doc(format, text string) {
	if text != "" {
		f.line(format, text)
	}
}

func each[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

func list[T any](items []T, text func(T) string) string { return strings.Join(each(items, text), ", ") }

// pascal makes "DisplayName" of "display_name".
func pascal(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '_' || r == '-' })
	return strings.Join(each(words, func(word string) string { return strings.ToUpper(word[:1]) + word[1:] }), "")
}

func camel(name string) string { return strings.ToLower(name[:1]) + pascal(name)[1:] }

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
