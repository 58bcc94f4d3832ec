//go:build unix

package localpg_test

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/carteado/carteado/internal/host/localpg"
	"github.com/carteado/carteado/internal/testing/testenv"
)

func TestAFolderThatRootCopiedStartsAfterTheMendThatItsErrorGives(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("only root's copy changes hands")
	}
	original, copied := testenv.DataDir(t), testenv.DataDir(t)
	must(t, start(t, localpg.Options{Dir: original, Settings: quick}).Stop())
	must(t, exec.Command("cp", "-r", original, copied).Run())

	options := localpg.Options{Dir: copied, Settings: quick}
	_, err := localpg.Start(t.Context(), options)
	mend := regexp.MustCompile("belongs to another user.*run `(chown .*?)`").FindStringSubmatch(fmt.Sprint(err))
	if mend == nil {
		t.Fatalf("got %v", err)
	}
	must(t, exec.Command("sh", "-c", mend[1]).Run())
	start(t, options)
}
