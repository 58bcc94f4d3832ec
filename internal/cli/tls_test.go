//go:build unix

package cli

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"

	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func writeFile(t *testing.T, dir, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.WriteFile(path, content, 0o600))
	return path
}

// certificate writes one for 127.0.0.1 that is its own authority, and serves a server and a client alike.
func certificate(t *testing.T, dir string) (certFile, keyFile string) {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: rand.Text()}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotAfter: time.Now().Add(time.Hour), IsCA: true, BasicConstraintsValid: true,
	}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	must(t, err)
	return writeFile(t, dir, "server.crt", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert})),
		writeFile(t, dir, "server.key", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}))
}

func TestPostgresIsReachedOverTLSAsAnOrdinaryUser(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	host, port, _ := net.SplitHostPort(address)
	postgres, err := localpg.Start(t.Context(), localpg.Options{
		Dir: testenv.DataDir(t), Logger: testenv.Logger(t),
		Settings: map[string]string{"listen_addresses": host, "port": port, "fsync": "off"},
	})
	must(t, err)
	t.Cleanup(func() { _ = postgres.Stop() })
	admin := testenv.Connect(t, postgres.URL("postgres"))
	for _, statement := range []string{
		`CREATE ROLE cards LOGIN PASSWORD 'p@ss word'`,
		`CREATE DATABASE cards OWNER cards`,
		`CREATE DATABASE spare OWNER cards`,
		`ALTER SYSTEM SET ssl = on`,
	} {
		_, err := admin.Exec(t.Context(), statement)
		must(t, err)
	}
	cluster := clusterOf(t, admin)
	writeFile(t, cluster, "pg_hba.conf", []byte("local all all trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n"))
	authority, key := certificate(t, cluster)
	giveTo(t, cluster, authority)
	giveTo(t, cluster, key)
	must(t, postgres.Restart(t.Context()))

	url := "postgres://cards:p%40ss%20word@" + address + "/cards?sslmode=verify-full&sslrootcert=" + authority
	s, _ := serve(t, "--database-url", url).table()
	s.post("", reaction)
	file := filepath.Join(t.TempDir(), "dump")
	succeeds(t, "backup", "--database-url", url, file)
	succeeds(t, "restore", "--database-url", strings.Replace(url, "/cards?", "/spare?", 1), file)

	stranger, _ := certificate(t, t.TempDir())
	for cause, wrong := range map[string]string{
		"password authentication failed": strings.Replace(url, "word", "wort", 1),
		"unknown authority":              strings.Replace(url, authority, stranger, 1),
		"no encryption":                  strings.Replace(url, "verify-full", "disable", 1),
	} {
		refuses(t, cause, "--database-url",
			"serve", "--listen", "127.0.0.1:0", "--data-dir", testenv.DataDir(t), "--database-url", wrong)
	}
}

// natsAccount returns a server's settings for one account, and the credentials of a user who has no more
// permissions than docs/operating.md lists.
func natsAccount(t *testing.T) (settings string, credentials []byte) {
	t.Helper()
	newKey := func(kind nkeys.PrefixByte) (nkeys.KeyPair, string) {
		pair, err := nkeys.CreatePair(kind)
		must(t, err)
		id, err := pair.PublicKey()
		must(t, err)
		return pair, id
	}
	sign := func(claims jwt.Claims, by nkeys.KeyPair) string {
		token, err := claims.Encode(by)
		must(t, err)
		return token
	}
	operator, operatorID := newKey(nkeys.PrefixByteOperator)
	_, systemID := newKey(nkeys.PrefixByteAccount)
	account, accountID := newKey(nkeys.PrefixByteAccount)
	user, userID := newKey(nkeys.PrefixByteUser)
	accountClaims, userClaims := jwt.NewAccountClaims(accountID), jwt.NewUserClaims(userID)
	accountClaims.Limits.JetStreamLimits = jwt.JetStreamLimits{
		DiskStorage: jwt.NoLimit, Streams: jwt.NoLimit, Consumer: jwt.NoLimit,
	}
	userClaims.Pub.Allow.Add("carteado.v1.>", "$JS.API.>", "$JS.ACK.>")
	userClaims.Sub.Allow.Add("carteado.v1.>", "_INBOX.>")
	seed, err := user.Seed()
	must(t, err)
	credentials, err = jwt.FormatUserConfig(sign(userClaims, account), seed)
	must(t, err)
	return fmt.Sprintf("operator: %q\nsystem_account: %s\nresolver: MEMORY\nresolver_preload: {%s: %q, %s: %q}\n",
		sign(jwt.NewOperatorClaims(operatorID), operator), systemID,
		systemID, sign(jwt.NewAccountClaims(systemID), operator), accountID, sign(accountClaims, operator)), credentials
}

func TestNATSIsReachedOverMutualTLSWithCredentials(t *testing.T) {
	t.Parallel()
	dir, address, database := t.TempDir(), freeAddress(t), testenv.MigratedURL(t)
	cert, key := certificate(t, dir)
	settings, credentials := natsAccount(t)
	settings += fmt.Sprintf("listen: %q\njetstream: {store_dir: %q}\n", address, dir)
	settings += fmt.Sprintf("tls: {cert_file: %q, key_file: %q, ca_file: %q, verify: true}\n", cert, key, cert)
	options, err := natsserver.ProcessConfigFile(writeFile(t, dir, "nats.conf", []byte(settings)))
	must(t, err)
	options.NoSigs = true
	broker, err := natsserver.NewServer(options)
	must(t, err)
	broker.Start()
	t.Cleanup(broker.Shutdown)

	base := []string{"--data-dir", testenv.DataDir(t), "--database-url", database, "--nats-url", "tls://" + address}
	authority, client := []string{"--nats-ca", cert}, []string{"--nats-cert", cert, "--nats-key", key}
	user := []string{"--nats-creds", writeFile(t, dir, "user.creds", credentials)}
	s := serve(t, slices.Concat(base, authority, client, user)...)
	wantAPush(t, s) // which takes the relay, the stream and its consumer
	if log, _ := os.ReadFile(s.log); strings.Contains(string(log), "iolation") {
		t.Errorf("it needs more permissions:\n%s", log)
	}

	base = append([]string{"serve", "--listen", "127.0.0.1:0"}, base...)
	refuses(t, "certificate", "--nats-ca", slices.Concat(base, client, user)...)
	refuses(t, "tls", "--nats-cert", slices.Concat(base, authority, user)...)
	refuses(t, "Authorization", "--nats-creds", slices.Concat(base, authority, client)...)
	missing := []string{"--nats-creds", filepath.Join(dir, "none")}
	refuses(t, "no such file", "--nats-creds", slices.Concat(base, authority, client, missing)...)
}
