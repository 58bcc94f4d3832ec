package s3_test

import (
	"strings"
	"testing"

	"github.com/carteado/carteado/internal/kit/s3"
)

// The requests are tested with the recordings, against a real store.

func TestAnUnfitAddressIsRefusedWithoutItsSecret(t *testing.T) {
	t.Setenv("AWS_ACCESS_KEY_ID", "")
	for address, mention := range map[string]string{
		"s3://bucket": "https://KEY:SECRET@host/bucket",
		"https://key:hush/hush@s3.example/bucket":      "%2F",
		"https://s3.example/bucket":                    "AWS_ACCESS_KEY_ID",
		"https://key:hush@s3.example/bucket?zone=west": "region",
	} {
		_, err := s3.Parse(address)
		if err == nil || !strings.Contains(err.Error(), mention) || strings.Contains(err.Error(), "hush") {
			t.Errorf("%s: got %v, want a mention of %s", address, err, mention)
		}
	}
	t.Setenv("AWS_ACCESS_KEY_ID", "key")
	t.Setenv("AWS_SECRET_ACCESS_KEY", "hush")
	if _, err := s3.Parse("https://bucket.s3.example"); err != nil {
		t.Errorf("with keys in the variables: %v", err)
	}
}
