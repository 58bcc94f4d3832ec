package gateway

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// Timeout bounds one attempt.
const Timeout = 10 * time.Second

const (
	maxPayload     = 4096
	maxAnswer      = 16 << 10
	afterNoAnswer  = 10 * time.Second
	afterBusy      = time.Minute
	longestRetryIn = 24 * time.Hour
)

// Outcome says what became of an attempt.
type Outcome string

// The outcomes of an attempt.
const (
	Sent     Outcome = "sent"
	Logged   Outcome = "logged"   // there are no credentials
	Retry    Outcome = "retry"    // not now
	Gone     Outcome = "gone"     // remove the device
	Disabled Outcome = "disabled" // send the device nothing until it registers again
	Refused  Outcome = "refused"  // our payload or configuration is at fault, so the device stays
)

// Result is a provider's answer.
type Result struct {
	Outcome Outcome
	// Reason is safe to log: it holds no token or endpoint.
	Reason string
	// RetryIn is the least wait before a Retry.
	RetryIn time.Duration
	// GoneSince, if the provider gives it, spares a device that has registered again since.
	GoneSince time.Time
}

func refused(format string, args ...any) Result {
	return Result{Outcome: Refused, Reason: fmt.Sprintf(format, args...)}
}

func unanswered(err error) Result {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err // the URL holds the device's token
	}
	return Result{Outcome: Retry, Reason: err.Error(), RetryIn: afterNoAnswer}
}

type answer struct {
	status int
	header http.Header
	body   []byte
}

func readAnswer(response *http.Response, err error) (answer, error) {
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	// The status alone decides if the body is cut short.
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	return answer{response.StatusCode, response.Header, body}, nil
}

func (a answer) busy() bool { return a.status == http.StatusTooManyRequests || a.status >= 500 }

func (a answer) result(outcome Outcome, code string) Result {
	reason := strconv.Itoa(a.status)
	if code != "" {
		reason += " " + code
	}
	return Result{Outcome: outcome, Reason: reason}
}

// retry honours Retry-After in either of its forms.
func (a answer) retry(code string, byDefault time.Duration) Result {
	result := a.result(Retry, code)
	result.RetryIn = byDefault
	after := a.header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(after, 10, 32); err == nil {
		result.RetryIn = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(after); err == nil {
		result.RetryIn = time.Until(date)
	}
	result.RetryIn = min(max(result.RetryIn, time.Second), longestRetryIn)
	return result
}

// newClient follows no redirect, which could carry a credential or a request to a host that nobody allowed.
func newClient(trust *tls.Config, protocols *http.Protocols) *http.Client {
	return &http.Client{
		Timeout:       Timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			TLSClientConfig:     trust.Clone(),
			TLSHandshakeTimeout: Timeout,
			Protocols:           protocols,
			ForceAttemptHTTP2:   true,
			MaxIdleConnsPerHost: 32,
			IdleConnTimeout:     time.Hour,
			// Without pings, a connection that died quietly would swallow every attempt.
			HTTP2: &http.HTTP2Config{SendPingTimeout: time.Minute},
		},
	}
}
