//go:build !unix

package localpg

import (
	"errors"
	"syscall"
)

func accountFor(string) (account, error) {
	return account{}, errors.New("the built-in PostgreSQL needs Linux, macOS or WSL: " +
		"install PostgreSQL and pass --database-url")
}

func (account) processAttributes() *syscall.SysProcAttr { return nil }
