package subprocess

import "golang.org/x/sys/unix"

// CanLimitFiles says whether FillDisk works on this system.
const CanLimitFiles = true

// FillDisk fails every write of a process to any file, as a full disk does, until free is called.
func FillDisk(pid int) (free func(), err error) {
	var usual unix.Rlimit
	if err := unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &usual); err != nil {
		return nil, err
	}
	free = func() { _ = unix.Prlimit(pid, unix.RLIMIT_FSIZE, &usual, nil) } // it may have ended
	return free, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 0, Max: usual.Max}, nil)
}
