package eventstore

import (
	"encoding/hex"
	"errors"
	"reflect"
	"testing"
	"time"
)

var ordinaryMove = []Event{{
	Version: 11, Head: 77, At: time.Date(2027, 1, 1, 10, 0, 0, 0, time.UTC), Seat: 0, Type: "played",
	Data:    []byte(`{"card":"7D","next":{"seat":1,"penalty":2}}`),
	Command: []byte(`{"by":"player","seat":0,"command":{"type":"play","turn":1,"card":"7D"}}`),
}}

// Never make these bytes anew: they stand for the rows that are stored.
const storedMove = "03890150029a0180a0c4bfe6ffb10616000c706c6179656456157a04374442720040312c22" +
	"70656e616c7479223a327d7d8e01de830004312c1d66047d7d"

func TestAStoredMoveStillReads(t *testing.T) {
	stored, _ := hex.DecodeString(storedMove)
	got, err := eventsIn(stored)
	if err != nil || !reflect.DeepEqual(got, ordinaryMove) {
		t.Fatalf("got %+v, %v; today it would be stored as %x", got, err, bodyOf(ordinaryMove))
	}
}

func TestAnOrdinaryMoveTakesLessThanItsJSON(t *testing.T) {
	move := ordinaryMove[0]
	if stored, said := len(bodyOf(ordinaryMove)), len(move.Data)+len(move.Command); stored > said*2/3 {
		t.Fatalf("it takes %d bytes for %d", stored, said)
	}
}

func TestAShortenedBodyThatIsCutOrClaimsGigabytesIsDamaged(t *testing.T) {
	whole := bodyOf(ordinaryMove)
	bodies := [][]byte{{shortenedBody, 0xff, 0xff, 0xff, 0xff, 0x07}}
	for length := range whole {
		bodies = append(bodies, whole[:length])
	}
	for _, body := range bodies {
		if _, err := eventsIn(body); !errors.Is(err, ErrDamaged) {
			t.Errorf("%x: got %v", body, err)
		}
	}
}
