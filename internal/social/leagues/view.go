package leagues

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/internal/play/matches"
)

// Reader is whoever asks about a league.
type Reader struct {
	Player uuid.UUID // zero for someone who is not signed in
	Lang   domain.Lang
}

// Entrant is a player as a league shows them.
type Entrant struct {
	PlayerID    uuid.UUID `json:"player_id,omitzero"` // not of a deleted player, and only for members
	DisplayName string    `json:"display_name"`
}

// View is a season as one reader may see it.
type View struct {
	Summary
	InviteCode    string         `json:"invite_code"`
	InviteURL     string         `json:"invite_url"` // for the API to fill in
	Host          *Entrant       `json:"host,omitzero"`
	Rules         jsontext.Value `json:"rules"`
	RuleChanges   []string       `json:"rule_changes"`
	Seats         int            `json:"seats"`
	TurnSeconds   int            `json:"turn_seconds"`
	Vacations     bool           `json:"vacations,omitzero"`
	QuietHours    bool           `json:"quiet_hours,omitzero"`
	MatchesAtOnce int            `json:"matches_at_once"`
	MinPlayers    int            `json:"min_players"`
	MaxPlayers    int            `json:"max_players"`
	MatchesEach   int            `json:"matches_each"`
	Fixtures      int            `json:"fixtures"`
	FixturesLeft  int            `json:"fixtures_left"`
	PointsForWin  int            `json:"points_for_win"`
	PointsForDraw int            `json:"points_for_draw"`
	TieBreaks     []string       `json:"tie_breaks"`
	Table         []Standing     `json:"table"`
	Invited       []Entrant      `json:"invited"`
	PreviousID    *uuid.UUID     `json:"previous_id,omitzero"`
	NextID        *uuid.UUID     `json:"next_id,omitzero"`
	CreatedAt     time.Time      `json:"created_at"`
	EndedAt       *time.Time     `json:"ended_at,omitzero"`
}

// reading is a season with what hides parts of it from a reader.
type reading struct {
	*season
	Reader
	fixtures []fixture
	hidden   []uuid.UUID // the players whom the reader blocks, and the name's author if they are deleted
}

func (s *Service) read(ctx context.Context, l *season, reader Reader) (r reading, err error) {
	r = reading{season: l, Reader: reader}
	if l.Status != open {
		r.fixtures, err = loadFixtures(ctx, s.config.Pool, l.ID)
		if err != nil {
			return r, err
		}
	}
	rows, _ := s.config.Pool.Query(ctx, `
		SELECT blocked FROM blocks WHERE blocker = $1 AND blocked = ANY($2::uuid[] || $3::uuid)
		UNION ALL SELECT id FROM players WHERE id = $3 AND deleted_at IS NOT NULL`,
		reader.Player, l.playersWho(func(member) bool { return true }), l.NamedBy)
	r.hidden, err = pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	if err != nil {
		return r, fmt.Errorf("read blocks: %w", err)
	}
	return r, nil
}

func (s *Service) readAsMember(ctx context.Context, id uuid.UUID, reader Reader) (reading, error) {
	l, err := load(ctx, s.config.Pool, id)
	if err != nil {
		return reading{}, err
	}
	if err := l.checkMember(reader.Player); err != nil {
		return reading{}, err
	}
	return s.read(ctx, l, reader)
}

// Get shows a season to one of its members.
func (s *Service) Get(ctx context.Context, id uuid.UUID, reader Reader) (*View, error) {
	r, err := s.readAsMember(ctx, id, reader)
	if err != nil {
		return nil, err
	}
	return s.view(r), nil
}

// Preview shows the season that a link leads to, and joins nothing.
func (s *Service) Preview(ctx context.Context, code string, reader Reader) (*View, error) {
	l, err := s.find(ctx, code)
	if err != nil {
		return nil, err
	}
	r, err := s.read(ctx, l, reader)
	if err != nil {
		return nil, err
	}
	return s.view(r), nil
}

func (s *Service) view(r reading) *View {
	t := r.Terms
	v := &View{
		Summary: Summary{
			ID: r.ID, Game: r.Game, Preset: t.Setup.Preset, Season: r.Number, Status: r.Status, Revision: r.Revision,
		},
		InviteCode: r.Code, Rules: t.Setup.Rules, Seats: t.Seats, TurnSeconds: t.TurnSeconds,
		Vacations: t.Vacations, QuietHours: t.QuietHours,
		MatchesAtOnce: t.MatchesAtOnce, MinPlayers: r.fewestPlayers(), MaxPlayers: maxPlayers,
		Fixtures: len(r.fixtures), FixturesLeft: len(without(r.fixtures, fixture.isClosed)),
		PointsForWin: pointsForWin, PointsForDraw: pointsForDraw, TieBreaks: tieBreaks, Table: r.table(),
		CreatedAt: domain.ShownTime(r.CreatedAt), EndedAt: shown(r.EndedAt),
	}
	v.Players = len(v.Table)
	v.MatchesEach = matchesEach(max(v.Players, v.MinPlayers), t.Teams)
	if r.NamedBy != nil && !slices.Contains(r.hidden, *r.NamedBy) {
		v.Name = r.Name
	}
	if game, err := s.config.Games.Find(r.Game); err == nil {
		v.RuleChanges = game.Explain(t.Setup, r.Lang)
	}
	if host := r.host(); host != uuid.Nil {
		v.Host = new(r.entrant(host))
	}
	if r.isMember() {
		v.You, v.NextID = r.member(r.Player).Status, r.Next
		v.PreviousID = r.Previous
		for _, player := range r.playersWho(func(m member) bool { return m.Status == invited && !m.Deleted }) {
			v.Invited = append(v.Invited, r.entrant(player))
		}
	}
	return v
}

func (r reading) isMember() bool { return r.checkMember(r.Player) == nil }

func (r reading) table() []Standing {
	players := r.playersWho(func(m member) bool { return r.Status != open || m.plays() })
	table := tableOf(players, r.fixtures)
	for i := range table {
		player := table[i].PlayerID
		table[i].Entrant, table[i].Status = r.entrant(player), r.member(player).Status
	}
	return table
}

func (r reading) entrant(player uuid.UUID) (e Entrant) {
	m := r.member(player)
	e.DisplayName = m.Name
	if m.Deleted || slices.Contains(r.hidden, player) {
		e.DisplayName = matches.NeutralName(slices.Index(r.members, m)+1, r.Lang)
	}
	if !m.Deleted && r.isMember() {
		e.PlayerID = player
	}
	return e
}

// Fixture is one of a season's matches, whether it is made yet or not.
type Fixture struct {
	Number  int             `json:"number"`
	Status  string          `json:"status"`
	Players []FixturePlayer `json:"players"`
	MatchID *uuid.UUID      `json:"match_id,omitzero"`
	EndedAt *time.Time      `json:"ended_at,omitzero"`
}

// FixturePlayer is a player with how they came out of a fixture.
type FixturePlayer struct {
	Entrant
	Outcome string `json:"outcome,omitempty"`
	Points  int    `json:"points"`
}

// Fixtures lists a season's fixtures for one of its members: those of one player, or all for the zero id.
func (s *Service) Fixtures(ctx context.Context, id uuid.UUID, reader Reader, of uuid.UUID) ([]Fixture, error) {
	r, err := s.readAsMember(ctx, id, reader)
	if err != nil {
		return nil, err
	}
	var list []Fixture
	for _, f := range r.fixtures {
		if of == uuid.Nil || slices.Contains(f.Players, of) {
			list = append(list, r.fixture(f))
		}
	}
	return list, nil
}

func (r reading) fixture(f fixture) Fixture {
	listed := Fixture{Number: f.Number, Status: f.Status, EndedAt: shown(f.EndedAt)}
	for i, player := range f.Players {
		p := FixturePlayer{Entrant: r.entrant(player)}
		if f.Outcomes != nil {
			p.Outcome, p.Points = f.Outcomes[i], pointsFor(f.Outcomes[i])
		}
		if player == r.Player && p.Outcome != absent { // only its players can open a match
			listed.MatchID = f.MatchID
		}
		listed.Players = append(listed.Players, p)
	}
	return listed
}

func shown(t *time.Time) *time.Time {
	if t == nil {
		return nil
	}
	return new(domain.ShownTime(*t))
}
