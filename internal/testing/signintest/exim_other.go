//go:build !unix

package signintest

import (
	"os"
	"os/exec"
)

func withoutRoot(*exec.Cmd) (user, group int) { return os.Getuid(), os.Getgid() }
