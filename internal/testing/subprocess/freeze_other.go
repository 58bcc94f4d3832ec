//go:build !unix

package subprocess

import "errors"

// Freeze needs signals that this system does not have.
func (p *Process) Freeze() error { return errors.ErrUnsupported }

// Thaw ends a Freeze.
func (p *Process) Thaw() error { return errors.ErrUnsupported }
