package mediatest

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/carteado/carteado/internal/kit/s3"
	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/testing/testenv"
)

const seaweedKeys = `{"identities": [{"name": "test", "actions": ["Admin", "Read", "Write", "List"],
	"credentials": [{"accessKey": "key", "secretKey": "a/secret"}]}]}`

// SeaweedFS runs a real S3 store on loopback, and returns a value for --media-url.
func SeaweedFS(t testing.TB) (url string, process *subprocess.Process) {
	t.Helper()
	weed, dir := program(t, "weed", "conda-forge's seaweedfs"), t.TempDir()
	keys := filepath.Join(dir, "keys.json")
	if err := os.WriteFile(keys, []byte(seaweedKeys), 0o600); err != nil {
		t.Fatal(err)
	}
	args := strings.Fields(`server -s3 -ip=127.0.0.1 -ip.bind=127.0.0.1 -s3.ip.bind=127.0.0.1 -master.telemetry=false
		-s3.port.iceberg=0 -master.volumeSizeLimitMB=64 -volume.max=16 -volume.minFreeSpace=0
		-master.raftHashicorp -master.electionTimeout=200ms -master.heartbeatInterval=100ms`)
	args = append(args, "-dir="+dir, "-s3.config="+keys)
	ports := freePorts(t, 8)
	for i, service := range []string{"s3", "master", "volume", "filer"} {
		args = append(args, "-"+service+".port="+ports[2*i], "-"+service+".port.grpc="+ports[2*i+1])
	}
	command := subprocess.Command(weed, args...)
	command.Dir = dir
	command.Env = append(slices.DeleteFunc(command.Env, func(v string) bool { return strings.HasPrefix(v, "AWS_") }),
		"HOME="+dir, "TMPDIR="+dir)
	process, err := subprocess.Start(command, filepath.Join(dir, "log"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		process.Kill()
		for _, port := range ports { // it ignores TMPDIR for these
			sockets, _ := filepath.Glob("/tmp/seaweedfs-*-" + port + ".sock")
			for _, socket := range sockets {
				_ = os.Remove(socket)
			}
		}
	})

	// It makes a bucket when its administrator first writes to one.
	url = fmt.Sprintf("http://key:a%%2Fsecret@127.0.0.1:%s/stories/carteado", ports[0])
	folder, err := s3.Parse(url)
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()
	ctx, cancel := context.WithTimeout(t.Context(), testenv.Patience)
	defer cancel()
	if err := process.Await(ctx, func() error { return folder.Check(ctx) }); err != nil {
		t.Fatalf("start SeaweedFS: %v", err)
	}
	return url, process
}

func freePorts(t testing.TB, count int) (ports []string) {
	t.Helper()
	for len(ports) < count {
		address, err := subprocess.FreeAddress()
		if err != nil {
			t.Fatal(err)
		}
		_, port, _ := net.SplitHostPort(address)
		if !slices.Contains(ports, port) {
			ports = append(ports, port)
		}
	}
	return ports
}
