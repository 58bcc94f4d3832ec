package localpg

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	startTimeout = 5 * time.Minute // recovery after a crash can be long
	stopTimeout  = 30 * time.Second
)

var errExited = errors.New("it exited")

// child is one run of the postgres program.
type child struct {
	process *os.Process
	exited  chan struct{}
}

// launch starts PostgreSQL and waits for it. The caller holds s.mu.
func (s *Server) launch(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		if err := s.clearRemains(ctx); err != nil {
			return err
		}
		c, err := s.spawn()
		if err != nil {
			return fmt.Errorf("start PostgreSQL: %w", err)
		}
		err = c.awaitReady(ctx, s.URL("postgres"))
		if err == nil {
			s.child = c
			go s.revive(c)
			return nil
		}
		_ = c.stop(immediateShutdown)
		output, _ := os.ReadFile(s.home.logFile())
		// The backends of a killed PostgreSQL take a moment to notice.
		if !bytes.Contains(output, []byte("pre-existing shared memory block")) || pause(ctx) != nil {
			return fmt.Errorf("the local PostgreSQL did not start (%w); %s ends: %s",
				err, s.home.logFile(), lastLines(output))
		}
	}
}

func (s *Server) spawn() (*child, error) {
	settings := map[string]string{
		"listen_addresses":        "",
		"port":                    port,
		"unix_socket_directories": s.socketDir,
		"unix_socket_permissions": "0700",
		"fsync":                   "on",
		// Details and statements can quote players' words, which must stay erasable.
		"log_error_verbosity":     "terse",
		"log_min_error_statement": "panic",
		"log_checkpoints":         "off",
	}
	maps.Copy(settings, s.settings)
	args := []string{"-D", s.home.cluster()}
	for name, value := range settings {
		args = append(args, "-c", name+"="+value)
	}

	// A file, not a pipe, so that PostgreSQL can still log its shutdown once we are gone.
	_ = os.Rename(s.home.logFile(), s.home.logFile()+".old")
	output, err := os.OpenFile(s.home.logFile(), os.O_CREATE|os.O_WRONLY|os.O_TRUNC|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer output.Close()
	cmd := s.account.command(context.Background(), s.Binary("postgres"), args...)
	cmd.Stdout, cmd.Stderr = output, output
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	dismiss, err := s.tether(cmd.Process.Pid)
	if err != nil {
		return nil, errors.Join(err, cmd.Process.Kill(), cmd.Wait())
	}
	c := &child{process: cmd.Process, exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait()
		dismiss()
		close(c.exited)
	}()
	return c, nil
}

// tether shuts PostgreSQL down if this process dies, even by kill -9: a shell waits for the end of a pipe that only
// we hold.
func (s *Server) tether(pid int) (dismiss func(), err error) {
	shell := s.account.command(context.Background(), "/bin/sh", "-c", fmt.Sprintf("read _; kill -INT %d", pid))
	if _, err := shell.StdinPipe(); err != nil {
		return nil, err
	}
	if err := shell.Start(); err != nil {
		return nil, err
	}
	return func() {
		_ = shell.Process.Kill()
		_ = shell.Wait()
	}, nil
}

// revive starts PostgreSQL again if c ends without being asked to.
func (s *Server) revive(c *child) {
	<-c.exited
	for s.replace(c) {
		time.Sleep(time.Second)
	}
}

func (s *Server) replace(c *child) (tryAgain bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.child != c {
		return false
	}
	s.log.Error("the local PostgreSQL ended unexpectedly; starting it again", "log", s.home.logFile())
	err := s.launch(context.Background())
	if err != nil {
		s.log.Error("the local PostgreSQL is down", "error", err)
	}
	return err != nil
}

func (c *child) awaitReady(ctx context.Context, url string) error {
	config, err := pgconn.ParseConfig(url)
	if err != nil {
		return err
	}
	for {
		if conn, err := pgconn.ConnectConfig(ctx, config); err == nil {
			return conn.Close(ctx)
		}
		select {
		case <-c.exited:
			return errExited
		default:
		}
		if err := pause(ctx); err != nil {
			return err
		}
	}
}

func (c *child) stop(how os.Signal) error {
	_ = c.process.Signal(how) // fails only if it has ended already
	select {
	case <-c.exited:
		return nil
	case <-time.After(stopTimeout):
		_ = c.process.Kill()
		<-c.exited
		return fmt.Errorf("the local PostgreSQL was killed after %s of shutting down; "+
			"it will recover at the next start", stopTimeout)
	}
}

// pause is the wait between two looks at another process.
func pause(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(20 * time.Millisecond):
		return nil
	}
}
