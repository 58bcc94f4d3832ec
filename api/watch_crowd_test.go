package api_test

import (
	"bufio"
	"bytes"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus/testutil"

	"github.com/carteado/carteado/api/internal/apitest"
)

// crowd is many table screens on one match.
type crowd struct {
	server  *apitest.Server
	table   *apitest.Table
	streams []*bufio.Reader
}

func newCrowd(t testing.TB, size int) *crowd {
	s := apitest.New(t)
	c := &crowd{server: s, table: s.Table(twoSeats), streams: make([]*bufio.Reader, size)}
	link := showTable(c.table)
	url := fmt.Sprintf("%s%s/stream?views=true&after=%d", s.URL, link, c.table.Players[0].Match(c.table.ID).Version)
	const atOnce = 50
	var joining sync.WaitGroup
	for first := range atOnce {
		joining.Go(func() {
			for i := first; i < size; i += atOnce {
				response, err := http.Get(url)
				if err != nil {
					t.Error(err)
					return
				}
				t.Cleanup(func() { _ = response.Body.Close() })
				c.streams[i] = bufio.NewReader(response.Body)
			}
		})
	}
	joining.Wait()
	if t.Failed() {
		t.FailNow()
	}
	return c
}

// change returns once every screen has the view that follows a reaction.
func (c *crowd) change(t testing.TB, number int) {
	c.table.Players[number%2].Command(c.table.ID, `{"type": "react", "emoji": "🎉"}`).Want(http.StatusOK)
	for _, stream := range c.streams {
		for _, awaited := range []string{`"reacted"`, `"waiting_for"`} {
			for line := []byte(nil); !bytes.Contains(line, []byte(awaited)); {
				var err error
				line, err = stream.ReadBytes('\n')
				if err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

func (c *crowd) views() float64 { return testutil.ToFloat64(c.server.Metrics.WatchViews) }

func TestAThousandWatchersCostAboutOneViewAChange(t *testing.T) {
	t.Parallel()
	const changes = 10
	c := newCrowd(t, 1000)
	before := c.views()
	for i := range changes {
		c.change(t, i)
	}
	// A poll, or the broker's late word of a change, may add one.
	if views := c.views() - before; views < changes || views > 3*changes {
		t.Errorf("%d changes took %v views", changes, views)
	}
}

// BenchmarkWatchers includes the clients' reading in its time.
func BenchmarkWatchers(b *testing.B) {
	const changes = 100 // well within the reactions that a match allows
	for _, size := range []int{1, 1000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				c := newCrowd(b, size)
				views, began := c.views(), time.Now()
				for i := range changes {
					c.change(b, i)
				}
				b.ReportMetric(float64(time.Since(began)/changes), "ns/op")
				b.ReportMetric((c.views()-views)/changes, "views/op")
			}
		})
	}
}
