// Command scenario is the app that clients/scenario puts through its faults. That package says what it must do and
// print.
package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	client "github.com/carteado/carteado/clients/go"
	"github.com/carteado/carteado/openapi"
)

type app struct{ *client.Client }

func main() {
	ctx, folder := context.Background(), os.Args[2]
	a := app{must(client.New(client.Config{Server: os.Args[1], Store: client.FileStore(folder)}))}
	if must(a.Player()) == nil {
		must(a.SignInAsGuestWithResponse(ctx, openapi.GuestRequest{}))
	}
	for _, refusal := range must(a.Resume(ctx)) {
		fmt.Println("refused", refusal.Code)
	}

	a.finish(ctx, a.create(ctx, "first", "pesten", 2, 1, openapi.Rules{"hand_size": 12}))
	match := a.create(ctx, "second", "perrengue", 3, 2, openapi.Rules{"recordings": "voice"})
	voice := bytes.NewReader(must(os.ReadFile(filepath.Join(folder, "voice.mp4"))))
	uploaded := must(a.UploadRecordingWithBodyWithResponse(ctx, match.ID, nil, "audio/mp4", voice))
	fmt.Println("uploaded", uploaded.JSON201.Kind)
	must(a.Send(ctx, match.ID, openapi.ReactCommand{Type: "react", Emoji: "🎉"}))
	a.finish(ctx, match)
	first := must(a.GetMatchWithResponse(ctx, match.ID, &openapi.GetMatchParams{Version: new(1)})).JSON200
	if _, err := first.State.ValueByDiscriminator(); err != nil {
		fmt.Println("state unknown")
	}

	device := openapi.DeviceRequest{Provider: "fcm", Token: "a-token-that-is-long-enough", AppID: "example"}
	fmt.Println("device", must(a.RegisterDeviceWithResponse(ctx, "this-machine", device)).JSON200.Provider)
	must(a.GetConfigWithResponse(ctx, nil))
	var together sync.WaitGroup
	for range 3 {
		together.Go(func() { must(a.GetProfileWithResponse(ctx)) })
	}
	together.Wait()
	fmt.Println("hours ahead", time.Until(a.ServerTime()).Round(time.Hour).Hours())
	a.create(ctx, "third", "pesten", 2, 0, openapi.Rules{})
	fmt.Println("inbox", len(must(a.ListMyMatchesWithResponse(ctx, nil)).JSON200.Items))
}

func (a app) create(ctx context.Context, key, game string, seats, bots int, rules openapi.Rules) *openapi.Match {
	request := openapi.MatchRequest{Game: &game, Seats: seats, Bots: &bots, Rules: &rules}
	return must(a.CreateMatchWithResponse(ctx, &openapi.CreateMatchParams{IdempotencyKey: &key}, request)).JSON201
}

func (a app) finish(ctx context.Context, created *openapi.Match) {
	moved := 0
	for update, err := range a.ObserveMatch(ctx, created.ID) {
		match := must(update, err).Match
		if update.IsReset {
			fmt.Println("reset")
		}
		for _, event := range update.Events { // Go does not type them
			if event.Type != "novelty" {
				event.Type = "known"
			}
			fmt.Println("event", event.Version, event.Type)
		}
		if match.Version < moved || !slices.Contains(match.WaitingFor, *match.You) {
			continue
		}
		move := update.Legal[0]
		if move["text"] != nil {
			move["text"] = "🎈🐈"
		}
		moved = must(a.Send(ctx, match.ID, move)).Match.Version
	}
	fmt.Println("finished", created.Game)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
