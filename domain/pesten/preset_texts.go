package pesten

import "github.com/carteado/carteado/domain"

// presetTexts holds what players read of each preset in presets.json.
var presetTexts = map[string]struct{ name, summary domain.Phrase }{
	"standard": {
		says("Pesten"),
		says(
			"Twos and jokers make the next player draw, sevens play again, eights skip, and a ten has " +
				"everyone pass a card."),
	},
	"traditional": {
		says("Traditional Pesten"),
		says(
			"As at Dutch kitchen tables: any draw cards stack, aces reverse, and you cannot go out on a " +
				"special card."),
	},
	"mau-mau": {
		says("Mau-Mau"),
		says(
			"The German game with 32 cards: sevens make the next player draw, eights skip, and no jack goes " +
				"on a jack."),
	},
	"mau-mau-br": {
		says("Brazilian Mau-Mau"),
		says("Sevens make the next player draw three, queens reverse, aces skip, and a draw ends your turn."),
	},
	"crazy-eights": {
		says("Crazy Eights"),
		says("Eights are wild, you draw until you play, and each round's winner collects the others' points."),
	},
	"colours": {
		says("Colours"),
		says("108 cards in four colours, with skips, reverses, +2 and wilds. The first to 500 points wins."),
	},
	"tschau-sepp": {
		says("Tschau Sepp"),
		says("The Swiss game with 36 cards: tens reverse, and whoever plays an ace must cover it."),
	},
	"czech-fool": {
		says("Czech Fool"),
		says("The cards left in your hand count against you, and past 100 points you are out."),
	},
	"pharaoh": {
		says("Pharaoh"),
		says("Past 101 points you are out, but exactly 101 wipes your score. Going out on a queen takes points off."),
	},
}
