// Command studio is a studio's own server, and the example of docs/studio.md. It signs its accounts in, seats them
// for its cup, and puts a trophy on each winner.
package main

import (
	"flag"
	"log"
	"net/http"
	"os"
	"time"
)

func main() {
	url := flag.String("carteado", "http://127.0.0.1:8080", "where the operator's API is")
	listen := flag.String("listen", "127.0.0.1:8090", "where to serve")
	flag.Parse()
	cup, err := newCup(carteado{url: *url, key: os.Getenv("SERVICE_KEY")}, os.Getenv("WEBHOOK_SECRET"))
	if err != nil {
		log.Fatal("set WEBHOOK_SECRET to the secret of a webhook for match.finished: ", err)
	}
	server := &http.Server{Addr: *listen, Handler: cup.routes(), ReadTimeout: time.Minute}
	log.Fatal(server.ListenAndServe())
}
