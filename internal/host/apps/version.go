package apps

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// versionForm lets a suffix such as -beta or " (412)" pass. It takes no part in a comparison.
var versionForm = regexp.MustCompile(`^v?(\d{1,18}(?:\.\d{1,18}){0,5})(?:[-+ ].*)?$`)

// version is the numbers of a version without trailing zeros, so that 1.2 equals 1.2.0.
type version []int64

func parseVersion(text string) (v version, ok bool) {
	match := versionForm.FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return nil, false
	}
	for part := range strings.SplitSeq(match[1], ".") {
		number, _ := strconv.ParseInt(part, 10, 64) // 18 digits fit
		v = append(v, number)
	}
	for len(v) > 0 && v[len(v)-1] == 0 {
		v = v[:len(v)-1]
	}
	return v, true
}

func (v version) before(other version) bool { return slices.Compare(v, other) < 0 }
