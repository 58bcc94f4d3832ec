package perrengue

import (
	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
)

type preset struct {
	id            string
	name, summary domain.Phrase
	rules         rules
}

var presets = []preset{
	{"standard", says("Standard"), says("Written stories, one player after another."), plainRules(inTurn, written)},
	{"together", says("All at once"), says(
		"Everyone writes at the same time, so a round takes hours instead of " +
			"days."), plainRules(together, written)},
	{"one_room", says("In one room"), says(
		"Stories are told aloud; the phones hold the cards and the votes."), plainRules(inTurn, spoken)},
}

func plainRules(order, telling string) rules {
	return rules{Tie: tieCarriesOver, Order: order, Telling: telling, Starter: domain.NoSeat, Recordings: noRecordings}
}

func findPreset(id string) (preset, error) {
	ids := make([]string, len(presets))
	for i, p := range presets {
		ids[i] = p.id
		if id == "" || p.id == tidy(id) {
			return p, nil
		}
	}
	return preset{}, domain.NotOneOf("preset", id, ids)
}

func (g Game) Describe(lang domain.Lang) domain.Description {
	about := domain.Description{
		ID:        gameID,
		Name:      "Perrengue!",
		MinSeats:  minSeats,
		MaxSeats:  maxSeats,
		Decks:     true,
		Words:     true,
		BotLevels: g.BotLevels(lang),
		Rules:     describeRules(lang),
		Summary: says(
			"Make up a story about an absurd item, vote for the best, and spoil your friends' turns " +
				"with Perrengue cards.").In(lang),
	}
	for _, p := range presets {
		complete, _ := json.Marshal(p.rules) // strings and a number cannot fail
		about.Presets = append(about.Presets, domain.Preset{
			ID:       p.id,
			Name:     p.name.In(lang),
			Summary:  p.summary.In(lang),
			MinSeats: minSeats,
			MaxSeats: maxSeats,
			Rules:    complete,
		})
	}
	return about
}

func describeRules(lang domain.Lang) []domain.Rule {
	rule := func(key string, kind domain.RuleType, values choices, label, help domain.Phrase) domain.Rule {
		return domain.Rule{
			Key: key, Type: kind, Label: label.In(lang), Help: help.In(lang), Options: values.options(lang),
		}
	}
	starter := rule("starter", domain.RuleInteger, nil, says("Starter"), says(
		"The seat that starts, counted from 0, such as whoever last had a real mishap; -1 draws lots."))
	starter.Min, starter.Max = new(domain.NoSeat), new(maxSeats-1)
	starter.IsSeat = true
	return []domain.Rule{
		rule("modes", domain.RuleChoices, modeChoices, says("Modes"), says(
			"Any mix, except Constant with Calm or Judgement.")),
		rule("tie", domain.RuleChoice, tieChoices, says("Ties"), says(
			"What happens when no story has the most votes.")),
		rule("order", domain.RuleChoice, orderChoices, says("Order"), says(
			"Whether players tell in turn or all at once.")),
		rule("telling", domain.RuleChoice, tellingChoices, says("Telling"), says(
			"Whether stories are typed or told aloud.")),
		starter,
		rule("recordings", domain.RuleChoice, recordingChoices, says("Recordings"), says(
			"Whether stories can be recorded. Typing is always possible.")),
	}
}

var saysStarter = says("Seat %d starts.")

func (Game) Explain(setup domain.Setup, lang domain.Lang) []string {
	var sentences []string
	r := pinnedRules(setup)
	for _, key := range setup.Changed {
		switch key {
		case "modes":
			sentences = append(sentences, modeChoices.explain(lang, r.Modes...)...)
		case "tie":
			sentences = append(sentences, tieChoices.explain(lang, r.Tie)...)
		case "order":
			sentences = append(sentences, orderChoices.explain(lang, r.Order)...)
		case "telling":
			sentences = append(sentences, tellingChoices.explain(lang, r.Telling)...)
		case "recordings":
			sentences = append(sentences, recordingChoices.explain(lang, r.Recordings)...)
		case "starter":
			sentences = append(sentences, saysStarter.Format(lang, r.Starter+1))
		}
	}
	return sentences
}

func (Game) Excludable(setup domain.Setup, lang domain.Lang) []domain.Option {
	var options []domain.Option
	for _, e := range pinnedRules(setup).excludable() {
		texts := effectTexts[e]
		options = append(options, domain.Option{
			Value: string(e),
			Label: texts.name.In(lang),
			Help:  texts.hint.In(lang),
		})
	}
	return options
}

// pinnedRules reads a setup's rules to talk about them. Open is what refuses unreadable ones.
func pinnedRules(setup domain.Setup) *rules {
	pinned, _ := readPinned(setup)
	return pinned
}
