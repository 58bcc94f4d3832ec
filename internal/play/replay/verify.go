package replay

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/domain"
)

var errCommitment = errors.New("the seed does not match its commitment")

// Fault names the first event that is wrong.
type Fault struct {
	Version int
	Cause   string
}

func (f *Fault) Error() string { return fmt.Sprintf("event %d: %s", f.Version, f.Cause) }

func fault(version int, format string, args ...any) error {
	return &Fault{Version: version, Cause: fmt.Sprintf(format, args...)}
}

// Verify decides every command of a replay again, from the seed that it reveals, and compares the events.
// Only events that the rules gave are ever applied, so no edit can reach a state that play could not.
func Verify(doc *Document, games domain.Games) (*Report, error) {
	game, err := games.Find(doc.Game)
	if err != nil {
		return nil, err
	}
	report := &Report{Match: domain.NewMatch(game)}
	for rest := doc.Events; len(rest) > 0; report.Moves++ {
		length := 1
		for length < len(rest) && rest[length].Cause == nil {
			length++
		}
		if err := report.verifyMove(doc, rest[:length]); err != nil {
			return nil, err
		}
		rest = rest[length:]
	}
	return report, verifyEnd(doc, report.Match)
}

func (r *Report) verifyMove(doc *Document, events []Event) error {
	first, version := events[0], r.Match.Version+1
	if first.Version != version {
		return fault(version, "it is missing; event %d stands in its place", first.Version)
	}
	if first.Cause == nil {
		return fault(version, "no command is recorded as its cause")
	}
	claimed, err := claimedMove(r.Match.Game, events)
	if err != nil {
		return fault(version, "%v", err)
	}
	act, err := first.Cause.Act(r.Match.Game, claimed)
	if err != nil {
		return fault(version, "its command cannot be read: %v", err)
	}
	if words := first.Cause.Words; words != nil {
		// Only bytes are compared: what counts as a character, or as blank, changes with Unicode and with releases.
		if text, kept := doc.Words[words.Ref]; words.Ref != version || kept && len(text) != words.Bytes {
			return fault(version, "its words are not those that were posted")
		}
	}
	next, decided, err := r.Match.Decide(act)
	if err != nil {
		return fault(version, "the rules refuse its command: %v", err)
	}
	for i := range max(len(events), len(decided.Events)) {
		switch {
		case i == len(events):
			return fault(version+i, "a %s event is missing here", decided.Events[i].Payload.EventType())
		case i == len(decided.Events):
			return fault(version+i, "no command leads to it")
		}
		if err := r.compare(events[i], decided.Events[i], decided); err != nil {
			return fault(version+i, "%v", err)
		}
	}
	r.Match = next
	return nil
}

// claimedMove holds only the events that a command is rebuilt from: the first, and the start of the match.
func claimedMove(game domain.Game, events []Event) (domain.Move, error) {
	first, err := decode(game, events[0])
	if err != nil {
		return domain.Move{}, err
	}
	move := domain.Move{At: events[0].At, Events: []domain.Event{{Payload: first}}}
	start := slices.IndexFunc(events, func(e Event) bool { return e.Type == new(domain.Started).EventType() })
	if start > 0 {
		// If it cannot be read, that is reported in its turn.
		if started, err := decode(game, events[start]); err == nil {
			move.Events = append(move.Events, domain.Event{Payload: started})
		}
	}
	return move, nil
}

func (r *Report) compare(claimed Event, want domain.Event, move domain.Move) error {
	got, err := decode(r.Match.Game, claimed)
	switch seat := domain.SeatOrNil(want.Seat); {
	case claimed.Version != want.Version:
		return fmt.Errorf("it is missing; event %d stands in its place", claimed.Version)
	case claimed.Type != want.Payload.EventType():
		return fmt.Errorf("it is %s where the rules give %s", domain.Quote(claimed.Type), want.Payload.EventType())
	case (claimed.Seat == nil) != (seat == nil) || seat != nil && *seat != *claimed.Seat:
		return errors.New("it names another seat than the rules give")
	case !claimed.At.Equal(move.At):
		return errors.New("its time is out of order")
	case err != nil:
		return err
	}
	same := canonical(got) == canonical(want.Payload)
	switch event := want.Payload.(type) {
	case *domain.Shuffled:
		r.Shuffles++
		if !same {
			return errors.New("the shuffle does not follow from the seed and the players' entropy")
		}
	case *domain.Created:
		r.Commitments = append(r.Commitments, event.Commitment)
		if !same {
			return errCommitment
		}
	case *domain.Forked:
		r.Commitments = append(r.Commitments, event.Commitment)
		r.ForkedAt = append(r.ForkedAt, want.Version)
		if !same {
			return errCommitment
		}
	}
	if !same {
		return fmt.Errorf("%s has %.300s where the rules give %.300s",
			claimed.Type, canonical(got), canonical(want.Payload))
	}
	return nil
}

func verifyEnd(doc *Document, match *domain.Match) error {
	if match.Status != domain.StatusFinished {
		return fault(match.Version+1, "it is missing; the replay stops before the match's end")
	}
	if doc.Result.Reason != match.Result.Reason || !slices.Equal(doc.Result.Winners, match.Result.Winners) {
		return fault(match.Version, "the replay's result is not the one that this event gives")
	}
	seatsAgree := slices.EqualFunc(doc.Seats, match.Seats, func(claimed Seat, seat domain.Seat) bool {
		return claimed.Bot == (seat.BotLevel != "")
	})
	if !seatsAgree {
		return fault(match.StartVersion, "the replay's seats are not those that played")
	}
	return nil
}

func decode(game domain.Game, event Event) (domain.Payload, error) {
	if len(event.Data) > maxEventBytes {
		return nil, fmt.Errorf("it is larger than %d MiB, which no event is", maxEventBytes>>20)
	}
	payload, err := domain.ReadPayload(game, event.Type, event.Data)
	if errors.Is(err, domain.ErrNewerRelease) {
		return nil, fmt.Errorf("%w, or edited; if it is as it was downloaded, use a newer Carteado", err)
	}
	return payload, err
}

// canonical ignores the spacing and order that another tool may have given the file.
func canonical(payload domain.Payload) string {
	data, err := json.Marshal(payload)
	value := jsontext.Value(data)
	if err != nil || value.Canonicalize() != nil {
		return "unwritable data"
	}
	return string(value)
}
