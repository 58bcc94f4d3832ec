//go:build !linux

package subprocess

import "errors"

// CanLimitFiles says whether FillDisk works on this system.
const CanLimitFiles = false

// FillDisk needs Linux.
func FillDisk(int) (free func(), err error) { return nil, errors.ErrUnsupported }
