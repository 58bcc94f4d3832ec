package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/carteado/carteado/domain"
)

// MaxBytes is many times the longest match that the caps allow.
const MaxBytes = 128 << 20

// A few bytes of JSON, such as {}, can take a hundred in memory. These bounds, too, are far above any match.
const (
	maxEntries    = 1_000_000 // of one list or object
	maxEventBytes = 8 << 20
)

// Read reads a document in UTF-8, or in UTF-16 with a byte order mark, as PowerShell saves a download.
func Read(r io.Reader) (*Document, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("it is larger than %d MiB, which no replay is", MaxBytes>>20)
	}
	if hasEndlessList(data) {
		return nil, fmt.Errorf("it has a list of more than %d entries, which no replay has", maxEntries)
	}
	var doc Document
	err = json.Unmarshal(data, &doc)
	syntax, notJSON := errors.AsType[*jsontext.SyntacticError](err)
	semantic, misshapen := errors.AsType[*json.SemanticError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, fmt.Errorf("it is cut off after %d bytes; download it again", len(data))
	case notJSON:
		return nil, fmt.Errorf("it is not JSON (at byte %d); a replay comes from GET /v1/matches/{id}/replay",
			syntax.ByteOffset)
	case doc.Format == "":
		return nil, errors.New(
			`it is no replay, as it has no "format"; a replay comes from GET /v1/matches/{id}/replay`)
	case doc.Format != Format:
		return nil, fmt.Errorf("its format is %s and this binary reads %s; use a newer Carteado",
			domain.Quote(doc.Format), Format)
	case misshapen:
		return nil, fmt.Errorf("the value at %q has the wrong type", semantic.JSONPointer)
	}
	return &doc, err
}

// hasEndlessList leaves faults of syntax for the reading proper to explain, which stops at the same place.
func hasEndlessList(data []byte) bool {
	in := jsontext.NewDecoder(bytes.NewBuffer(data))
	for {
		if _, err := in.ReadToken(); err != nil {
			return false
		}
		kind, length := in.StackIndex(in.StackDepth())
		if kind == '{' {
			length /= 2 // names count too
		}
		if length > maxEntries {
			return true
		}
	}
}
