package perrengue

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/carteado/carteado/domain"
)

// Each sentence takes the items whole, so that it fits any gender and number.
var (
	botMiddles = []domain.Phrase{
		says("All I had with me was %s."),
		says("Then a stranger handed me %s and ran."),
		says("I tried to hide %s under my coat."),
		says("Naturally, I tripped over %s."),
		says("Somehow I had just traded my shoes for %s."),
		says("My whole plan depended on %s."),
	}
	botEndings = []domain.Phrase{
		says("The neighbours still talk about it."),
		says("I blamed the Cat."),
		says("It made the evening news."),
		says("People clapped, and I still don't know why."),
		says("I have since moved to another town."),
		says("And I would do it all again."),
	}
	botRhymes = []domain.Phrase{
		says("Oh what a day, oh what a mess, and how it ended you can guess!"),
		says("I sang it high, I sang it low, and still they would not let me go!"),
	}
	botTwist        = says("And on top of that: “%s”")
	botSomething    = says("something I cannot name")
	botAfterthought = says("Did I mention %s? That explains everything.")

	botGestures = []string{"🚶", "🏃", "👀", "😱", "💥", "🙈", "🤷", "😅", "🚒", "🎉", "🤫", "💃"}
)

// longestQuote keeps a story within its limit, however long the cards of an uploaded deck are.
const longestQuote = 150

func (b bot) story(cardID string) string {
	if b.under(mime) {
		return b.gestures(2) + b.itemEmoji() + b.gestures(3)
	}
	index := slices.IndexFunc(b.state.StoryCards, func(c cardView) bool { return c.ID == cardID })
	card := b.state.StoryCards[max(0, index)]
	sentences := []string{clip(card.Text), oneOf(b.BotTurn, botMiddles).Format(b.Lang, b.items()), b.lastTwist()}
	if b.under(sing) {
		return "🎵 " + b.speak(append(sentences, oneOf(b.BotTurn, botRhymes).In(b.Lang))) + " 🎵"
	}
	return b.speak(append(sentences, oneOf(b.BotTurn, botEndings).In(b.Lang)))
}

func (b bot) afterthought() string {
	if b.under(mime) {
		return b.itemEmoji() + b.gestures(1)
	}
	return b.speak([]string{b.lastTwist(), botAfterthought.Format(b.Lang, b.items())})
}

func (b bot) under(e effect) bool {
	return slices.ContainsFunc(b.state.InForce, func(p playedView) bool { return p.Card.Effect == e })
}

func (b bot) items() string {
	var texts []string
	for _, item := range b.state.Items {
		if !domain.IsBlank(item.Text) {
			texts = append(texts, item.Text)
		}
	}
	if len(texts) == 0 {
		return botSomething.In(b.Lang)
	}
	return clip(domain.List(b.Lang, texts))
}

func (b bot) lastTwist() string {
	for _, p := range slices.Backward(b.state.InForce) {
		if p.Card.Effect == twist {
			return botTwist.Format(b.Lang, clip(cmp.Or(p.Card.Name, p.Card.Text)))
		}
	}
	return ""
}

// speak joins sentences. Under language it uses a secret tongue of the kind that children make up, in which
// every vowel comes again after a consonant: a different one for each seat.
func (b bot) speak(sentences []string) string {
	plain := strings.Join(slices.DeleteFunc(sentences, domain.IsBlank), " ")
	if !b.under(language) {
		return plain
	}
	var coded []rune
	for _, letter := range plain {
		coded = append(coded, letter)
		if lower := unicode.ToLower(letter); strings.ContainsRune("aeiou", lower) {
			coded = append(coded, rune("pbfgklvz"[b.Seat]), lower)
		}
	}
	return string(coded)
}

func (b bot) itemEmoji() string {
	var emoji string
	for _, item := range b.state.Items[:min(len(b.state.Items), 3)] {
		if domain.IsOneEmoji(item.Emoji) {
			emoji += item.Emoji
		}
	}
	if emoji == "" {
		return "📦"
	}
	return emoji
}

func (b bot) gestures(count int) string {
	var gestures string
	for range count {
		gestures += oneOf(b.BotTurn, botGestures)
	}
	return gestures
}

func clip(text string) string {
	if letters := []rune(text); len(letters) > longestQuote {
		return string(letters[:longestQuote]) + "…"
	}
	return text
}
