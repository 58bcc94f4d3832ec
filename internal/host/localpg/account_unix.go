//go:build unix

package localpg

import (
	"io/fs"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

const nobody = 65534

// accountFor picks the account for a cluster: for root, the one that owns it already, else postgres, else nobody.
func accountFor(cluster string) (account, error) {
	if os.Geteuid() != 0 {
		return account{}, nil
	}
	if info, err := os.Stat(cluster); err == nil {
		if owner, ok := info.Sys().(*syscall.Stat_t); ok && owner.Uid != 0 {
			return account{lent: true, uid: int(owner.Uid), gid: int(owner.Gid)}, nil
		}
	}
	lent := account{lent: true, uid: nobody, gid: nobody}
	if postgres, err := user.Lookup("postgres"); err == nil {
		lent.uid, _ = strconv.Atoi(postgres.Uid)
		lent.gid, _ = strconv.Atoi(postgres.Gid)
	}
	return lent, nil
}

func (a account) owns(info fs.FileInfo) bool {
	uid, _ := a.ids()
	owner, ok := info.Sys().(*syscall.Stat_t)
	return !ok || int(owner.Uid) == uid
}

func (a account) processAttributes() *syscall.SysProcAttr {
	// In a group of its own PostgreSQL outlasts a Ctrl-C, so the server can finish its requests first.
	attributes := &syscall.SysProcAttr{Setpgid: true}
	if a.lent {
		attributes.Credential = &syscall.Credential{Uid: uint32(a.uid), Gid: uint32(a.gid)}
	}
	return attributes
}
