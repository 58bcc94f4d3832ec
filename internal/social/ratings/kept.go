package ratings

import (
	"github.com/carteado/carteado/internal/kit/wire"
	"github.com/carteado/carteado/internal/play/matches"
)

// keptFormat numbers the layout below. Settlements are never rewritten for a new one, so keep reading the older ones.
const keptFormat = 1

// keep returns an ending as its settlement stores it.
func keep(ending matches.Ending) []byte {
	return wire.Write(nil, func(c *wire.Codec) { endingFields(c, &ending) })
}

func readKept(data []byte) (ending matches.Ending, err error) {
	err = wire.Read(data, func(c *wire.Codec) { endingFields(c, &ending) })
	return ending, err
}

func endingFields(c *wire.Codec, e *matches.Ending) {
	c.Format(keptFormat)
	wire.Text(c, &e.Game)
	c.Time(&e.At)
	c.Bools(&e.Rated, &e.Practice, &e.Void)
	wire.List(c, &e.People, func(c *wire.Codec, person *matches.Finisher) {
		c.Fixed(person.Player[:])
		c.Bools(&person.Won, &person.Resigned, &person.TimedOut)
		c.Ints(&person.Place, &person.Team)
	})
}
