//go:build linux || darwin

package localnats

import (
	"math"
	"syscall"
)

func diskSize(dir string) int64 {
	var disk syscall.Statfs_t
	if syscall.Statfs(dir, &disk) != nil || disk.Blocks == 0 {
		return math.MaxInt64
	}
	return int64(disk.Blocks * uint64(disk.Bsize))
}
