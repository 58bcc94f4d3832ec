package signintest

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/carteado/carteado/internal/node"
	"github.com/carteado/carteado/internal/testing/subprocess"
)

// eximConfig has no router and no transport, so a message can go nowhere but the queue. As on Debian, Exim offers
// to take a password only over TLS, with a certificate that it makes up.
const eximConfig = `
exim_user = %[1]d
exim_group = %[2]d
primary_hostname = mail.example
spool_directory = %[3]s/spool
log_file_path = %[3]s/%%s.log
pid_file_path = %[3]s/pid
local_interfaces = 127.0.0.1
daemon_smtp_ports = %[4]s
keep_environment =
queue_only
tls_advertise_hosts = *
auth_advertise_hosts = ${if def:tls_in_cipher {*}{}}
acl_smtp_rcpt = recipient

begin acl
recipient:
  accept authenticated = *
  deny message = relay not permitted

begin authenticators
plain:
  driver = plaintext
  public_name = PLAIN
  server_prompts = :
  server_condition = ${if and {{eq{$auth2}{%[5]s}}{eq{$auth3}{%[6]s}}}}
`

// Exim is the real mail server, on loopback and without privileges.
type Exim struct {
	t         testing.TB
	dir, port string
}

// StartExim runs Exim until the test ends, or skips the test if there is none.
func StartExim(t testing.TB) *Exim {
	t.Helper()
	program := findExim()
	if program == "" {
		t.Skip("Exim is not installed; Debian has it in exim4-daemon-light")
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	// Another account could not enter t.TempDir.
	dir, err := os.MkdirTemp("", "exim")
	must(err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	address, err := subprocess.FreeAddress()
	must(err)
	_, port, _ := net.SplitHostPort(address)

	// A copy has no setuid bit.
	binary, err := os.ReadFile(program)
	must(err)
	copied, configFile := filepath.Join(dir, "exim"), filepath.Join(dir, "exim.conf")
	must(os.WriteFile(copied, binary, 0o755))
	command := subprocess.Command(copied, "-C", configFile, "-bdf")
	user, group := withoutRoot(command)
	must(os.Chown(dir, user, group))
	must(os.WriteFile(configFile, fmt.Appendf(nil, eximConfig, user, group, dir, port, mailUser, mailPassword), 0o644))

	process, err := subprocess.Start(command, filepath.Join(dir, "output"))
	must(err)
	t.Cleanup(process.Kill)
	must(process.Await(t.Context(), func() error {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			return err
		}
		return conn.Close()
	}))
	return &Exim{t, dir, port}
}

func findExim() string {
	onPath, _ := exec.LookPath("exim")
	debians, _ := exec.LookPath("/usr/sbin/exim4")
	return cmp.Or(onPath, debians)
}

// AsUser is the settings of a node that Exim relays for.
func (e *Exim) AsUser() node.SMTPConfig { return e.as(url.UserPassword(mailUser, mailPassword)) }

// AsStranger is the settings of a node that does not sign in.
func (e *Exim) AsStranger() node.SMTPConfig { return e.as(nil) }

func (e *Exim) as(user *url.Userinfo) node.SMTPConfig {
	address := url.URL{Scheme: "smtp", User: user, Host: "localhost:" + e.port}
	return node.SMTPConfig{URL: address.String(), From: "Cards <codes@cards.example>"}
}

// Queued returns the body of the one message that Exim has taken.
func (e *Exim) Queued() Message {
	e.t.Helper()
	files, _ := filepath.Glob(filepath.Join(e.dir, "spool", "input", "*-D"))
	if len(files) != 1 {
		e.t.Fatalf("Exim has %d messages, want one", len(files))
	}
	content, err := os.ReadFile(files[0])
	if err != nil {
		e.t.Fatal(err)
	}
	_, body, _ := strings.Cut(string(content), "\n") // the first line is the file's name
	return Message{Body: body}
}
