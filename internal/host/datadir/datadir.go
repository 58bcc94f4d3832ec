// Package datadir finds and locks the folder where a server with nothing configured keeps its data.
package datadir

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

const product = "carteado"

// Default is this user's data folder. Root's lies outside its home, which the account that runs PostgreSQL cannot
// enter.
func Default() string {
	if os.Geteuid() == 0 {
		return filepath.Join("/var/lib", product)
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, product)
	}
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		if dir, err := os.UserConfigDir(); err == nil {
			return filepath.Join(dir, product)
		}
	}
	if home, err := os.UserHomeDir(); err == nil {
		return filepath.Join(home, ".local", "share", product)
	}
	return product + "-data"
}

// Lock creates dir if need be and claims it until release is called or the process ends, however it ends.
func Lock(dir string) (release func(), err error) {
	if err := create(dir); err != nil {
		return nil, fmt.Errorf("the data folder cannot be used (%w): choose another with --data-dir", err)
	}
	lock := flock.New(filepath.Join(dir, product+".lock"))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("the data folder cannot be locked (%w): "+
			"run as the user who made it, take a copy over with chown -R, or choose another with --data-dir", err)
	case !locked:
		return nil, fmt.Errorf("another server is using the data folder %s: "+
			"stop it, or choose another folder with --data-dir", dir)
	}
	return func() { _ = lock.Close() }, nil
}

// create makes a private folder. Root's lets others pass but not look, since PostgreSQL runs under another account.
func create(dir string) error {
	if os.Geteuid() != 0 {
		return os.MkdirAll(dir, 0o700)
	}
	if err := os.MkdirAll(dir, 0o711); err != nil {
		return err
	}
	info, err := os.Stat(dir)
	if err != nil || info.Mode()&0o011 == 0o011 {
		return err
	}
	return os.Chmod(dir, info.Mode()|0o011)
}
