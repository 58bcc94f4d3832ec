package push

import "github.com/carteado/carteado/internal/delivery/bus"

// leagueVersions orders what a season has to tell. The season is the topic, so each rings once.
var leagueVersions = map[bus.Kind]int{bus.LeagueInvited: 1, bus.LeagueFinished: 2}

func noticeOfLeague(news bus.PlayerNews) notice {
	return notice{
		kind: news.Kind, player: news.PlayerID, topic: news.LeagueID, version: leagueVersions[news.Kind],
		game: news.Game, sender: news.From,
	}
}

// leagueOfNotification is the season that the notification n to the player p is about, as JSON, if they are still in
// it.
const leagueOfNotification = `CASE WHEN n.match_id IS NULL THEN (
	SELECT json_build_object('game', l.game, 'you', me.status, 'name', CASE
		WHEN (SELECT deleted_at IS NULL FROM players WHERE id = l.named_by)
		AND NOT EXISTS (SELECT FROM blocks WHERE blocker = p.id AND blocked = l.named_by) THEN l.name END)
	FROM leagues l JOIN league_players me ON me.league_id = l.id WHERE l.id = n.topic AND me.player_id = p.id) END`

type league struct {
	Game string `json:"game"`
	You  string `json:"you"`
	Name string `json:"name"`
}
