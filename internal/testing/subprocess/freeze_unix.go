//go:build unix

package subprocess

import (
	"errors"
	"syscall"
)

// Freeze halts the program with its connections open, as when its machine drops off the network. It waits until
// every thread has stopped: on a busy machine some run on for a while after the signal is sent.
func (p *Process) Freeze() error {
	if err := p.process.Signal(syscall.SIGSTOP); err != nil {
		return err
	}
	for {
		_, err := syscall.Wait4(p.process.Pid, nil, syscall.WUNTRACED, nil)
		if !errors.Is(err, syscall.EINTR) {
			return err
		}
	}
}

// Thaw ends a Freeze.
func (p *Process) Thaw() error { return p.process.Signal(syscall.SIGCONT) }
