package node_test

import (
	"crypto/rand"
	"encoding/binary"
	"io"
	"net"
	"net/url"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/carteado/carteado/internal/host/backup"
	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/testing/testenv"
)

// behindProxyLikeNeons gives each client a session of its own, but under a process id that it makes up.
func behindProxyLikeNeons(t *testing.T, databaseURL string) string {
	t.Helper()
	address, err := url.Parse(testenv.Proxy(t, databaseURL).URL())
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	go func(target string) {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go relayWithOwnKey(client, target)
		}
	}(address.Host)
	address.Host = listener.Addr().String()
	return address.String()
}

func relayWithOwnKey(client net.Conn, target string) {
	defer client.Close()
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	go func() {
		_, _ = io.Copy(server, client)
		server.Close()
	}()
	for {
		head := make([]byte, 5)
		if _, err := io.ReadFull(server, head); err != nil {
			return
		}
		body := make([]byte, binary.BigEndian.Uint32(head[1:])-4)
		_, _ = io.ReadFull(server, body)
		if head[0] == 'K' { // BackendKeyData
			_, _ = rand.Read(body)
		}
		_, _ = client.Write(append(head, body...))
	}
}

func TestAProxyThatIsNoPoolerCostsOnlyNamedStatementsWhichTheURLCanAskFor(t *testing.T) {
	proxied := behindProxyLikeNeons(t, testenv.MigratedURL(t))
	for setting, want := range map[string]pgx.QueryExecMode{
		"": pgx.QueryExecModeCacheDescribe,
		"&default_query_exec_mode=cache_statement": pgx.QueryExecModeCacheStatement,
	} {
		n, err := node.Reach(t.Context(), node.Storage{DatabaseURL: proxied + setting}, testenv.Logger(t))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(n.Close)
		var timeout string
		err = n.Pool.QueryRow(t.Context(), `SHOW idle_in_transaction_session_timeout`).Scan(&timeout)
		if mode := n.Pool.Config().ConnConfig.DefaultQueryExecMode; timeout != "30s" || mode != want {
			t.Errorf("with %q: the timeout is %q (%v), and the mode %v", setting, timeout, err, mode)
		}
		if err := backup.Dump(t.Context(), n.Pool, io.Discard); err != nil {
			t.Error(err)
		}
	}
}

func TestPostgresCompilesNoQueryUnlessTheURLAsksForIt(t *testing.T) {
	database := testenv.MigratedURL(t)
	for setting, want := range map[string]string{"": "off", "&jit=on": "on"} {
		n, err := node.Reach(t.Context(), node.Storage{DatabaseURL: database + setting}, testenv.Logger(t))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(n.Close)
		var jit string
		if err := n.Pool.QueryRow(t.Context(), `SHOW jit`).Scan(&jit); jit != want {
			t.Errorf("with %q: jit is %q (%v)", setting, jit, err)
		}
	}
}
