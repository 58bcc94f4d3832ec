package matches

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/domain"
	"github.com/carteado/carteado/eventstore"
	"github.com/carteado/carteado/internal/kit/codes"
)

const (
	codeLength      = 8
	maxEntropyBytes = 256
)

func newInviteCode() string { return codes.New(codeLength) }

var errNoInvite = domain.Tell(domain.Text("No match has that code. Check it, or ask for a new invite."),
	domain.Missing("invite"))

func (s *Service) findInvite(ctx context.Context, typed string) (id uuid.UUID, err error) {
	code := codes.Read(typed)
	if len(code) != codeLength {
		return id, errNoInvite
	}
	err = s.config.Pool.QueryRow(ctx, `SELECT id FROM matches WHERE invite_code = $1`, code).Scan(&id)
	if errors.Is(err, pgx.ErrNoRows) {
		return id, errNoInvite
	} else if err != nil {
		return id, fmt.Errorf("find an invite: %w", err)
	}
	return id, nil
}

// Invite is what anyone with a match's code may know of it.
type Invite struct {
	Code        string          `json:"code"`
	Game        string          `json:"game"`
	GameName    string          `json:"game_name"`
	Preset      string          `json:"preset"`
	PresetName  string          `json:"preset_name"`
	Rules       jsontext.Value  `json:"rules"`
	RuleChanges []string        `json:"rule_changes"`
	Status      domain.Status   `json:"status"`
	Host        int             `json:"host"`
	SeatCount   int             `json:"seat_count"`
	Seats       []SeatView      `json:"seats"`
	TurnSeconds int             `json:"turn_seconds"`
	WhenAbsent  string          `json:"when_absent"`
	Vacations   bool            `json:"vacations,omitzero"`
	QuietHours  bool            `json:"quiet_hours,omitzero"`
	Scripted    bool            `json:"scripted"`
	Commitment  domain.Digest   `json:"commitment"`
	Excludable  []domain.Option `json:"excludable"`
	MatchID     uuid.UUID       `json:"match_id,omitzero"` // for someone who is seated
}

// Preview shows an invite, and joins nothing.
func (s *Service) Preview(ctx context.Context, code string, reader Reader) (*Invite, error) {
	id, err := s.findInvite(ctx, code)
	if err != nil {
		return nil, err
	}
	return s.PreviewByID(ctx, id, reader)
}

// PreviewByID is Preview for a reader who is known to be invited.
func (s *Service) PreviewByID(ctx context.Context, id uuid.UUID, reader Reader) (*Invite, error) {
	r, err := s.look(ctx, id, reader, false)
	if err != nil {
		return nil, err
	}
	match, terms, lang := r.state.match, r.state.match.Terms, r.lang()
	blocked, err := r.findBlocked(ctx)
	if err != nil {
		return nil, err
	}
	var outline Outline
	outline.fill(summaryOf(match), r.roster, onlooker{outsider: true, blocks: blocked.seated, lang: lang})
	for i := range outline.Seats {
		outline.Seats[i].Deadline = time.Time{} // how the play goes is for those who are seated
		outline.Seats[i].VacationUntil = time.Time{}
	}
	about := match.Game.Describe(lang)
	invite := &Invite{
		Code: r.roster.inviteCode, Game: about.ID, GameName: about.Name, Preset: terms.Preset, PresetName: terms.Preset,
		Rules: terms.Rules, RuleChanges: match.Game.Explain(terms.Setup, lang), Status: match.Status,
		Host: match.Host, SeatCount: outline.SeatCount, Seats: outline.Seats,
		TurnSeconds: terms.TurnSeconds, WhenAbsent: terms.WhenAbsent,
		Vacations: terms.HasVacations(), QuietHours: terms.HasQuietHours(),
		Scripted: terms.Scripted(), Commitment: match.Commitment(),
		Excludable: domain.Excludable(match.Game, terms, lang),
	}
	for _, preset := range about.Presets {
		if preset.ID == terms.Preset {
			invite.PresetName = preset.Name
		}
	}
	if invite.Code == "" { // a rematch, which keeps out what the first match did
		invite.Code, invite.Excludable = id.String(), nil
	}
	if r.isMember() {
		invite.MatchID = id
	}
	return invite, nil
}

// Acceptance is what a player brings to a lobby.
type Acceptance struct {
	Entropy string   `json:"entropy"`
	Exclude []string `json:"exclude"`
}

func checkEntropy(entropy string) error {
	if len(entropy) > maxEntropyBytes {
		return domain.Invalid("entropy", "may have at most %d bytes", maxEntropyBytes)
	}
	return nil
}

// Accept seats the reader. For one who is seated it only takes what they bring, while the lobby lasts.
func (s *Service) Accept(ctx context.Context, code string, reader Reader, a Acceptance) (*View, error) {
	if err := checkEntropy(a.Entropy); err != nil {
		return nil, err
	}
	id, err := s.findInvite(ctx, code)
	if err != nil {
		return nil, err
	}
	done, err := s.enter(ctx, id, reader, nil, a)
	if err != nil {
		return nil, err
	}
	return done.Match(ctx)
}

func (s *Service) enter(
	ctx context.Context, id uuid.UUID, reader Reader, key *eventstore.Key, a Acceptance,
) (*changed, error) {
	return s.change(ctx, id, reader, key, func(r *Reading, d *draft) error {
		if err := domain.CheckExclude(d.match.Game, d.match.Terms, a.Exclude); err != nil {
			return err
		}
		d.actor = reader.Player
		if !r.isMember() {
			return d.join(reader.Player, a.Entropy, a.Exclude)
		}
		if a.Exclude != nil {
			if err := storeExcluded(ctx, s.config.Pool, id, reader.Player, a.Exclude); err != nil {
				return err
			}
		}
		if act, inTime := d.match.AddEntropy(r.seatIn(d.match), a.Entropy); inTime {
			return d.decide(act)
		}
		return nil
	})
}
