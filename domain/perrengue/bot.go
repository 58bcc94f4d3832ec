package perrengue

import (
	"cmp"
	"slices"

	"github.com/carteado/carteado/domain"
)

func (Game) BotLevels(lang domain.Lang) []domain.Option {
	return []domain.Option{{
		Value: "standard", Label: says("Standard").In(lang),
		Help: says("Tells a short story from its cards, votes and plays its Perrengue cards.").In(lang),
	}}
}

// Bot gets rid of its cards first, as nobody wins while holding one.
func (Game) Bot(turn domain.BotTurn) domain.Command {
	b := bot{turn, turn.View.(*view)}
	if plays := slices.DeleteFunc(offered[*playCard](turn), b.losesTheMatch); len(plays) > 0 {
		return slices.MaxFunc(plays, func(x, y *playCard) int {
			return cmp.Compare(b.threat(x.Target), b.threat(y.Target))
		})
	}
	if votes := offered[*vote](turn); len(votes) > 0 {
		return b.vote(votes)
	}
	if gifts := offered[*gift](turn); len(gifts) > 0 {
		turn.Rand.Shuffle(len(gifts), func(i, j int) { gifts[i], gifts[j] = gifts[j], gifts[i] })
		return slices.MaxFunc(gifts, func(x, y *gift) int { return cmp.Compare(b.threat(x.Seat), b.threat(y.Seat)) })
	}
	if adds := offered[*add](turn); len(adds) > 0 {
		if words := b.afterthought(); len(words) <= *b.state.TextRoom {
			adds[0].Text = &words
			return adds[0]
		}
	}
	// This also ends the story that a player began before the bot stood in.
	if readies := offered[*ready](turn); len(readies) > 0 {
		return readies[0]
	}
	story := oneOf(turn, slices.DeleteFunc(offered[*tell](turn), func(c *tell) bool { return c.More }))
	story.Text = new(b.story(story.Card))
	return story
}

type bot struct {
	domain.BotTurn
	state *view
}

func offered[C domain.Command](turn domain.BotTurn) []C {
	var commands []C
	for _, entry := range turn.Legal {
		if c, ok := entry.(C); ok {
			commands = append(commands, c)
		}
	}
	return commands
}

func oneOf[T any](turn domain.BotTurn, options []T) T { return options[turn.Rand.IntN(len(options))] }

// losesTheMatch spots the meow that would let the Cat win, unless being rid of it wins for the bot.
func (b bot) losesTheMatch(play *playCard) bool {
	s := b.state
	if s.Laughs != nil ||
		!slices.ContainsFunc(s.Hand, func(c cardView) bool { return c.ID == play.Card && c.Effect == meow }) {
		return false
	}
	cat := s.CatPoints + len(s.Items) + s.HiddenItems + len(s.Carried)
	return cat >= pointsToWin && (len(s.Hand) > 1 || s.Points[b.Seat] < cat)
}

// threat ranks seats by how near they are to winning.
func (b bot) threat(seat *int) int {
	switch {
	case seat == nil:
		return 0
	case b.state.Laughs != nil:
		return b.state.Laughs[*seat]
	}
	return b.state.Points[*seat] - b.state.HandSizes[*seat]
}

// vote cannot judge a story, so it draws two and rewards the effort: the longer is better, the shorter duller.
func (b bot) vote(votes []*vote) *vote {
	kind := votes[0].Kind
	votes = slices.DeleteFunc(votes, func(c *vote) bool { return c.Kind != kind })
	first, second := oneOf(b.BotTurn, votes), oneOf(b.BotTurn, votes)
	if (b.effort(first.teller()) >= b.effort(second.teller())) == (kind == best) {
		return first
	}
	return second
}

func (b bot) effort(teller int) (length int) {
	for _, st := range b.state.Stories {
		for _, p := range st.Parts {
			if st.Seat == teller {
				length += len(p.Text)
			}
		}
	}
	return length
}
