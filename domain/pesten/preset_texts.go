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
	"prsi": {
		says("Prší"),
		says("The Czech game with 32 cards: sevens stack, an ace passes a skip on, and queens name a suit."),
	},
	"makao": {
		says("Makao"),
		says("The Polish game: lay several of a rank, fours add up missed turns, and jacks ask for a rank."),
	},
	"colours-challenge": {
		says("Colours with challenges"),
		says("A +4 may be a bluff. Challenge it: a bluffer draws the four, but if you are wrong you draw six."),
	},
	"colours-party": {
		says("Colours party"),
		says("Draw cards stack, a 7 swaps your hand with another, and a 0 moves every hand on."),
	},
	"101": {
		says("101"),
		says("Pharaoh in which a round's winner deals the next, and opens it with their own last card."),
	},
	"puque": {
		says("Puque"),
		says("Mau-Mau for points: your cards count against you, and double if someone goes out on a jack."),
	},
	"places": {
		says("Pesten for places"),
		says("Pesten that goes on until only one player holds cards, so that everyone gets a place."),
	},
	"partners": {
		says("Pesten with partners"),
		says("Two against two, with partners seated opposite. Whoever goes out first wins for both."),
	},
}
