package backup

import "testing"

func TestNoPasswordReachesAToolsCommandLine(t *testing.T) {
	if got, err := addressForTools("postgres://ana:secret@db/cards?password=secret&sslmode=require"); got != "postgres://ana@db/cards?sslmode=require" {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := addressForTools("postgres://ana@db/cards?sslpassword=secret"); err == nil {
		t.Errorf("got %q", got)
	}
}
