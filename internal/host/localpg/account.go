package localpg

import (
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
