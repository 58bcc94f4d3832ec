package localpg

import (
	"context"
	"fmt"
	"log/slog"
	"os/exec"
	"path/filepath"
	"strconv"
)

// Client returns the path of one of PostgreSQL's client programs, such as pg_dump, for a server of a major version.
// An older one refuses that server, and what a newer one writes may not restore to it, so it prefers the same.
func Client(ctx context.Context, name string, major int, logger *slog.Logger) (string, error) {
	var candidates []string
	for _, dir := range installedDirs() {
		candidates = append(candidates, filepath.Join(dir, name))
	}
	var newer string
	for _, program := range append(candidates, name) {
		out, _ := exec.CommandContext(ctx, program, "--version").Output()
		if found := versionLine.FindSubmatch(out); found != nil {
			if version, _ := strconv.Atoi(string(found[1])); version == major {
				return program, nil
			} else if version > major {
				newer = program
			}
		}
	}
	if newer != "" {
		return newer, nil
	}
	s := &Server{log: logger}
	var err error
	if s.account, err = accountFor(""); err == nil { // it decides where downloads are kept
		err = s.download(ctx, nil, major)
	}
	if err != nil {
		return "", fmt.Errorf("%s %d is not installed and was not downloaded (%w): install that version of PostgreSQL's client", name, major, err)
	}
	return s.Binary(name), nil
}
