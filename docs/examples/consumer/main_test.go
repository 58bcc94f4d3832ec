package main

import (
	"bufio"
	"io"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"github.com/carteado/carteado/internal/delivery/bus"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestExampleReadsWhatTheServerPublishes(t *testing.T) {
	url := testenv.NATS(t).URL()
	b, err := bus.Connect(url, 1, testenv.Logger(t))
	if err != nil {
		t.Fatal(err)
	}
	defer b.Conn.Close()
	if _, err := b.Stream(t.Context()); err != nil {
		t.Fatal(err)
	}
	var id uuid.UUID
	for _, status := range []string{"active", "finished"} {
		id = uuid.New()
		body, _ := json.Marshal(bus.Change{MatchID: id, Game: "pesten", Status: status})
		if _, err := b.JetStream.Publish(t.Context(), bus.MatchSubjects+"pesten."+id.String(), body); err != nil {
			t.Fatal(err)
		}
	}
	printed, out := io.Pipe()
	go func() { out.CloseWithError(follow(t.Context(), url, out)) }()
	if line, err := bufio.NewReader(printed).ReadString('\n'); line != "pesten "+id.String()+" has finished\n" {
		t.Errorf("got %q, %v", line, err)
	}
}
