package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

const (
	threeSeats = `{"game": "pesten", "seats": 3}`
	fourSeats  = `{"game": "pesten", "seats": 4}`
	taunt      = `{"type": "react", "emoji": "🤡"}`
)

func rename(player *apitest.Client, name string) {
	player.Do(http.MethodPatch, "/v1/me", map[string]string{"display_name": name}).Want(http.StatusOK)
}

func TestABlockerSeesNeitherTheNameNorTheReactionsAnywhere(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bob, cas, visitor := s.Guest("Ana"), s.Guest("Bob"), s.Guest("Cas"), s.Guest("Visitor")
	table := s.Table(threeSeats, ana, bob, cas)
	bob.Command(table.ID, taunt).Want(http.StatusOK)
	stream := ana.Stream(table.Path + "/stream?after=0")
	stream.Until("reacted")
	block(ana, bob)
	block(visitor, bob)
	rename(bob, "Insult")
	bob.Command(table.ID, taunt).Want(http.StatusOK)
	cas.Command(table.ID, cheer).Want(http.StatusOK)
	withheld, next := stream.Event(), stream.Event()
	same(t, "the stream", fmt.Sprint(withheld.Type, withheld.Data, withheld.Text), "reaction_withheldmap[] <nil>")
	same(t, "what follows", fmt.Sprintf("%s %d", next.Type, next.Version-withheld.Version), "reacted 1")
	same(t, "his seat", ana.Match(table.ID).Seats[1].DisplayName, "Player 2")

	invite := "/v1/invites/" + *ana.Match(table.ID).InviteCode
	giveUp(table, bob, cas)
	link := share(cas, table, nil)
	forked := ana.Post(table.Path+"/forks", forkAt(next.Version, 0))
	fork := "/v1/matches/" + apitest.As[openapi.Match](forked, http.StatusCreated).ID.String()
	for reader, paths := range map[*apitest.Client][]string{
		ana: {
			table.Path, table.Path + "/events", table.Path + "/frames?seat=all", table.Path + "/replay", invite,
			"/v1/me/matches", "/v1/me/blocks", "/v1/me/export", link + "/frames", fork + "/events",
		},
		visitor: {link, link + "/frames", link + "/replay", invite},
	} {
		for _, path := range paths {
			same(t, "he shows in "+path, shows(reader, path, "Insult") || shows(reader, path, "🤡"), false)
		}
	}
	same(t, "the cheer is in her fork", shows(ana, fork+"/events", "🎉"), true)
	same(t, "Cas sees him", shows(cas, table.Path+"/events", "Insult: 🤡"), true)
	same(t, "he sees her", shows(bob, table.Path, "Ana"), true)
	verify(t, ana.Get(table.Path+"/replay"))
	verify(t, visitor.Get(link+"/replay"))

	ana.Do(http.MethodDelete, blockPath(bob), nil).Want(http.StatusNoContent)
	same(t, "she sees him again", shows(ana, table.Path+"/events", "Insult: 🤡"), true)
}

func TestABlockedPlayerKeepsTheirLineOnTheLeaderboardWithoutAName(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bob := s.Guest("Ana"), s.Guest("Bob")
	giveUp(ratedTable(t, "pesten", ana, bob), bob)
	awaitSettled(t, s)
	block(ana, bob)
	same(t, "for her", leaders(ana)[1].Player.DisplayName, "Player 2")
	same(t, "for him", leaders(bob)[0].Player.DisplayName+leaders(bob)[1].Player.DisplayName, "AnaBob")
}

func TestABlockPartsTwoPlayersInEveryLobbyThatTheyShare(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	ana, bob, cas := s.Guest("Ana"), s.Guest("Bob"), s.Guest("Cas")
	hers, his, theThirds := ana.Create(fourSeats), bob.Create(fourSeats), cas.Create(fourSeats)
	bob.Accept(hers)
	ana.Accept(his)
	ana.Accept(theThirds)
	bob.Accept(theThirds)
	running := s.Table(twoSeats, ana, bob)
	block(ana, bob)

	seated := func(reader *apitest.Client, lobby openapi.Match) (names []string) {
		for _, seat := range reader.Match(lobby.ID).Seats {
			names = append(names, seat.DisplayName)
		}
		return names
	}
	same(t, "her lobby", seated(ana, hers), []string{"Ana"})
	same(t, "his lobby", seated(bob, his), []string{"Bob"})
	same(t, "a third player's lobby", seated(cas, theThirds), []string{"Cas", "Bob"})
	same(t, "he is told why", shows(bob, "/v1/matches/"+his.ID.String()+"/events", "block"), false)
	same(t, "their match goes on", running.Step(), true)
}

func TestABlockThatCrossesAJoinLeavesNoLobbyWithBoth(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	for range 10 {
		ana, bob := s.Guest("Ana"), s.Guest("Bob")
		lobby := ana.Create(threeSeats)
		atOnce(2, func(i int) *apitest.Response {
			if i == 0 {
				return bob.Post("/v1/invites/"+*lobby.InviteCode+"/accept", nil)
			}
			return ana.Do(http.MethodPut, blockPath(bob), nil).Want(http.StatusNoContent)
		})
		same(t, "seats", len(ana.Match(lobby.ID).Seats), 1)
	}
}
