//go:build !unix

package localpg

import (
	"errors"
	"io/fs"
	"syscall"
)

func accountFor(string) (account, error) {
	return account{}, errors.New("the built-in PostgreSQL needs Linux, macOS or WSL: " +
		"install PostgreSQL and pass --database-url")
}

func (account) owns(fs.FileInfo) bool { return true }

func (account) processAttributes() *syscall.SysProcAttr { return nil }
