package api_test

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/delivery/live"
	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/internal/tools/client"
	"github.com/carteado/carteado/openapi"
)

func memoryInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // empties the pools, and shrinks the stacks once more
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapInuse + stats.StackInuse)
}

// BenchmarkIdleStreams hands the clients' ends to sleeping processes, so that only the server's side is counted.
func BenchmarkIdleStreams(b *testing.B) {
	const streams = 10_000
	const upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n" +
		"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
	for kind, headers := range map[string]string{"stream": "", "socket": upgrade} {
		b.Run(kind, func(b *testing.B) {
			s := apitest.New(b)
			var tokens []string
			for len(tokens) < streams {
				token := s.Table(twoSeats).Players[0].AccessToken
				tokens = append(tokens, slices.Repeat([]string{token}, live.MaxPerPlayer)...)
			}
			for b.Loop() {
				before := memoryInUse()
				ctx, hangUp := context.WithCancel(b.Context())
				for some := range slices.Chunk(tokens, 1000) {
					holder := exec.CommandContext(ctx, "sleep", "600")
					for _, token := range some {
						request := fmt.Sprintf("GET /v1/me/%s HTTP/1.1\r\nHost: bench\r\n"+
							"Authorization: Bearer %s\r\n%s\r\n",
							kind, token, headers)
						holder.ExtraFiles = append(holder.ExtraFiles, openIdle(b, s, request))
					}
					if err := holder.Start(); err != nil {
						b.Fatal(err)
					}
					b.Cleanup(func() { _ = holder.Wait() })
					for _, file := range holder.ExtraFiles {
						file.Close()
					}
				}
				b.ReportMetric((memoryInUse()-before)/float64(s.Hub.Count())/1000, "KB/stream")
				hangUp()
				testenv.Eventually(b, "the streams have ended", func() bool { return s.Hub.Count() == 0 })
			}
		})
	}
}

// openIdle returns once the stream has sent its player's match.
func openIdle(b *testing.B, s *apitest.Server, request string) *os.File {
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.URL, "http://"))
	if err == nil {
		_, err = conn.Write([]byte(request))
	}
	for heard, buffer := "", make([]byte, 4096); err == nil && !strings.Contains(heard, "waiting_for"); {
		var n int
		n, err = conn.Read(buffer)
		heard += string(buffer[:n])
	}
	if err != nil {
		b.Fatal(err)
	}
	defer conn.Close()
	file, err := conn.(*net.TCPConn).File()
	if err != nil {
		b.Fatal(err)
	}
	return file
}

// BenchmarkCommitToStream has the other player listen on another node, so each move crosses NATS. Fsync is on.
func BenchmarkCommitToStream(b *testing.B) {
	s := apitest.New(b, func(c *apitest.Config) { c.Node.DatabaseURL = testenv.OwnPostgres(b).URL(localpg.Database) })
	other := s.Another()
	var commands, deliveries []time.Duration
	for b.Loop() {
		table := s.Table(twoSeats)
		server := client.Server{URL: s.URL, HTTP: http.DefaultClient}
		mover := client.Player{Server: server, SignIn: table.Players[0].SignIn}
		latest := table.Players[0].Match(table.ID).Version
		stream := table.Players[1].On(other).Stream(fmt.Sprintf("%s/stream?after=%d", table.Path, latest))
		committed := commitTimes(b, s, table)
		for range 100 {
			began := time.Now()
			reaction := openapi.Command{Type: "react", Emoji: new("🎉")}
			if err := mover.Post(b.Context(), table.Path+"/commands", reaction, &struct{}{}); err != nil {
				b.Fatal(err)
			}
			commands = append(commands, time.Since(began))
			stream.Next()
			deliveries = append(deliveries, time.Since(<-committed))
		}
		stream.Close()
	}
	for unit, times := range map[string][]time.Duration{"command-ms": commands, "commit-to-stream-ms": deliveries} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, unit)
	}
}

// commitTimes tells when a node has stored each change to a match, which is when it signals its own streams.
func commitTimes(b *testing.B, s *apitest.Server, table *apitest.Table) <-chan time.Time {
	watcher, err := s.Hub.Watch(table.Players[0].Player.ID, uuid.Nil, table.ID)
	if err != nil {
		b.Fatal(err)
	}
	times := make(chan time.Time, 1000)
	go func() {
		defer watcher.Close()
		latest := 0
		for range watcher.Changed() {
			versions, open := watcher.Take()
			if !open {
				return
			}
			if version := versions[table.ID]; version > latest { // the broker tells of it again
				latest = version
				times <- time.Now()
			}
		}
	}()
	return times
}
