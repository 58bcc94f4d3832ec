//go:build !linux

package subprocess

import "syscall"

func attributes() *syscall.SysProcAttr { return nil }
