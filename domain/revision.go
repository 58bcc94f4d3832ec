package domain

import (
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
)

// The revisions of the match's own rules. A match keeps the one that it was created with, so a rule that has
// changed asks for it. A game numbers its own in Setup.Revision.
const (
	firstRevision = 1
	// boundedRevision ends a match that its people have left or that has grown too long, and rates one only if
	// every seat has moved.
	boundedRevision = 2
	// timeOffRevision lets vacations and quiet hours move the deadlines of a slow match.
	timeOffRevision = 3

	newestRevision = timeOffRevision
)

// ErrNewerRelease marks what only a newer release can have stored: a revision, an event, a member or a value that
// this binary does not know. Such a match must be left as it is.
var ErrNewerRelease = errors.New("it was stored by a newer release")

// ReadPinned is how Game.Open reads a setup's rules, given the game's newest revision. A key that the setup lacks
// keeps the value that the target has, so fill that with whatever gives the behaviour from before the key.
//
// It applies none of the checks of a request, which may grow stricter while the match lives.
func ReadPinned(setup Setup, newest int, rules any) error {
	if err := checkRevision(setup.Revision, newest); err != nil {
		return err
	}
	return readStored(setup.Rules, rules)
}

func checkRevision(revision, newest int) error {
	switch {
	case revision > newest:
		return fmt.Errorf("revision %d of the rules is unknown here, and the newest is %d: %w",
			revision, newest, ErrNewerRelease)
	case revision < firstRevision:
		return fmt.Errorf("the rules have no revision %d", revision)
	}
	return nil
}

// readStored drops nothing: a member that it does not know may change how the match goes.
func readStored(data []byte, into any) error {
	err := json.Unmarshal(data, into, json.RejectUnknownMembers(true))
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok && errors.Is(err, json.ErrUnknownName) {
		return fmt.Errorf("the member %s is unknown here: %w", fieldName("", semantic.JSONPointer), ErrNewerRelease)
	}
	return err
}
