package pesten

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/domain"
)

func TestEveryPresetPlaysToItsEndAtItsSmallestAndLargestTable(t *testing.T) {
	for _, p := range (Game{}).Describe(domain.English).Presets {
		for _, seats := range []int{p.MinSeats, p.MaxSeats} {
			table := start(t, relative(p.ID).request(seats), 1)
			table.Finish(100_000, table.FirstStep)
			want(t, p.ID+" has a winner", len(table.Match.Result.Winners) > 0, true)
		}
	}
}

// Such an app reads legal into the fields that it knows, and so posts an entry without its also, rank and seat.
func TestAnAppOfTheFirstReleaseFinishesEveryLaterPresetFromLegal(t *testing.T) {
	const firstRelease = 9
	for _, p := range presets[firstRelease:] {
		table := start(t, relative(p.ID).request(4), 1)
		table.Finish(100_000, func() {
			seat := table.Match.WaitingFor()[0]
			legal := table.Match.Legal(seat)
			entry := legal[table.Rand.IntN(max(len(legal)-1, 1))] // it draws only when it must
			if laid, plays := entry.(*play); plays {
				laid.Also, laid.Rank, laid.Seat = nil, "", nil
			}
			table.Post(seat, entry)
		})
		want(t, p.ID+" has a winner", len(table.Match.Result.Winners) > 0, true)
	}
}

func TestPacksHandsAndTargetsFollowTheSeats(t *testing.T) {
	for _, c := range []struct {
		preset                     string
		seats, packs, hand, target int
	}{
		{"mau-mau", 5, 1, 5, 0}, {"mau-mau", 6, 2, 5, 0},
		{"crazy-eights", 2, 1, 7, 100}, {"crazy-eights", 5, 1, 5, 250}, {"crazy-eights", 6, 2, 5, 300},
		{"tschau-sepp", 4, 1, 5, 0}, {"tschau-sepp", 5, 2, 5, 0},
		{"colours", 10, 1, 7, 500},
	} {
		r := start(t, relative(c.preset).request(c.seats), 1).table().rules
		want(t, fmt.Sprint(c), []int{r.Packs, r.HandSize, r.Scoring.Target}, []int{c.packs, c.hand, c.target})
	}
}

func TestInTraditionalPestenATwoAnswersAJokerAndThePayerPlaysOn(t *testing.T) {
	table := relative("traditional").deal(t, "JK", "2C 3D", "KC TC 8C")
	table.play(0, "2C")
	table.play(1, "draw", "KC", "TC")
	table.wantHandSize(1, 1+7)
	table.wantTurn(0)
	relative("traditional").deal(t, "5H", "AH", "4C").refuse(0, "AH!", "cannot_finish_on_special")
}

func TestInMauMauSevensStackAndNoJackGoesOnAJack(t *testing.T) {
	table := relative("mau-mau").deal(t, "7H", "7C JH 9C", "9D KD")
	table.play(0, "7C")
	table.wantPile("7C", "C", 4)
	relative("mau-mau").deal(t, "JC", "JH 9C", "9D KD").wantLegal(0, "9C!, draw")
}

func TestInBrazilianMauMauADrawEndsTheTurnAndAMissedCallCostsOne(t *testing.T) {
	table := relative("mau-mau-br").deal(t, "5H", "QH 3C", "3H", "4C 4D")
	table.play(0, "QH")
	table.play(2, "draw")
	table.play(1, "3H")
	table.wantHandSize(1, 2)
	relative("mau-mau-br").deal(t, "7H", "3C", "4C").wantPile("7H", "H", 3)
}

func TestInCrazyEightsAStartingEightIsRedrawnAndOneLeftInHandCountsFifty(t *testing.T) {
	table := relative("crazy-eights").drawing("2H KS QS").deal(t, "8D", "3H", "8C AS JD")
	table.wantPile("2H", "H", 0)
	table.play(0, "3H")
	table.wantScores(61, 0)
}

func TestInCrazyEightsAPlayerDrawsWithoutLimitAndThenPlaysAnyCard(t *testing.T) {
	table := relative("crazy-eights").drawing("KS QS").deal(t, "5H", "3H 4C", "9C 9S")
	table.play(0, "draw", "draw")
	table.wantLegal(0, "3H, draw")
}

func TestTheColoursDeckHasOneZeroTwoOfTheRestAndFourOfEachWild(t *testing.T) {
	copies := map[string]int{}
	for _, c := range decks["colours"].pack {
		copies[c.String()]++
	}
	want(t, "copies", []int{
		len(copies), copies["0R"], copies["1Y"], copies["SG"], copies["RB"], copies["DR"], copies["WW"], copies["W4"],
	},
		[]int{54, 1, 2, 2, 2, 2, 4, 4})
}

func TestInColoursAPlusTwoCannotBeAnsweredAndCostsTheTurn(t *testing.T) {
	table := relative("colours").deal(t, "DR", "DB 1R", "3B 4B")
	table.wantLegal(0, "draw")
	table.play(0, "draw")
	table.wantTurn(1)
}

func TestInColoursAReverseSkipsOnlyWithTwoSeats(t *testing.T) {
	relative("colours").deal(t, "RR", "1B", "2B").wantTurn(1)
	table := relative("colours").deal(t, "5R", "RR 1B 1G", "2B", "3B")
	table.play(0, "RR")
	table.wantTurn(2)
}

func TestAPlusFourIsJudgedAgainstTheColourInForceNotTheOneItNames(t *testing.T) {
	table := relative("colours").deal(t, "5R", "WW 1B 2B DG", "W4 3G 5B", "W4 3B 4R")
	table.play(0, "WW/G")
	table.refuse(1, "W4/Y", "holds_suit")
	table.play(1, "3G")
	table.play(2, "W4/B")
	table.wantPile("W4", "B", 4)
}

func TestInColoursAPlusTwoOfTheNamedColourFollowsAPaidPlusFour(t *testing.T) {
	table := relative("colours").deal(t, "5R", "W4 DB DG 1Y", "3G 5B")
	table.play(0, "W4/B")
	table.play(1, "draw")
	table.wantLegal(0, "DB, draw")
}

func TestInColoursAStartingPlusFourIsRedrawn(t *testing.T) {
	relative("colours").drawing("DG").deal(t, "W4", "1B", "2B").wantPile("DG", "G", 2)
}

func TestInColoursAFinalPlusTwoIsStillDrawnAndScored(t *testing.T) {
	table := relative("colours").drawing("WW SB").deal(t, "5R", "DR", "7B")
	table.play(0, "DR")
	table.wantScores(7+50+20, 0)
}

func TestInTschauSeppAnAceMustBeCoveredAndATenReverses(t *testing.T) {
	table := relative("tschau-sepp").deal(t, "6H", "AH TH 9C KC", "6C", "6D")
	table.play(0, "AH")
	table.wantLegal(0, "TH")
	table.play(0, "TH")
	table.wantTurn(2)
}

func TestInCzechFoolOnlyTheKingOfSpadesCostsFiveAndHoldersScore(t *testing.T) {
	relative("czech-fool").deal(t, "KS", "KH", "9C").wantPile("KS", "S", 5)
	table := relative("czech-fool").deal(t, "KH", "9H", "JC QC KC AC 9C")
	table.play(0, "9H")
	table.wantScores(0, 2+3+4+11+9)
}

func TestInPharaohGoingOutOnAQueenTakesPointsOffAndNinesCountNothing(t *testing.T) {
	for queen, points := range map[string]int{"QH": -20, "QS": -40} {
		table := relative("pharaoh").deal(t, "8H", queen, "9C TC")
		table.play(0, queen)
		table.wantScores(points, 10)
	}
}

func TestInPharaohExactly101ResetsToZero(t *testing.T) {
	table := relative("pharaoh").deal(t, "8H", "TH", "AC AD AH AS TC TD TS 8C 8D 7C KC", "JC")
	table.play(0, "TH")
	table.wantScores(0, 0, 2)
	want(t, "points", table.view(0).LastRound.Points[1], 101)
	want(t, "story", strings.Contains(table.told(0, domain.English),
		"Back to zero: Player1. Scores: Player0 0, Player1 0, Player2 2."), true)
}

func TestAMatchRecordedBeforeItsPresetChangesReplaysAndPlaysOnUnderItsOwnRules(t *testing.T) {
	table := deal(t, "5H", "2H 3C", "2S 4C", "9D 9S")
	table.play(0, "2H")
	recorded := table.Seen(1)

	shipped := presets
	t.Cleanup(func() { presets = shipped })
	presets = slices.Clone(shipped)
	presets[0].rules.Stacking, presets[0].rules.Effects = stackNone, map[string]effect{"2": {Skip: true}}
	deal(t, "2H", "3C", "4C").wantTurn(1)

	table.Match = domain.NewMatch(Game{})
	replay(t, table.Match, table.Log)
	want(t, "replayed", table.Seen(1), recorded)
	table.play(1, "2S")
	table.wantPile("2S", "S", 4)
}

func TestThePresetsTableInTheDocsMatchesTheData(t *testing.T) {
	page, err := os.ReadFile("../../docs/house-rules.md")
	want(t, "error", err, nil)
	for _, p := range presets {
		if row := docsRow(t, p); !strings.Contains(string(page), row+"\n") {
			t.Errorf("docs/house-rules.md lacks the row\n%s", row)
		}
	}
	keys := slices.Concat(each(slices.Concat(settings, scoringSettings), func(s setting) string { return s.key }),
		each(traits, func(t trait) string { return t.key }), each(modes, func(m mode) string { return m.key }))
	for _, key := range keys {
		if !strings.Contains(string(page), "| `"+key+"` |") {
			t.Errorf("docs/house-rules.md has no row for %s", key)
		}
	}
}

// docsRow gives a preset's line of the table: all that sets it apart from the standard rules.
func docsRow(t *testing.T, p preset) string {
	r, standard := p.rules, presets[0].rules
	var cards, others []string
	for _, key := range slices.Sorted(maps.Keys(r.Effects)) {
		if e := r.Effects[key]; e.special() {
			e.Wild = e.Wild && !e.NameSuit
			data, err := json.Marshal(e)
			want(t, "error", err, nil)
			cards = append(cards, "`"+key+"` "+
				strings.NewReplacer(`{`, "", `}`, "", `"`, "", ":true", "", ":", " ", ",", " + ").Replace(string(data)))
		}
	}
	for _, key := range r.changesFrom(standard) {
		value := any(nil)
		for _, s := range slices.Concat(settings[4:], scoringSettings) {
			if s.key == strings.TrimPrefix(key, "scoring.") {
				value = s.value(&r)
			}
		}
		switch entry := key[strings.LastIndex(key, ".")+1:]; {
		case key == "scoring.target" && p.TargetPerSeat > 0:
			others = append(others, fmt.Sprintf("`target` %d × seats", p.TargetPerSeat))
		case strings.HasPrefix(key, "scoring.values."):
			others = append(others, fmt.Sprintf("`%s` counts %d", entry, r.Scoring.Values[entry]))
		case strings.HasPrefix(key, "scoring.going_out."):
			others = append(others, fmt.Sprintf("going out on `%s` %d", entry, r.Scoring.GoingOut[entry]))
		case strings.HasPrefix(key, "scoring.multipliers."):
			others = append(others, fmt.Sprintf("going out on `%s` × %d", entry, r.Scoring.Multipliers[entry]))
		case value != nil:
			others = append(others, fmt.Sprintf("`%s` %v", strings.Replace(key, "scoring.target", "target", 1), value))
		}
	}
	pack, hand := r.Deck, fmt.Sprint(r.HandSize)
	if r.Jokers > 0 {
		pack += fmt.Sprintf(" + %d jokers", r.Jokers)
	}
	if p.HandSizeForTwo > 0 {
		hand += fmt.Sprintf(" (%d for two)", p.HandSizeForTwo)
	}
	return fmt.Sprintf("| `%s` | %s | %d | %s | %s | %s |",
		p.ID, pack, p.SeatsPerPack, hand, strings.Join(cards, ", "), strings.Join(others, ", "))
}
