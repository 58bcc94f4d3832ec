package localpg

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const socketName = ".s.PGSQL." + port

// plainPath fits a socket's path, which has about 100 bytes, and holds nothing that a URL or PostgreSQL's settings
// would split.
var plainPath = regexp.MustCompile(`^[\w/.-]{1,85}$`)

// home is the folder that holds the cluster, its socket and its log.
type home string

func homeIn(dataDir string) (home, error) {
	if dataDir == "" {
		return "", errors.New("the local PostgreSQL needs a data folder: name one with --data-dir")
	}
	dir, err := filepath.Abs(filepath.Join(dataDir, "postgres"))
	return home(dir), err
}

func (h home) cluster() string { return filepath.Join(string(h), "data") }
func (h home) logFile() string { return filepath.Join(string(h), "postgres.log") }
func (h home) pidFile() string { return filepath.Join(h.cluster(), "postmaster.pid") }

// major is the version of PostgreSQL that wrote the cluster, or 0 if there is no cluster yet.
func (h home) major() (int, error) {
	text, err := os.ReadFile(filepath.Join(h.cluster(), "PG_VERSION"))
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	if err != nil {
		return 0, fmt.Errorf("the local PostgreSQL's data cannot be read (%w): "+
			"run as the user who made it, or take a copy over with chown -R", err)
	}
	major, err := strconv.Atoi(string(bytes.TrimSpace(text)))
	if err != nil {
		return 0, fmt.Errorf("%s has no readable PG_VERSION: restore it from a backup, or choose another --data-dir",
			h.cluster())
	}
	return major, nil
}

type postmaster struct {
	pid       int
	socketDir string
}

// postmaster finds the PostgreSQL that serves the cluster. It trusts the pid file only if the socket answers,
// since after a reboot the pid may be anyone's.
func (h home) postmaster() (postmaster, bool) {
	text, _ := os.ReadFile(h.pidFile())
	lines := strings.Split(string(text), "\n")
	// A copied folder carries the pid file of the original, whose server is not ours.
	if len(lines) < 5 || !sameFile(lines[1], h.cluster()) {
		return postmaster{}, false
	}
	pid, err := strconv.Atoi(lines[0])
	if err != nil || pid <= 1 {
		return postmaster{}, false
	}
	conn, err := net.DialTimeout("unix", filepath.Join(lines[4], socketName), time.Second)
	if err != nil {
		return postmaster{}, false
	}
	conn.Close()
	return postmaster{pid: pid, socketDir: lines[4]}, true
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// createCluster runs initdb beside the cluster's place and renames the result, so an interrupted first start leaves
// no half.
func (s *Server) createCluster(ctx context.Context) error {
	if major, err := s.home.major(); major != 0 || err != nil {
		return err
	}
	if left, _ := os.ReadDir(s.home.cluster()); len(left) > 0 {
		return fmt.Errorf("%s is not a whole PostgreSQL cluster: "+
			"restore it from a backup, or choose another --data-dir", s.home.cluster())
	}
	draft := s.home.cluster() + ".new"
	if err := errors.Join(os.RemoveAll(draft), os.RemoveAll(s.home.cluster()), s.account.mkdir(draft)); err != nil {
		return err
	}
	args := []string{
		"-D", draft, "-U", superuser, "--encoding=UTF8", "--locale=C", "--auth-local=trust", "--auth-host=reject",
		"--wal-segsize=2", // every commit waits while a new file of the log is filled, for 50 ms at the usual 16 MB
	}
	if s.settings["fsync"] == "off" {
		args = append(args, "--no-sync")
	}
	if out, err := s.account.command(ctx, s.Binary("initdb"), args...).CombinedOutput(); err != nil {
		return fmt.Errorf("initdb failed (%w): %s", err, lastLines(out))
	}
	if err := keepUsualLogSize(filepath.Join(draft, "postgresql.conf")); err != nil {
		return err
	}
	return os.Rename(draft, s.home.cluster())
}

var logSizeSetting = regexp.MustCompile(`(?m)^(min|max)_wal_size`)

// keepUsualLogSize drops the bounds that initdb has shrunk with the log's files. They would bring more checkpoints.
func keepUsualLogSize(configuration string) error {
	text, err := os.ReadFile(configuration)
	if err != nil {
		return err
	}
	return os.WriteFile(configuration, logSizeSetting.ReplaceAll(text, []byte("#$0")), 0o600)
}

// createSocketDir makes the private folder that is the only way in.
func (s *Server) createSocketDir() (err error) {
	s.socketDir = filepath.Join(string(s.home), "run")
	if !plainPath.MatchString(s.socketDir) {
		// Not os.TempDir, which may be just as long.
		s.socketDir, err = os.MkdirTemp("/tmp", "carteado-socket-")
		if err != nil {
			return err
		}
		s.cleanups = append(s.cleanups, func() { _ = os.RemoveAll(s.socketDir) })
	}
	return s.account.mkdir(s.socketDir)
}

// clearRemains ends a PostgreSQL that outlived its server and removes its lock files. We hold the folder's lock, so
// it is nobody's, and PostgreSQL's check of shared memory still keeps two from running on one cluster.
func (s *Server) clearRemains(ctx context.Context) error {
	if old, running := s.home.postmaster(); running {
		s.log.Info("stopping the PostgreSQL that an earlier server left running", "pid", old.pid)
		if process, err := os.FindProcess(old.pid); err == nil {
			_ = process.Signal(fastShutdown) // it may be on its way out already
		}
		for running {
			if err := pause(ctx); err != nil {
				return fmt.Errorf("an earlier PostgreSQL is still running (%w): end process %d and try again",
					err, old.pid)
			}
			_, running = s.home.postmaster()
		}
	}
	return errors.Join(os.RemoveAll(s.home.pidFile()), os.RemoveAll(filepath.Join(s.socketDir, socketName+".lock")))
}

// lastLines folds the end of a program's output into one line.
func lastLines(out []byte) string {
	lines := strings.Split(strings.TrimSpace(string(out)), "\n")
	return strings.Join(lines[max(0, len(lines)-3):], " | ")
}
