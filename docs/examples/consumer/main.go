// Command consumer prints each match that finishes. It is the example of docs/nats.md.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

func main() {
	url := flag.String("nats-url", nats.DefaultURL, "where NATS is")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := follow(ctx, *url, os.Stdout)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func follow(ctx context.Context, url string, out io.Writer) error {
	conn, err := nats.Connect(url)
	if err != nil {
		return err
	}
	defer conn.Close()
	js, err := jetstream.New(conn)
	if err != nil {
		return err
	}
	// A durable consumer goes on where it stopped.
	consumer, err := js.CreateOrUpdateConsumer(ctx, "CARTEADO", jetstream.ConsumerConfig{
		Durable:       "example",
		FilterSubject: "carteado.v1.match.>",
	})
	if err != nil {
		return err
	}
	consuming, err := consumer.Consume(func(message jetstream.Msg) {
		var change struct {
			MatchID string `json:"match_id"`
			Game    string `json:"game"`
			Status  string `json:"status"`
		}
		if json.Unmarshal(message.Data(), &change) == nil && change.Status == "finished" {
			fmt.Fprintln(out, change.Game, change.MatchID, "has finished")
		}
		_ = message.Ack() // without it, the message only comes again
	})
	if err != nil {
		return err
	}
	defer consuming.Stop()
	<-ctx.Done()
	return nil
}
