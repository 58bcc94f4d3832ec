package subprocess

import "syscall"

// attributes leave no server behind when a test is killed or times out.
func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
