package mailcode

import (
	"regexp"
	"strings"

	"golang.org/x/net/idna"

	"github.com/carteado/carteado/domain"
)

var saysNoAddress = domain.Text("Type an email address, such as ana@example.com.")

const maxAddressBytes = 254

// addressForm is a plain address in ASCII. It admits no space, quote, bracket or line break, so it is safe in
// a header and in an SMTP command.
var addressForm = regexp.MustCompile("^[\\w!#$%&'*+/=?^`{|}~-]+(\\.[\\w!#$%&'*+/=?^`{|}~-]+)*" +
	"@[a-z0-9-]{1,63}(\\.[a-z0-9-]{1,63})+$")

// Address is an email address that has been checked, in the one spelling under which it is known.
type Address string

// ParseAddress forgives capitals and surrounding space, and takes a domain in any script.
func ParseAddress(text string) (Address, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return "", domain.Tell(saysNoAddress,
			domain.Invalid("email", "is required"))
	}
	if len(text) <= maxAddressBytes {
		user, host, _ := strings.Cut(text, "@")
		host, err := idna.Lookup.ToASCII(host)
		address := user + "@" + host
		if err == nil && len(address) <= maxAddressBytes && addressForm.MatchString(address) {
			return Address(strings.ToLower(address)), nil
		}
	}
	return "", domain.Tell(saysNoAddress,
		domain.Invalid("email",
			"must be one plain address such as ana@example.com, with no accents before the @"))
}
