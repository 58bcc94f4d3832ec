package pesten

import (
	"fmt"
	"strings"

	"github.com/carteado/carteado/domain"
)

var (
	explainsRank       = says("every %s")
	explainsEffect     = domain.TextAs("a card, and what it does", "%s %s.")
	explainsValue      = says("%s left in a hand counts %d.")
	explainsMultiplier = says("%s played last multiplies the cards left in hand by %d.")
	explainsGoingOut   = says("%s played last adds %d to your score.")
)

// Explain states each changed rule as it now is. It reads no preset, which may have changed since.
func (Game) Explain(setup domain.Setup, lang domain.Lang) []string {
	r, err := readPinned(setup)
	if err != nil {
		return nil
	}
	var sentences []string
	for _, key := range setup.Changed {
		if sentence := r.explain(lang, key); sentence != "" {
			sentences = append(sentences, capitalised(sentence))
		}
	}
	return sentences
}

func (r *rules) explain(lang domain.Lang, key string) string {
	dot := strings.LastIndex(key, ".") + 1
	switch parent, name := key[:dot], key[dot:]; parent {
	case "effects.":
		return explainsEffect.Format(lang, subject(lang, name), new(r.Effects[name]).deeds(lang))
	case "scoring.values.":
		return explainsValue.Format(lang, subject(lang, name), r.Scoring.Values[name])
	case "scoring.going_out.":
		return explainsGoingOut.Format(lang, subject(lang, name), r.Scoring.GoingOut[name])
	case "scoring.multipliers.":
		return explainsMultiplier.Format(lang, subject(lang, name), r.Scoring.Multipliers[name])
	case "scoring.":
		return r.explainSetting(lang, scoringSettings, name)
	}
	return r.explainSetting(lang, settings, key)
}

func (r *rules) explainSetting(lang domain.Lang, list []setting, key string) string {
	for _, s := range list {
		if s.key != key {
			continue
		}
		for _, c := range s.choices {
			if c.value == fmt.Sprint(s.value(r)) {
				return c.sentence.In(lang)
			}
		}
		if count, isCount := s.value(r).(int); isCount {
			return s.sentence.Format(lang, count)
		}
	}
	return ""
}

// subject names the card or the rank that an entry is for.
func subject(lang domain.Lang, key string) string {
	if c := cardsByCode[key]; c.suit() != noSuit {
		return c.name(lang)
	}
	return explainsRank.Format(lang, rankName(lang, key))
}
