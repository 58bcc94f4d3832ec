package domain

import (
	"fmt"
	"reflect"

	"github.com/go-json-experiment/json"
)

// Upgrader is a payload that has gained members since it was first stored.
type Upgrader interface {
	// Upgrade fills in what an older event lacks, so that nothing else meets its old form. It leaves a new one alone.
	Upgrade()
}

// ReadPayload decodes a stored event's data, in today's form whichever release wrote it.
func ReadPayload(game Game, eventType string, data []byte) (Payload, error) {
	payload := NewPayload(game, eventType)
	if payload == nil {
		return nil, fmt.Errorf("%s is no event of %s here: %w", Quote(eventType), game.ID(), ErrNewerRelease)
	}
	if string(data) != "{}" {
		if err := readStored(data, payload); err != nil {
			return nil, err
		}
	}
	if old, ok := payload.(Upgrader); ok {
		old.Upgrade()
	}
	return payload, nil
}

// WritePayload encodes an event's data. It fails on one that would not read back, since that would break its match
// for good at the next load.
func WritePayload(game Game, payload Payload) ([]byte, error) {
	name := payload.EventType()
	switch blank := NewPayload(game, name); {
	case blank == nil:
		return nil, fmt.Errorf("the event %q is missing from NewEvent of %s", name, game.ID())
	case reflect.TypeOf(blank) != reflect.TypeOf(payload):
		return nil, fmt.Errorf("the event %q of %s would read back as a %T; give it another name",
			name, game.ID(), blank)
	}
	data, err := json.Marshal(payload, json.Deterministic(true))
	if err == nil {
		_, err = ReadPayload(game, name, data)
	}
	if err != nil {
		// Not wrapped: the fault is this binary's, and no newer release's.
		return nil, fmt.Errorf("the event %q of %s would not read back: %s", name, game.ID(), err.Error())
	}
	return data, nil
}

// ReadRecord decodes what is stored of a command.
func ReadRecord(data []byte) (record Record, err error) {
	err = readStored(data, &record)
	return record, err
}
