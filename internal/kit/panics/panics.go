// Package panics keeps a fault in one match's game, or in a hook, from ending the process.
package panics

import (
	"fmt"
	"runtime/debug"
)

// Catch returns the work's error, or its panic as one, with the stack.
func Catch(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
