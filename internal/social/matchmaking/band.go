package matchmaking

import (
	"math"
	"time"
)

// A band is how far from their own rating a player's opponents may be. The first lets those who won and lost their
// first match meet, since ratings that young say little.
const (
	firstBand = 250
	lastBand  = 1000
	anyRating = math.MaxInt

	newcomersRating = 1000
)

// band widens evenly while an entry's patience lasts, and then takes anyone.
func (p pace) band(waited time.Duration) int {
	if waited >= p.patience {
		return anyRating
	}
	return firstBand + int((lastBand-firstBand)*max(waited, 0)/p.patience)
}

// isFarFrom asks both, so that nobody is seated outside their band for someone else's long wait.
func (c candidate) isFarFrom(other candidate) bool {
	return max(c.rating-other.rating, other.rating-c.rating) > min(c.band, other.band)
}
