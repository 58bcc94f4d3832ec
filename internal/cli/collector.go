package cli

import (
	"os"
	"runtime/debug"
	"sync"
)

// ballast counts as live and is never touched, so it takes no memory.
var ballast []byte //nolint:unused // only the collector looks at it

// paceCollector lets the heap grow by 20 MiB and half of what is live, unless the operator has chosen. By default it
// may double: a server's small heap is then collected all the time, and one with many streams takes twice its size.
var paceCollector = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		ballast = make([]byte, 40<<20)
		debug.SetGCPercent(50)
	}
})
