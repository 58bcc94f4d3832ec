package main

import (
	"context"
	"encoding/json"
	"io"
	"log"
	"net/http"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

type cup struct {
	carteado carteado
	signer   *standardwebhooks.Webhook
}

func newCup(c carteado, webhookSecret string) (*cup, error) {
	signer, err := standardwebhooks.NewWebhook(webhookSecret)
	return &cup{c, signer}, err
}

// A real server checks who is calling the first two.
func (c *cup) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /sign-in/{account}", answering(c.signIn))
	mux.Handle("POST /ties/{tie}", answering(c.seat))
	mux.Handle("POST /webhook", answering(c.hear))
	return mux
}

// signIn gives an app the tokens with which it plays.
func (c *cup) signIn(r *http.Request) (tokens object, err error) {
	account := r.PathValue("account")
	request := object{"subject": account, "display_name": account}
	err = c.carteado.call(r.Context(), http.MethodPost, "/sign-ins", "", request, &tokens)
	return tokens, err
}

// seat starts a tie between the players in ?player=. Its name is the idempotency key, so it gets one match.
func (c *cup) seat(r *http.Request) (match object, err error) {
	tie := r.PathValue("tie")
	order := object{"game": "pesten", "players": r.URL.Query()["player"], "metadata": object{"tie": tie}}
	err = c.carteado.call(r.Context(), http.MethodPost, "/matches", "tie "+tie, order, &match)
	return match, err
}

type message struct {
	Type string
	Data struct {
		Metadata struct{ Tie string }
		Seats    []struct {
			PlayerID string `json:"player_id"`
			Won      bool
		}
	}
}

// hear may get a message twice, so what it does must bear repeating.
func (c *cup) hear(r *http.Request) (object, error) {
	body, err := io.ReadAll(io.LimitReader(r.Body, 1<<20))
	if err != nil {
		return nil, err
	}
	if err := c.signer.Verify(body, r.Header); err != nil {
		return nil, err
	}
	var m message
	if err := json.Unmarshal(body, &m); err != nil || m.Type != "match.finished" || m.Data.Metadata.Tie == "" {
		return nil, err
	}
	for _, seat := range m.Data.Seats {
		if seat.Won && seat.PlayerID != "" {
			return c.award(r.Context(), seat.PlayerID, m.Data.Metadata.Tie)
		}
	}
	return nil, nil
}

// award sets what every app can then show beside the player's name.
func (c *cup) award(ctx context.Context, player, tie string) (stored object, err error) {
	err = c.carteado.call(ctx, http.MethodPut, "/players/"+player+"/metadata", "", object{"trophy": tie}, &stored)
	return stored, err
}

// answering makes a failure a 500, after which a webhook's message comes again.
func answering(work func(*http.Request) (object, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		answer, err := work(r)
		if err != nil {
			log.Print(err)
			http.Error(w, "it failed; see the log", http.StatusInternalServerError)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(answer) // it fails only if the caller has gone
	}
}
