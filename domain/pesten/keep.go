package pesten

var keepDrawnSetting = setting{
	key:   "keep_drawn",
	value: func(r *rules) any { return r.KeepDrawn },
	label: says("Keep a drawn card"),
	help:  says("Whether a drawn card that fits may stay in the hand."),
	choices: []choice{
		when("true", says("You may keep a drawn card that fits.")),
		when("false", says("A drawn card that fits must be played.")),
	},
}

func (t *table) mustLayDrawn() bool {
	return !t.rules.KeepDrawn && t.draws > 0 && t.fitsSafely(t.drawn)
}
