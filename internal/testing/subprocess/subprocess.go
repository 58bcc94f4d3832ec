// Package subprocess builds and runs real programs on loopback, for the tests that signal and kill them.
package subprocess

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// The programs that Build is used for.
const (
	Carteado = "github.com/carteado/carteado/cmd/carteado"
	NATS     = "github.com/nats-io/nats-server/v2"
)

// Build compiles a main package into a folder, and returns the program's path.
func Build(ctx context.Context, dir, pkg string) (string, error) {
	program := filepath.Join(dir, path.Base(strings.TrimSuffix(pkg, "/v2")))
	out, err := exec.CommandContext(ctx, "go", "build", "-ldflags=-w", "-o", program, pkg).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("build %s (run this inside the repository): %w\n%s", pkg, err, out)
	}
	return program, nil
}

// FreeAddress returns a loopback address that nothing listens on. Its port lies below those that the system
// gives to outgoing connections, so it is still free when a killed program comes back.
func FreeAddress() (address string, err error) {
	for range 100 {
		address = fmt.Sprintf("127.0.0.1:%d", 12000+rand.IntN(20000))
		var listener net.Listener
		listener, err = net.Listen("tcp", address)
		if err == nil {
			return address, listener.Close()
		}
	}
	return "", fmt.Errorf("find a free port: %w", err)
}

// Command is exec.Command without the variables that would point a Carteado at someone's real servers.
func Command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "CARTEADO_") || strings.HasPrefix(v, "PG")
	})
	cmd.SysProcAttr = attributes()
	return cmd
}

// Process is a running program.
type Process struct {
	process *os.Process
	log     string
	exited  chan struct{}
	err     error
}

// Start runs a command with its output added to a file.
func Start(cmd *exec.Cmd, log string) (*Process, error) {
	output, err := os.OpenFile(log, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer output.Close()
	cmd.Stdout, cmd.Stderr = output, output
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &Process{process: cmd.Process, log: log, exited: make(chan struct{})}
	go func() {
		p.err = cmd.Wait()
		close(p.exited)
	}()
	return p, nil
}

// Await asks until ready has no objection. It gives up when the program or the context ends.
func (p *Process) Await(ctx context.Context, ready func() error) error {
	for {
		err := ready()
		if err == nil {
			return nil
		}
		select {
		case <-p.exited:
			return fmt.Errorf("it ended (%w) with: %s", p.err, p.lastLine())
		case <-ctx.Done():
			return errors.Join(ctx.Err(), err)
		case <-time.After(25 * time.Millisecond):
		}
	}
}

// PID returns the program's process id.
func (p *Process) PID() int { return p.process.Pid }

// Running reports whether the program has not ended.
func (p *Process) Running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// Kill ends the program as kill -9 does.
func (p *Process) Kill() {
	_ = p.process.Kill() // it may have ended already
	<-p.exited
}

// Stop asks the program to end as a service manager does, and returns an error unless it exits with 0.
func (p *Process) Stop() error {
	_ = p.process.Signal(syscall.SIGTERM) // it may have ended already
	defer time.AfterFunc(time.Minute, p.Kill).Stop()
	<-p.exited
	if p.err != nil {
		return fmt.Errorf("it ended (%w) with: %s", p.err, p.lastLine())
	}
	return nil
}

func (p *Process) lastLine() string {
	output, _ := os.ReadFile(p.log)
	text := strings.TrimSpace(string(output))
	return text[strings.LastIndexByte(text, '\n')+1:]
}
