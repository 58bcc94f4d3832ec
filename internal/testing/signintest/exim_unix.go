//go:build unix

package signintest

import (
	"os"
	"os/exec"
	"syscall"
)

const nobody = 65534

// withoutRoot has a command run as nobody if we are root, and returns whom it will run as.
func withoutRoot(command *exec.Cmd) (user, group int) {
	if os.Getuid() != 0 {
		return os.Getuid(), os.Getgid()
	}
	if command.SysProcAttr == nil {
		command.SysProcAttr = &syscall.SysProcAttr{}
	}
	command.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	return nobody, nobody
}
