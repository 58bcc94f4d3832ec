package localpg

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// account is who PostgreSQL runs as. It refuses root, so root lends it another account; the zero value is this user.
type account struct {
	lent     bool
	uid, gid int
}

// command runs a program under the account, deaf to the terminal's Ctrl-C and to the PG variables meant for other
// servers.
func (a account) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = "/"
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "PG") })
	cmd.Env = append(cmd.Env, "LC_ALL=C")
	cmd.SysProcAttr = a.processAttributes()
	return cmd
}

// mkdir makes a folder that only the account can enter.
func (a account) mkdir(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	if a.lent {
		if err := os.Chown(dir, a.uid, a.gid); err != nil {
			return err
		}
	}
	return os.Chmod(dir, 0o700)
}

func (a account) checkEntry(dir string) error {
	if !a.lent {
		return nil
	}
	cmd := a.command(context.Background(), "/bin/sh", "-c", ":")
	cmd.Dir = dir
	if cmd.Run() != nil {
		return fmt.Errorf("PostgreSQL will not run as root, and its account (uid %d) cannot enter %s: "+
			"choose a --data-dir outside private folders, such as /var/lib/carteado, or run as another user",
			a.uid, dir)
	}
	return nil
}

func (a account) ids() (uid, gid int) {
	if a.lent {
		return a.uid, a.gid
	}
	return os.Geteuid(), os.Getegid()
}

// explainDenial gives the cause and the mend of a start that failed on another user's file. It looks only after
// a failure, since a cluster may well hold such files, as root's certificates.
func (a account) explainDenial(failure error, cluster string) error {
	if !strings.Contains(failure.Error(), "Permission denied") && !strings.Contains(failure.Error(), "ownership") {
		return failure
	}
	uid, gid := a.ids()
	foreign := filepath.WalkDir(cluster, func(path string, _ fs.DirEntry, _ error) error {
		if info, err := os.Lstat(path); err == nil && !a.owns(info) {
			return fmt.Errorf("PostgreSQL runs as uid %d, and %s belongs to another user, as after `cp -r`: "+
				"run `chown -R %d:%d %q` as root, and copy with `cp -a` next time", uid, path, uid, gid, cluster)
		}
		return nil
	})
	return cmp.Or(foreign, failure)
}

// share lets the account run the programs that root unpacked under dir, without letting it change them.
func (a account) share(dir string) error {
	if !a.lent {
		return nil
	}
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() == fs.ModeSymlink {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		owners := info.Mode().Perm() & 0o500
		return os.Chmod(path, info.Mode().Perm()|owners>>3|owners>>6)
	})
}
