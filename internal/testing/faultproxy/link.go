package faultproxy

import (
	"bytes"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

const bufferSize = 64 << 10

// trap waits for a request whose answer is to be lost.
type trap struct {
	marker []byte
	sprung chan struct{}
}

// link is one client's connection and its twin to the target.
type link struct {
	client, target net.Conn
	doomed         atomic.Pointer[trap]
	closed         chan struct{}
	closing        sync.Once
}

func (l *link) close() {
	l.closing.Do(func() {
		l.client.Close()
		l.target.Close()
		close(l.closed)
	})
}

func (l *link) passRequests(p *Proxy) {
	l.pass(l.client, l.target, func(request []byte) bool {
		if t := p.trap.Load(); t != nil && bytes.Contains(request, t.marker) && p.trap.CompareAndSwap(t, nil) {
			l.doomed.Store(t)
		}
		if delay := time.Duration(p.delay.Load()); delay > 0 {
			select {
			case <-time.After(delay):
			case <-l.closed:
				return false
			}
		}
		return true
	})
}

func (l *link) passAnswers() {
	l.pass(l.target, l.client, func([]byte) bool { return l.doomed.Load() == nil })
	if t := l.doomed.Load(); t != nil {
		close(t.sprung)
	}
}

// pass copies until either side ends or allow says no.
func (l *link) pass(from, to net.Conn, allow func([]byte) bool) {
	defer l.close()
	buffer := make([]byte, bufferSize)
	for {
		n, err := from.Read(buffer)
		if err != nil || !allow(buffer[:n]) {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}
