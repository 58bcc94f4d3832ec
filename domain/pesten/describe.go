package pesten

import (
	"slices"

	"github.com/carteado/carteado/domain"
)

var (
	gameSummary = says(
		"Match the rank or the suit, pester the others with special cards, and be the first to empty your hand.")

	labelEffects = says("What does each card do?")
	helpEffects  = says("What each rank does. One card, such as KS, can have an entry of its own.")
	labelEffect  = says("Effect")
	helpEffect   = says("With nothing switched on, the card is plain.")
	labelDraw    = domain.TextAs("an effect of a card", "Draw")
	helpDraw     = says("How many cards it makes someone draw.")
	helpTrait    = says("The card %s.")

	labelScoring     = says("Scoring")
	helpScoring      = says("With a score, the match runs over several rounds.")
	labelValues      = says("Card values")
	helpValues       = says("What a rank, or one card such as QS, counts when it is left in a hand.")
	labelGoingOut    = says("Going out")
	helpGoingOut     = says("Points added to the score of whoever goes out on a rank, or on one card such as QS.")
	labelMultipliers = says("Multipliers")
	helpMultipliers  = says("Going out on a rank, or on one card such as QS, multiplies the cards left in hand.")
	labelTimes       = says("Times")
	helpTimes        = says("2 doubles them.")
	labelPoints      = says("Points")
	helpPoints       = says("They may be negative.")
)

func (g Game) Describe(lang domain.Lang) domain.Description {
	about := domain.Description{
		ID: gameID, Name: "Pesten", Summary: gameSummary.In(lang), MinSeats: minSeats, BotLevels: g.BotLevels(lang),
		Rules: append(describeSettings(lang, settings), describeEffects(lang), describeScoring(lang)),
	}
	for _, p := range presets {
		texts := presetTexts[p.ID]
		least, most := p.seats()
		about.MaxSeats = max(about.MaxSeats, most)
		about.Presets = append(about.Presets, domain.Preset{
			ID: p.ID, Name: texts.name.In(lang), Summary: texts.summary.In(lang),
			OtherNames: slices.Clone(p.OtherNames),
			MinSeats:   least, MaxSeats: most, Rules: p.rulesFor(least).pinned(),
		})
	}
	return about
}

func describeSettings(lang domain.Lang, list []setting) []domain.Rule {
	return each(list, func(s setting) domain.Rule {
		switch s.value(&rules{}).(type) {
		case int:
			return describeNumber(lang, s.key, s.label, s.help, s.min, s.max)
		case bool:
			return describe(lang, s.key, domain.RuleBoolean, s.label, s.help)
		}
		rule := describe(lang, s.key, domain.RuleChoice, s.label, s.help)
		rule.Options = describeChoices(lang, s.choices)
		return rule
	})
}

func describeChoices(lang domain.Lang, choices []choice) []domain.Option {
	return each(choices, func(c choice) domain.Option {
		return domain.Option{Value: c.value, Label: c.label.In(lang), Help: c.sentence.In(lang)}
	})
}

func describeEffects(lang domain.Lang) domain.Rule {
	entry := describe(lang, "effect", domain.RuleObject, labelEffect, helpEffect)
	entry.Fields = []domain.Rule{describeNumber(lang, "draw", labelDraw, helpDraw, 0, maxDraw)}
	for _, t := range traits {
		entry.Fields = append(entry.Fields, domain.Rule{
			Key:   t.key,
			Type:  domain.RuleBoolean,
			Label: t.label.In(lang),
			Help:  helpTrait.Format(lang, t.does.In(lang)),
		})
	}
	for _, m := range modes {
		rule := describe(lang, m.key, domain.RuleChoice, m.label, m.help)
		rule.Options = each(m.choices, func(c choice) domain.Option {
			return domain.Option{Value: c.value, Label: c.label.In(lang)}
		})
		entry.Fields = append(entry.Fields, rule)
	}
	return describeByCard(lang, "effects", labelEffects, helpEffects, entry)
}

func describeScoring(lang domain.Lang) domain.Rule {
	points := describeNumber(lang, "points", labelPoints, helpPoints, -maxPoints, maxPoints)
	times := describeNumber(lang, "times", labelTimes, helpTimes, 1, maxMultiplier)
	rule := describe(lang, "scoring", domain.RuleObject, labelScoring, helpScoring)
	rule.Fields = append(describeSettings(lang, scoringSettings),
		describeByCard(lang, "values", labelValues, helpValues, points),
		describeByCard(lang, "going_out", labelGoingOut, helpGoingOut, points),
		describeByCard(lang, "multipliers", labelMultipliers, helpMultipliers, times))
	return rule
}

// describeByCard offers the ranks of every deck. A set's own effects say which of them its deck has.
func describeByCard(lang domain.Lang, key string, label, help domain.Phrase, entry domain.Rule) domain.Rule {
	rule := describe(lang, key, domain.RuleMap, label, help)
	rule.Values = &entry
	for _, f := range faces[noCard+1:] {
		if !slices.ContainsFunc(rule.Options, func(o domain.Option) bool { return o.Value == f.rank }) {
			rule.Options = append(rule.Options, domain.Option{
				Value: f.rank,
				Label: capitalised(rankName(lang, f.rank)),
			})
		}
	}
	return rule
}

func describeNumber(lang domain.Lang, key string, label, help domain.Phrase, least, most int) domain.Rule {
	rule := describe(lang, key, domain.RuleInteger, label, help)
	rule.Min, rule.Max = &least, &most
	return rule
}

func describe(lang domain.Lang, key string, kind domain.RuleType, label, help domain.Phrase) domain.Rule {
	return domain.Rule{Key: key, Type: kind, Label: label.In(lang), Help: help.In(lang)}
}
