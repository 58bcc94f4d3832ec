package matches

import (
	"context"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
)

// StoredSummary is the public outline of a state. The match's row holds it as its summary.
type StoredSummary struct {
	Preset    string         `json:"preset"`
	Host      int            `json:"host,omitzero"`
	SeatCount int            `json:"seat_count"`
	Seats     []StoredSeat   `json:"seats"` // the taken ones
	Deadline  time.Time      `json:"deadline,omitzero"`
	Result    *domain.Result `json:"result,omitzero"`
}

// StoredSeat is a taken seat.
type StoredSeat struct {
	Seat     int               `json:"seat,omitzero"`
	Ticket   int               `json:"ticket"`
	BotLevel string            `json:"bot_level,omitempty"`
	Status   domain.SeatStatus `json:"status"`
	Turn     int               `json:"turn,omitzero"`
	Deadline time.Time         `json:"deadline,omitzero"` // set while it is awaited

	VacationUntil time.Time `json:"vacation_until,omitzero"`
}

// Awaits reports whether a seat's turn is still open.
func (d StoredSummary) Awaits(seat, turn int) bool {
	for _, s := range d.Seats {
		if s.Seat == seat {
			return s.Turn == turn && !s.Deadline.IsZero()
		}
	}
	return false
}

func summaryOf(m *domain.Match) StoredSummary {
	d := StoredSummary{
		Preset: m.Terms.Preset, Host: m.Host, SeatCount: len(m.Seats), Result: m.Result,
		Seats: make([]StoredSeat, 0, len(m.Seats)),
	}
	if next, ok := m.NextChore(domain.ChoreExpire, domain.ChoreCloseLobby); ok {
		d.Deadline = domain.ShownTime(next.At)
	}
	for i, seat := range m.Seats {
		if !seat.Taken() {
			continue
		}
		s := StoredSeat{Seat: i, Ticket: seat.Ticket, BotLevel: seat.BotLevel, Status: seat.Status}
		s.VacationUntil = m.VacationUntil(i)
		if turn, awaited := m.Turn(i); awaited {
			s.Turn, s.Deadline = turn, m.Deadline(i)
		}
		d.Seats = append(d.Seats, s)
	}
	return d
}

// Outline is what a match's view and its summary have in common.
type Outline struct {
	ID         uuid.UUID      `json:"id"`
	Game       string         `json:"game"`
	Preset     string         `json:"preset"`
	Status     domain.Status  `json:"status"`
	Version    int            `json:"version"`
	You        *int           `json:"you,omitzero"`
	Host       int            `json:"host"`
	SeatCount  int            `json:"seat_count"`
	Seats      []SeatView     `json:"seats"`
	WaitingFor []int          `json:"waiting_for"`
	Deadline   time.Time      `json:"deadline,omitzero"`
	Result     *domain.Result `json:"result,omitzero"`
	LeagueID   uuid.UUID      `json:"league_id,omitzero"`
	Metadata   jsontext.Value `json:"metadata,omitzero"`
	UpdatedAt  time.Time      `json:"updated_at"`
}

// SeatView is a taken seat with its holder's name.
type SeatView struct {
	Seat        int               `json:"seat"`
	PlayerID    uuid.UUID         `json:"player_id,omitzero"`
	DisplayName string            `json:"display_name"`
	Metadata    jsontext.Value    `json:"metadata,omitzero"`
	Bot         bool              `json:"bot"`
	BotLevel    string            `json:"bot_level,omitempty"`
	Status      domain.SeatStatus `json:"status"`
	Deadline    time.Time         `json:"deadline,omitzero"`
	MissedTurns int               `json:"missed_turns,omitzero"`
	MissesLeft  *int              `json:"misses_left,omitzero"`

	ResignedByReferee bool `json:"resigned_by_referee,omitzero"`

	VacationUntil time.Time `json:"vacation_until,omitzero"`
}

// showMisses adds what a list goes without, since a match's row does not hold it.
func (o *Outline) showMisses(m *domain.Match) {
	for i := range o.Seats {
		seat := &o.Seats[i]
		seat.ResignedByReferee = m.Seats[seat.Seat].ResignedByReferee()
		missed, left := m.Misses(seat.Seat)
		if missed > 0 {
			seat.MissedTurns, seat.MissesLeft = missed, new(left)
		}
	}
}

// onlooker is whom an outline is for.
type onlooker struct {
	player   uuid.UUID
	outsider bool  // has no seat and learns no ids
	blocks   []int // tickets
	lang     domain.Lang
}

func (g *glossary) onlooker() onlooker {
	r := g.reading
	return onlooker{player: r.reader.Player, outsider: r.outsider, blocks: g.blocked.seated, lang: g.lang}
}

func (r *roster) onlooker(reader Reader) onlooker {
	me, _ := r.byPlayer(reader.Player)
	return onlooker{player: reader.Player, blocks: me.blocks, lang: reader.With(me.locale)}
}

// fill completes an outline from a stored summary.
func (o *Outline) fill(d StoredSummary, r *roster, to onlooker) {
	o.Game, o.Preset = r.game, d.Preset
	o.Host, o.SeatCount = d.Host, d.SeatCount
	o.Deadline, o.Result = d.Deadline, d.Result
	o.UpdatedAt = domain.ShownTime(o.UpdatedAt)
	if !to.outsider {
		o.LeagueID, o.Metadata = r.league, r.metadata
	}
	o.Seats = make([]SeatView, len(d.Seats))
	for i, s := range d.Seats {
		isBot := s.BotLevel != ""
		o.Seats[i] = SeatView{
			Seat: s.Seat, DisplayName: r.name(s.Ticket, s.Seat, isBot, to.blocks, to.lang),
			Bot: isBot, BotLevel: s.BotLevel, Status: s.Status, Deadline: s.Deadline, VacationUntil: s.VacationUntil,
		}
		if m, ok := r.byTicket(s.Ticket); ok && !m.deleted && !to.outsider {
			o.Seats[i].PlayerID = m.player
			if !slices.Contains(to.blocks, s.Ticket) { // an avatar can offend as a name can
				o.Seats[i].Metadata = m.metadata
			}
			if m.player == to.player {
				o.You = &s.Seat
			}
		}
		if !s.Deadline.IsZero() {
			o.WaitingFor = append(o.WaitingFor, s.Seat)
		}
	}
}

// Summary is a match in a list.
type Summary struct {
	Outline
	YourTurn bool `json:"your_turn"`
	Unread   int  `json:"unread"` // for the chat to fill in
}

// Summary returns the match as a list shows it to a member.
func (r *Reading) Summary() Summary {
	m := r.state.match
	outline := Outline{ID: r.id, Status: m.Status, Version: m.Version, UpdatedAt: m.UpdatedAt}
	outline.fill(summaryOf(m), r.roster, r.roster.onlooker(r.reader))
	return outline.summary()
}

func (o Outline) summary() Summary {
	return Summary{Outline: o, YourTurn: o.You != nil && slices.Contains(o.WaitingFor, *o.You)}
}

// Listed is the columns of a match's row that a list shows.
type Listed struct {
	ID        uuid.UUID
	Status    domain.Status
	Version   int
	UpdatedAt time.Time
	Summary   []byte
}

// Summaries shows rows to one of their members, with one query and no replay. It leaves out a damaged one.
func (s *Service) Summaries(ctx context.Context, reader Reader, rows []Listed) ([]Summary, error) {
	ids := make([]uuid.UUID, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
	}
	rosters, err := s.readRosters(ctx, ids, false)
	if err != nil {
		return nil, err
	}
	summaries := make([]Summary, 0, len(rows))
	for i, row := range rows {
		var stored StoredSummary
		if json.Unmarshal(row.Summary, &stored) != nil {
			s.config.OnUnreadable(&Unreadable{ID: row.ID, Cause: errRowDisagrees})
			continue
		}
		outline := Outline{ID: row.ID, Status: row.Status, Version: row.Version, UpdatedAt: row.UpdatedAt}
		outline.fill(stored, rosters[i], rosters[i].onlooker(reader))
		summaries = append(summaries, outline.summary())
	}
	return summaries, nil
}
