package pesten

import (
	"github.com/carteado/carteado/domain"
)

// Whether the target of a skip can answer it.
const (
	skipsUnanswered = "none"
	skipsPassOn     = "pass_on"
	skipsAddUp      = "add_up"
)

var skipStackingSetting = setting{
	key:   "skip_stacking",
	value: func(r *rules) any { return r.SkipStacking },
	label: says("Answering a skip"),
	help:  says("Whether a skipped player may lay the same rank instead."),
	choices: []choice{
		{skipsUnanswered, says("Never"), says("A skip cannot be answered.")},
		{skipsPassOn, says("Pass it on"), says("A skip can be passed on with a card of the same rank.")},
		{skipsAddUp, says("Add them up"),
			says("A skip can be passed on with the same rank, and whoever cannot misses a turn for each card.")},
	},
}

var skipPending = &bar{
	"skip_pending", says("You are being skipped. Answer with the same rank, or pass."),
	"{top} skips you; answer it with a skip of its rank, or pass",
}

func (b *rulebook) barToAnswerSkip(c, top card) *bar {
	if c.rank() != top.rank() || !b.effects[c].onlySkips() {
		return skipPending
	}
	return nil
}

// skip says who moves after a play that leaves no penalty. A skip that comes round to its own player ends there.
func (t *table) skip(o *outcome, from int, turns walk, i *impact) {
	count := i.skips
	if i.reverses > 0 && t.reverseSkips() {
		count = max(count, i.reverses)
	}
	if i.countered {
		count = 0
	}
	turns.step()
	if count > 0 && i.plainSkips > 0 && t.rules.SkipStacking != skipsUnanswered && turns.seat != from {
		o.Next = turns.prompt()
		o.Next.Skips = 1
		if t.rules.SkipStacking == skipsAddUp {
			o.Next.Skips = t.Skips + i.plainSkips
		}
		return
	}
	for ; count > 0 && turns.seat != from; count-- {
		if o.Skipped == nil {
			o.Skipped = new(turns.seat)
		} else {
			o.AlsoSkipped = append(o.AlsoSkipped, turns.seat)
		}
		turns.step()
	}
	o.Next = turns.prompt()
}

func (t *table) reverseSkips() bool { return t.rules.ReverseSkips && len(t.playing()) == 2 }

// takeSkips is for a seat whose turn ends without an answer. That turn is the first that it misses.
func (t *table) takeSkips(s *domain.Scribe, seat int) {
	if t.Skips > 1 {
		s.Record(seat, &satOut{Turns: t.Skips - 1})
	}
}

// satOut has turns and penalties go past a seat.
type satOut struct {
	domain.Public
	Turns int `json:"turns"` // after this one
}

func (*satOut) EventType() string { return "sat_out" }

var saysSatOut = domain.Plural("%[2]s will miss %[1]d more turn.", "%[2]s will miss %[1]d more turns.")

func (e *satOut) Narrate(v domain.Viewer, seat int) string {
	return saysSatOut.Format(v.Lang, e.Turns, v.Name(seat))
}
