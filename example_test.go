package carteado_test

import (
	"context"
	"log"
	"net/http"
	"os"
	"os/signal"

	"github.com/carteado/carteado"
)

func ExampleNew() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	server, err := carteado.New(ctx, carteado.Config{Games: carteado.Games()}, "--name", "Card Club")
	if err != nil {
		log.Print(err)
		return
	}
	defer server.Close()

	mux := http.NewServeMux()
	mux.Handle("/", server)
	mux.Handle("/shop/", http.FileServer(http.Dir("public")))
	web := &http.Server{Addr: "127.0.0.1:8080", Handler: mux}
	go func() {
		log.Print(web.ListenAndServe())
		stop()
	}()

	if err := server.Run(ctx); err != nil { // until the signal
		log.Print(err)
	}
	if err := web.Shutdown(context.Background()); err != nil {
		log.Print(err)
	}
}
