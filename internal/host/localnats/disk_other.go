//go:build !linux && !darwin

package localnats

import "math"

func diskSize(string) int64 { return math.MaxInt64 }
