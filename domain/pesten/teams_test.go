package pesten

import (
	"testing"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/testing/playtest"
)

var partners = relative("colours").with(`{"teams":2}`)

func TestOnePartnerGoingOutScoresTheOpponentsCardsForBoth(t *testing.T) {
	table := partners.deal(t, "1R", "2R", "5R", "9G", "3B")
	table.wantSeen(0, "9G", false)
	table.play(0, "2R")
	table.wantScores(8, 0, 8, 0)
	want(t, "winners", table.view(0).LastRound.Winners, []int{0, 2})
}

func TestALeaversPartnerPlaysOnAndTheLastTeamLeftWins(t *testing.T) {
	table := partners.deal(t, "1R", "2R", "5R", "9G", "3B")
	table.play(1, "resign")
	table.wantTurn(0)
	table.play(3, "resign")
	table.wantResult("last_player", 0, 2)
}

func lobbyOfFour(t *testing.T, h house) *playtest.Play {
	return playtest.Lobby(t, Game{}, playtest.Options{Proposal: domain.Proposal{Request: h.request(4)}})
}

func TestWithTeamsAPlayerPicksAFreeSeatOrABots(t *testing.T) {
	lobby := lobbyOfFour(t, partners)
	lobby.NoError(lobby.Act(domain.Join("")))
	lobby.Must(0, `{"type":"add_bot"}`)
	lobby.Refused("seat_taken", 1, `{"type":"take_seat","seat":0}`)
	lobby.Refused("invalid_request", 1, `{"type":"take_seat","seat":4}`)
	lobby.Must(1, `{"type":"take_seat","seat":3}`)
	lobby.Must(0, `{"type":"take_seat","seat":2}`)
	want(t, "host", lobby.Match.Host, 2)
	want(t, "people", each(lobby.Match.Seats, domain.Seat.Human), []bool{false, false, true, true})
	lobby.Refused("too_few_players", 2, `{"type":"start"}`)
	lobby.Must(2, `{"type":"add_bot"}`)
	lobby.Refused("match_started", 2, `{"type":"take_seat","seat":1}`)
	lobby.CheckReplay()
}

func TestWithoutTeamsSeatsAreNotPicked(t *testing.T) {
	lobbyOfFour(t, house{}).Refused("no_teams", 0, `{"type":"take_seat","seat":2}`)
}

func TestChangingSeatsWithoutEndLeavesRoomToJoin(t *testing.T) {
	lobby := lobbyOfFour(t, partners)
	for lobby.Try(lobby.Match.Host, `{"type":"take_seat","seat":%d}`, 1-lobby.Match.Host) == nil {
		continue
	}
	lobby.NoError(lobby.Act(domain.Join("")))
}
