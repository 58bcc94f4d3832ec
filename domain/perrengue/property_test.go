package perrengue

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

const mostMoves = 20_000

func TestMain(m *testing.M) {
	// Defaults, which the command line overrules.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// anyParty starts a match with random rules and seats, on a deck that is at or near the smallest allowed.
func anyParty(t *rapid.T) party {
	oneOf := func(c choices) string { return rapid.SampledFrom(c.values()).Draw(t, "rule") }
	r := rules{
		Tie:     oneOf(tieChoices),
		Order:   oneOf(orderChoices),
		Telling: oneOf(tellingChoices),
		Starter: domain.NoSeat,

		Recordings: oneOf(recordingChoices),
	}
	seats := rapid.IntRange(minSeats, maxSeats).Draw(t, "seats")
	modes := rapid.Permutation(modeChoices.values()).Draw(t, "modes")
	for _, mode := range modes[:rapid.IntRange(0, 4).Draw(t, "mode count")] {
		r.Modes = append(r.Modes, mode)
		if r.check(seats) != nil {
			r.Modes = without(r.Modes, mode)
		}
	}
	// Cards that matter together seldom meet by chance.
	effects := rapid.SampledFrom([]string{
		"", "", "secret_item second_item second_item ", "redraw fake_news mirage twist ",
	}).Draw(t, "set")
	extras := rapid.SliceOfN(rapid.SampledFrom(slices.Sorted(maps.Keys(effectTexts))), 0, 8).Draw(t, "effects")
	for _, e := range extras {
		effects += string(e) + " "
	}
	items := rapid.SampledFrom([]int{20, pointsToWin, 6}).Draw(t, "items")
	stories := rapid.SampledFrom([]int{0, 0, 30}).Draw(t, "stories")
	for {
		_, err := pinnedDeck(deckOf(items, stories, effects), &r, seats)
		if err == nil {
			break
		}
		if strings.Contains(err.Error(), "story cards") {
			stories++
		} else {
			effects += "second_item"
		}
	}
	options := request(seats, (&playtest.Play{T: t}).JSON(r), deckOf(items, stories, effects))
	options.Seed = rapid.Uint64().Draw(t, "seed")
	options.Excluded = []string{"sing", "mime", "language"}[:rapid.IntRange(0, len(r.excludable())).Draw(t, "excluded")]
	return party{playtest.Start(t, Game{}, options)}
}

// step is a random move. It hurries through the stories and often keeps cards, so that they pile up and meet.
func (p party) step() {
	seat, awaited := p.Rand.IntN(len(p.Match.Seats)), p.Match.WaitingFor()[0]
	switch roll := p.Rand.IntN(300); {
	case roll < 1 && p.Match.Seats[seat].Human():
		p.resign(seat)
	case roll < 100:
		p.RandomStep()
	case p.table().phase == opening || p.table().phase == closing:
		p.ready(awaited)
	default:
		p.FirstStep()
	}
}

func TestAnyMatchEndsWithEveryCardAccountedForAndReplaysTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyParty(t)
		places := cardPlaces{}
		places.follow(p, p.Log[len(p.Log)-1])
		p.Finish(mostMoves, func() {
			p.step()
			places.follow(p, p.Log[len(p.Log)-1])
		})
		if p.Rand.IntN(4) == 0 {
			p.CheckReplay()
		}
	})
}

func TestTheFirstEntryOfLegalFinishesAnyMatchAndSoDoBots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyParty(t)
		if rapid.Bool().Draw(t, "bots") {
			p.Finish(mostMoves, func() { p.Bot(p.Match.WaitingFor()[0]) })
		} else {
			p.Finish(mostMoves, p.FirstStep)
		}
	})
}

func TestLegalIsExactlyWhatDecideAccepts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyParty(t)
		p.Finish(mostMoves, func() {
			if p.Rand.IntN(4) == 0 {
				waiting := p.Match.WaitingFor()
				seats := []int{waiting[p.Rand.IntN(len(waiting))], p.Rand.IntN(len(p.Match.Seats))}
				p.compareLegal(seats[p.Rand.IntN(2)])
			}
			p.step()
		})
	})
}

func (p party) compareLegal(seat int) {
	var listed, accepted []string
	for _, entry := range p.Match.Legal(seat) {
		domain.HeadOf(entry).Turn = nil
		listed = append(listed, p.JSON(entry))
	}
	for _, command := range p.everyCommand(seat) {
		speech, words := domain.SpeechOf(command), ""
		if speech != nil && speech.Text != nil {
			speech.Text, words = &words, "🐈"
		}
		_, _, err := p.Match.Decide(domain.Act{By: domain.ByPlayer, Seat: seat, Command: command, At: p.Now})
		if err == nil {
			words = ""
			accepted = append(accepted, p.JSON(command))
		} else if domain.CodeOf(err) == "" {
			p.Fatalf("%s failed without a code: %v", p.JSON(command), err)
		}
	}
	slices.Sort(listed)
	slices.Sort(accepted)
	p.want(fmt.Sprintf("legal of seat %d in the %s", seat, p.table().phase), listed, accepted)
}

// everyCommand lists all that a seat could try, spelled as Legal would.
func (p party) everyCommand(seat int) []domain.Command {
	t := p.table()
	all := []domain.Command{
		&ready{head("ready")}, &skip{head("skip")}, &add{head("add"), domain.Performance{Speech: blank()}},
		&bringBack{head("bring_back")},
	}
	storyCards := []string{""}
	if t.rules.has(multipleChoice) {
		storyCards = with(t.players[seat].storyCards, t.deck.stories[0])
	}
	for _, card := range slices.Compact(slices.Sorted(slices.Values(storyCards))) {
		whole := &tell{Head: head("tell"), Card: card}
		if t.rules.Telling == written {
			whole.Speech = blank()
		}
		part := &tell{head("tell"), domain.Performance{Speech: blank()}, card, true}
		all = append(all, whole, part, &showCard{head("show_card"), card})
	}
	for _, card := range t.deck.perrengues {
		all = append(all, &playCard{Head: head("play_card"), Card: card})
	}
	for other := range theCat + 1 {
		all = append(all, &vote{head("vote"), pickOf(other), best}, &vote{head("vote"), pickOf(other), dullest},
			&gift{head("gift"), &other}, &suggest{head("suggest"), blank(), &other})
		for _, card := range t.players[seat].hand {
			all = append(all, &playCard{Head: head("play_card"), Card: card, Target: &other})
		}
	}
	return all
}
