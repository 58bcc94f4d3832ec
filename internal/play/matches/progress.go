package matches

import "github.com/carteado/carteado/domain"

// Progress counts what one commit adds to all that was played.
type Progress struct{ Started, Finished, Moves, BotMoves int }

func (p *Progress) count(act domain.Act) {
	switch {
	case !act.IsMove():
	case act.By == domain.ByBot:
		p.BotMoves++
	default:
		p.Moves++
	}
}

func (d *draft) progress() Progress {
	p, before := d.counted, d.base.match
	if before.StartVersion == 0 && d.match.StartVersion != 0 {
		p.Started++
	}
	if before.Result == nil && d.match.Result != nil {
		p.Finished++
	}
	return p
}
