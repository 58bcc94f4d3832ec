package domain

import (
	"bytes"
	"cmp"
	"encoding"
	"errors"
	"io"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var saysUnfitCharacter = Text("That has a character which cannot be kept. Type it again.")

// Decode reads a request's JSON over the values that the target already has. It refuses an unknown member,
// a wrong type, invalid UTF-8 and NUL by name. An empty document and a null member count as absent.
func Decode(data []byte, into any) error { return DecodeAt("", data, into) }

// DecodeAt is Decode for a member of a request, such as "rules", whose name leads those in its refusals.
func DecodeAt(field string, data []byte, into any) error {
	data = bytes.TrimSpace(TrimBOM(data))
	if len(data) == 0 || string(data) == "null" {
		return nil
	}
	if !utf8.Valid(data) {
		return Invalid(cmp.Or(field, "body"), "is not valid UTF-8")
	}
	if bytes.Contains(data, []byte("null")) || bytes.Contains(data, []byte(`\u0000`)) {
		var err error
		data, err = dropNulls(field, data)
		if err != nil {
			return err
		}
	}
	if err := json.Unmarshal(data, into, json.RejectUnknownMembers(true)); err != nil {
		return explainJSON(err, field)
	}
	return nil
}

// TrimBOM drops a leading byte order mark.
func TrimBOM(data []byte) []byte { return bytes.TrimPrefix(data, []byte("\ufeff")) }

// dropNulls copies a document without its null members. It also refuses NUL, which PostgreSQL cannot store.
func dropNulls(field string, data []byte) ([]byte, error) {
	if err := json.Unmarshal(data, new(jsontext.Value)); err != nil {
		return nil, explainJSON(err, field)
	}
	var out bytes.Buffer
	in, encoder := jsontext.NewDecoder(bytes.NewReader(data)), jsontext.NewEncoder(&out)
	for {
		token, err := in.ReadToken()
		if errors.Is(err, io.EOF) {
			return out.Bytes(), nil
		} else if err != nil {
			return nil, explainJSON(err, field)
		}
		if token.Kind() == '"' && strings.ContainsRune(token.String(), 0) {
			return nil, Tell(saysUnfitCharacter,
				Invalid(fieldName(field, in.StackPointer()), "holds a NUL character; remove it"))
		}
		token = token.Clone()
		if kind, length := in.StackIndex(in.StackDepth()); kind == '{' && length%2 == 1 && in.PeekKind() == 'n' {
			err = in.SkipValue()
		} else {
			err = encoder.WriteToken(token)
		}
		if err != nil {
			return nil, explainJSON(err, field)
		}
	}
}

func explainJSON(err error, field string) error {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		if errors.Is(err, jsontext.ErrDuplicateName) {
			return Invalid(fieldName(field, syntax.JSONPointer), "is given twice")
		}
		return Invalid(cmp.Or(field, "body"), "is not valid JSON at byte %d: %v", syntax.ByteOffset, syntax.Err)
	}
	semantic, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return Invalid(cmp.Or(field, "body"), "is not valid JSON")
	}
	name := fieldName(field, semantic.JSONPointer)
	switch {
	case errors.Is(err, json.ErrUnknownName):
		return Invalid(name, "is not a known field; check its spelling or leave it out")
	case errors.Is(err, strconv.ErrRange):
		return Invalid(name, "is out of range")
	case semantic.JSONKind == '"' && readsText(semantic.GoType) && semantic.Err != nil:
		return Invalid(name, "%v", semantic.Err)
	}
	return Invalid(name, "must be %s", describeType(semantic.GoType))
}

// fieldName writes a JSON pointer as people do: rules.effects.7.draw.
func fieldName(parent string, pointer jsontext.Pointer) string {
	name := parent
	for token := range pointer.Tokens() {
		name += "." + strings.Trim(Quote(token), `"`)
	}
	return cmp.Or(strings.TrimPrefix(name, "."), "body")
}

func readsText(t reflect.Type) bool {
	unmarshaler := reflect.TypeFor[encoding.TextUnmarshaler]()
	return t != nil && (t.Implements(unmarshaler) || reflect.PointerTo(t).Implements(unmarshaler))
}

func describeType(t reflect.Type) string {
	switch {
	case t == nil:
		return "of another type"
	case readsText(t), t.Kind() == reflect.String:
		return "a string"
	case t.Kind() == reflect.Pointer:
		return describeType(t.Elem())
	case t.Kind() == reflect.Bool:
		return "true or false"
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
		return "a list"
	case t.Kind() == reflect.Struct, t.Kind() == reflect.Map:
		return "an object"
	}
	return "a whole number"
}
