package ratings

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/play/matches"
)

// server is a simulated one, where nobody has played before.
type server struct {
	tally  tally
	method method
	now    *time.Time
}

func newServer(m method) server { return server{tally{}, m, new(time.Now())} }

func (s server) rating(player uuid.UUID) int { return s.tally.of(player, "game").Rating }

func (s server) play(winner uuid.UUID, losers ...uuid.UUID) {
	ending := matches.Ending{Game: "game", At: *s.now, Rated: true}
	ending.People = append(ending.People, matches.Finisher{Player: winner, Won: true})
	for _, loser := range losers {
		ending.People = append(ending.People, matches.Finisher{Player: loser})
	}
	s.tally.add(ending, s.method)
}

// newPlayer makes an id as a server does, with the time in front.
func (s server) newPlayer() uuid.UUID {
	id := uuid.Must(uuid.NewV7())
	copy(id[:6], binary.BigEndian.AppendUint64(nil, uint64(s.now.UnixMilli()))[2:])
	return id
}

func (s server) newPlayers(count int) []uuid.UUID {
	players := make([]uuid.UUID, count)
	for i := range players {
		players[i] = s.newPlayer()
	}
	return players
}

// playHonestly returns 40 players, the weakest first, after they have played at random tables. Luck counts for
// much: the best beats the median three times in four.
func (s server) playHonestly(seed uint64, seats, matchesEach int) []uuid.UUID {
	random := rand.New(rand.NewPCG(seed, 0))
	players := s.newPlayers(40)
	for range len(players) * matchesEach / seats {
		*s.now = s.now.Add(time.Hour * time.Duration(seats) / time.Duration(len(players))) // a match an hour each
		var table []uuid.UUID
		best := math.Inf(-1)
		for seat, i := range random.Perm(len(players))[:seats] {
			table = append(table, players[i])
			if performance := float64(i)/20 + random.NormFloat64(); performance > best {
				best = performance
				table[0], table[seat] = table[seat], table[0]
			}
		}
		s.play(table[0], table[1:]...)
	}
	return players
}

// farms are ways to lift one account with others that are made for it.
var farms = map[string]func(s server, farmer uuid.UUID){
	"a new guest for each match": func(s server, farmer uuid.UUID) {
		for _, guest := range s.newPlayers(300) {
			s.play(farmer, guest)
		}
	},
	"one guest again and again": func(s server, farmer uuid.UUID) {
		guest := s.newPlayer()
		for range 300 {
			s.play(farmer, guest)
		}
	},
	"full tables of guests": func(s server, farmer uuid.UUID) {
		for range 100 {
			s.play(farmer, s.newPlayers(7)...)
		}
	},
	"a guest who first beat another 30 times": func(s server, farmer uuid.UUID) {
		guest, other := s.newPlayer(), s.newPlayer()
		for range 30 {
			s.play(guest, other)
		}
		for range 30 {
			s.play(farmer, guest)
		}
	},
	"a guest after trading 100 wins": func(s server, farmer uuid.UUID) {
		guest := s.newPlayer()
		for range 100 {
			s.play(guest, farmer)
			s.play(farmer, guest)
		}
		for range 300 {
			s.play(farmer, guest)
		}
	},
	"guests who each beat three guests first": func(s server, farmer uuid.UUID) {
		for _, guest := range s.newPlayers(100) {
			for _, theirs := range s.newPlayers(3) {
				s.play(guest, theirs)
			}
			s.play(farmer, guest)
		}
	},
}

func TestAFarmOfThrowawayAccountsStaysFarFromTheTop(t *testing.T) {
	for name, farm := range farms {
		ahead := map[method]int{}
		for _, m := range []method{everyOpponent, currentMethod} {
			s := newServer(m)
			honest := s.playHonestly(1, 2, 20)
			farmer := s.newPlayer()
			farm(s, farmer)
			for _, player := range honest {
				if s.rating(player) > s.rating(farmer) {
					ahead[m]++
				}
			}
			t.Logf("%s, method %d: rating %d, behind %d of 40", name, m, s.rating(farmer), ahead[m])
		}
		if ahead[everyOpponent] > 0 || ahead[currentMethod] < 15 {
			t.Errorf("%s: by method, the farmer is behind %v of 40 honest players", name, ahead)
		}
	}
}

// rightPairs is the share of pairs of players in which the stronger is rated higher, over many servers.
func rightPairs(m method, seats, matchesEach int) float64 {
	var right, pairs float64
	for seed := range uint64(10) {
		s := newServer(m)
		players := s.playHonestly(seed, seats, matchesEach)
		for i, stronger := range players {
			for _, weaker := range players[:i] {
				pairs++
				if s.rating(stronger) > s.rating(weaker) {
					right++
				}
			}
		}
	}
	return right / pairs
}

func TestHonestPlayOnANewServerRanksTheStrongAboveTheWeak(t *testing.T) {
	for _, seats := range []int{2, 4, 8} {
		for matchesEach, least := range map[int]float64{20: 0.65, 100: 0.8} {
			got := rightPairs(currentMethod, seats, matchesEach)
			unguarded := rightPairs(everyOpponent, seats, matchesEach)
			t.Logf("%d seats, %d matches each: %.3f of pairs, %.3f unguarded", seats, matchesEach, got, unguarded)
			if got < least || got < unguarded-0.05 {
				t.Errorf("%d seats, %d matches each: too few pairs are in the right order", seats, matchesEach)
			}
		}
	}
}

func TestThrowawayAccountsCannotPullAVeteranDownEither(t *testing.T) {
	s := newServer(currentMethod)
	veteran := s.playHonestly(1, 2, 20)[39]
	before := s.rating(veteran)
	guest := s.newPlayer()
	s.play(guest, veteran)
	if s.rating(veteran) != before || s.rating(guest) <= 1000 {
		t.Errorf("the veteran went from %d to %d, and the guest to %d", before, s.rating(veteran), s.rating(guest))
	}
}
