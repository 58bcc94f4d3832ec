package localnats

import (
	"fmt"
	"log/slog"
)

// logger passes the server's warnings and errors to slog, and a failure to start back to Start.
type logger struct {
	log   *slog.Logger
	fatal chan error
}

func (*logger) Tracef(string, ...any)  {}
func (*logger) Debugf(string, ...any)  {}
func (*logger) Noticef(string, ...any) {}

func (l *logger) Warnf(format string, args ...any) {
	l.log.Warn("NATS server", "says", fmt.Sprintf(format, args...))
}

func (l *logger) Errorf(format string, args ...any) {
	l.log.Error("NATS server", "says", fmt.Sprintf(format, args...))
}

func (l *logger) Fatalf(format string, args ...any) {
	select {
	case l.fatal <- fmt.Errorf(format, args...):
	default:
		l.Errorf(format, args...)
	}
}
