package matches

import (
	"context"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
)

// View is a match as one reader may see it.
type View struct {
	Outline
	State       any              `json:"state,omitzero"`
	Legal       []domain.Command `json:"legal"`
	ResultText  string           `json:"result_text,omitempty"`
	InviteCode  string           `json:"invite_code,omitempty"`
	InviteURL   string           `json:"invite_url,omitempty"` // for the API to fill in
	Rules       jsontext.Value   `json:"rules"`
	RuleChanges []string         `json:"rule_changes"`
	Decks       []domain.DeckPin `json:"decks,omitempty"`
	MinSeats    int              `json:"min_seats"`
	TurnSeconds int              `json:"turn_seconds"`
	WhenAbsent  string           `json:"when_absent"`
	Vacations   bool             `json:"vacations,omitzero"`
	QuietHours  bool             `json:"quiet_hours,omitzero"`
	Scripted    bool             `json:"scripted"`
	Rated       bool             `json:"rated"`
	Watched     bool             `json:"watched,omitzero"`
	Commitment  domain.Digest    `json:"commitment"`
	Seed        *domain.Digest   `json:"seed,omitzero"`
	ForkOf      uuid.UUID        `json:"fork_of,omitzero"`
	RematchID   uuid.UUID        `json:"rematch_id,omitzero"`
	Position    string           `json:"position"`
	CreatedAt   time.Time        `json:"created_at"`
}

// Outcome is a match with the events that brought it there.
type Outcome struct {
	Match  *View              `json:"match"`
	Events []domain.EventView `json:"events"`
}

// Match returns the match as it is.
func (r *Reading) Match(ctx context.Context) (*View, error) {
	outcome, err := r.Since(ctx, r.state.match.Version)
	return outcome.Match, err
}

// Since returns the match as it is, with its events after a version.
func (r *Reading) Since(ctx context.Context, after int) (Outcome, error) {
	outcome, err := r.outcome(ctx, after, r.state.match.Version)
	if err != nil || r.outsider {
		return outcome, err
	}
	outcome.Match.RematchID, err = r.offeredRematch(ctx)
	if err == nil && outcome.Match.Watched && r.Over() {
		outcome.Match.Watched, err = r.stillWatched(ctx)
	}
	return outcome, err
}

// MatchAt returns the match as the reader saw it at a version.
func (r *Reading) MatchAt(ctx context.Context, version int) (*View, error) {
	if latest := r.state.match.Version; version < 1 || version > latest {
		return nil, domain.Invalid("version", "must be from 1 to %d", latest)
	}
	outcome, err := r.outcome(ctx, version, version)
	return outcome.Match, err
}

// outcome shows the state at one version and the events after another. It depends on nothing that came
// later, but for names and words, so a retry gets the first answer again.
func (r *Reading) outcome(ctx context.Context, after, version int) (Outcome, error) {
	match, err := r.at(ctx, version)
	if err == nil {
		err = r.reach(ctx, after)
	}
	if err != nil {
		return Outcome{}, err
	}
	return render(ctx, r, func(g *glossary) (Outcome, error) {
		viewer := g.viewer(match, r.seatIn(match))
		return Outcome{Match: r.view(match, viewer, g.onlooker()), Events: r.events(viewer, after, version)}, nil
	})
}

func (r *Reading) view(m *domain.Match, viewer domain.Viewer, to onlooker) *View {
	view := &View{
		Outline: Outline{ID: r.id, Status: m.Status, Version: m.Version, UpdatedAt: m.UpdatedAt},
		State:   m.State(viewer), Legal: m.Legal(viewer.Seat),
		Rules: m.Terms.Rules, Decks: m.Terms.Decks, MinSeats: m.Terms.MinSeats,
		TurnSeconds: m.Terms.TurnSeconds, WhenAbsent: m.Terms.WhenAbsent,
		Vacations: m.Terms.HasVacations(), QuietHours: m.Terms.HasQuietHours(),
		Scripted: m.Terms.Scripted(), Rated: m.Terms.Rated, Watched: m.WatchedSince != 0,
		Commitment: m.Commitment(), Seed: m.RevealedSeed(), CreatedAt: domain.ShownTime(m.CreatedAt),
	}
	view.Position = FormatPosition(eventstore.Position{Version: m.Version, Head: r.state.headAt(m.Version)})
	view.fill(summaryOf(m), r.roster, to)
	view.RuleChanges = r.state.ruleChanges(m, viewer.Lang)
	if !r.outsider {
		view.InviteCode, view.ForkOf = r.roster.inviteCode, r.roster.forkOf
	}
	if r.watcher && m.Status == domain.StatusLobby { // for the room to scan
		view.InviteCode = r.roster.inviteCode
	}
	view.ResultText = m.ResultText(viewer)
	view.showMisses(m)
	return view
}

// events shows the events after one version, up to and including another. The log must reach that far back.
func (r *Reading) events(viewer domain.Viewer, after, through int) []domain.EventView {
	var shown []domain.EventView
	for _, m := range r.state.log[r.state.moveAt(after+1):] {
		first := m.Events[0].Version
		if first > through {
			break
		}
		m.Events = m.Events[max(after+1-first, 0):min(through+1-first, len(m.Events))]
		shown = append(shown, m.View(viewer)...)
	}
	return shown
}
