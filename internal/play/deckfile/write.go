package deckfile

import (
	"bytes"
	"encoding/csv"
	"maps"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
)

// stack is a card with the number of its copies that follow each other.
type stack struct {
	Card
	copies int
}

func stacks(cards []Card) []stack {
	var all []stack
	for _, card := range cards {
		if last := len(all) - 1; last >= 0 && all[last].sameAs(card) {
			all[last].copies++
		} else {
			all = append(all, stack{card, 1})
		}
	}
	return all
}

// CSV writes a deck's cards, without its name. The byte order mark makes Excel read it as UTF-8.
func CSV(deck Deck) []byte {
	all := stacks(deck.Cards)
	records := make([][]string, 1+len(all))
	addColumn := func(heading string, value func(stack) string) {
		records[0] = append(records[0], heading)
		for i, s := range all {
			records[1+i] = append(records[1+i], guard(value(s)))
		}
	}
	langs := languagesOf(deck.Cards)
	addWords := func(field string, texts func(stack) Texts) {
		for _, lang := range langs {
			heading := field + "_" + string(lang)
			if len(langs) == 1 {
				heading = field
			}
			addColumn(heading, func(s stack) string { return texts(s)[lang] })
		}
	}
	addColumn(kindField, func(s stack) string { return s.Kind })
	addWords(textField, func(s stack) Texts { return s.Text })
	addWords(nameField, func(s stack) Texts { return s.Name })
	addColumn(emojiField, func(s stack) string { return s.Emoji })
	addColumn(effectField, func(s stack) string { return s.Effect })
	addColumn(copiesField, func(s stack) string { return strconv.Itoa(s.copies) })

	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	_ = writer.WriteAll(records) // a buffer takes every write
	return out.Bytes()
}

// JSON writes a deck with its game and name, one card a line.
func JSON(game string, deck Deck) []byte {
	type card struct {
		Kind   string `json:"kind"`
		Text   any    `json:"text"`
		Name   any    `json:"name,omitempty"`
		Emoji  string `json:"emoji,omitempty"`
		Effect string `json:"effect,omitempty"`
		Copies int    `json:"copies,omitzero"`
	}
	var out bytes.Buffer
	write := func(before string, value any) {
		out.WriteString(before)
		_ = json.MarshalWrite(&out, value) // only invalid UTF-8 fails, and no deck holds any
	}
	write("{\n  \"game\": ", game)
	write(",\n  \"name\": ", words(deck.Name))
	out.WriteString(",\n  \"cards\": [")
	comma := ""
	for _, s := range stacks(deck.Cards) {
		if s.copies == 1 {
			s.copies = 0
		}
		write(comma+"\n    ", card{s.Kind, words(s.Text), words(s.Name), s.Emoji, s.Effect, s.copies})
		comma = ","
	}
	out.WriteString("\n  ]\n}\n")
	return out.Bytes()
}

// languagesOf lists English, and each other language that a card has words in.
func languagesOf(cards []Card) []domain.Lang {
	all := Texts{domain.English: ""}
	for _, card := range cards {
		maps.Copy(all, card.Name)
		maps.Copy(all, card.Text)
	}
	return all.Langs()
}

// words is a plain string where there is only the language that everyone falls back on.
func words(texts Texts) any {
	if english, given := texts[domain.English]; len(texts) == 0 || len(texts) == 1 && given {
		return english
	}
	return jsontext.Value(texts.JSON())
}
