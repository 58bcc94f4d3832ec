// Package s3 puts, gets and deletes objects in any store that speaks Amazon's S3 protocol. That is three plain
// requests, so it takes only the signature from a library: a whole client would add megabytes to every binary.
package s3

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"time"

	"github.com/aws/smithy-go/aws-http-auth/credentials"
	"github.com/aws/smithy-go/aws-http-auth/sigv4"
	v4 "github.com/aws/smithy-go/aws-http-auth/v4"
)

const (
	dialTimeout   = 5 * time.Second
	answerTimeout = 30 * time.Second
	putTimeout    = 2 * time.Minute
)

// Folder is a bucket, or a prefix within one.
type Folder struct {
	address *url.URL // without the keys
	keys    credentials.Credentials
	region  string
	signer  *sigv4.Signer
	client  *http.Client
}

// Refusal is an answer other than success.
type Refusal struct {
	Status int
	Code   string // such as NoSuchKey
}

func (r *Refusal) Error() string { return fmt.Sprintf("the store answered %d %s", r.Status, r.Code) }

// IsMissing reports whether an error says that there is no such object.
func IsMissing(err error) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Code == "NoSuchKey"
}

// Parse reads https://KEY:SECRET@host/bucket/prefix?region=NAME. What that lacks comes from AWS's usual variables,
// and from nowhere else. Its errors never repeat the address, which may hold the secret.
func Parse(address string) (*Folder, error) {
	u, err := url.Parse(address)
	if err != nil || u.Host == "" || u.Scheme != "https" && u.Scheme != "http" {
		return nil, errors.New("write it as https://KEY:SECRET@host/bucket, with %2F for any / in the secret")
	}
	query := u.Query()
	f := &Folder{
		address: &url.URL{Scheme: u.Scheme, Host: u.Host, Path: cmp.Or(u.Path, "/")},
		keys:    keysOf(u),
		region:  cmp.Or(query.Get("region"), os.Getenv("AWS_REGION"), "us-east-1"),
		signer: sigv4.New(func(o *v4.SignerOptions) {
			o.AddPayloadHashHeader, o.DisableDoublePathEscape = true, true
		}),
		client: &http.Client{
			Transport: &http.Transport{
				Proxy: http.ProxyFromEnvironment, DisableCompression: true, MaxIdleConnsPerHost: 8,
				DialContext:           (&net.Dialer{Timeout: dialTimeout}).DialContext,
				ResponseHeaderTimeout: answerTimeout, TLSHandshakeTimeout: answerTimeout, IdleConnTimeout: time.Minute,
			},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
	query.Del("region")
	switch {
	case len(query) > 0:
		return nil, errors.New("its only parameter is region")
	case f.keys.AccessKeyID == "" || f.keys.SecretAccessKey == "":
		return nil, errors.New("it needs keys: KEY:SECRET@ before the host, " +
			"or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY")
	}
	return f, nil
}

func keysOf(u *url.URL) credentials.Credentials {
	if u.User != nil {
		secret, _ := u.User.Password()
		return credentials.Credentials{AccessKeyID: u.User.Username(), SecretAccessKey: secret}
	}
	return credentials.Credentials{
		AccessKeyID:     os.Getenv("AWS_ACCESS_KEY_ID"),
		SecretAccessKey: os.Getenv("AWS_SECRET_ACCESS_KEY"),
		SessionToken:    os.Getenv("AWS_SESSION_TOKEN"),
	}
}

// Put stores an object. The store checks it against its hash.
func (f *Folder) Put(ctx context.Context, name, mediaType string, body *io.SectionReader, sha256 []byte) error {
	ctx, cancel := context.WithTimeout(ctx, putTimeout)
	defer cancel()
	request := f.request(ctx, http.MethodPut, name)
	request.Header.Set("Content-Type", mediaType)
	request.Header["Idempotency-Key"] = nil // is not sent, and lets net/http retry on a connection that went stale
	request.ContentLength = body.Size()
	request.GetBody = func() (io.ReadCloser, error) {
		return io.NopCloser(io.NewSectionReader(body, 0, body.Size())), nil
	}
	request.Body, _ = request.GetBody()
	return discard(f.do(request, sha256))
}

// Get reads some bytes of an object, at least one.
func (f *Folder) Get(ctx context.Context, name string, from, length int64) (io.ReadCloser, error) {
	request := f.request(ctx, http.MethodGet, name)
	request.Header.Set("Range", fmt.Sprintf("bytes=%d-%d", from, from+length-1))
	response, err := f.do(request, hashOf(nil))
	if err != nil {
		return nil, err
	}
	if response.ContentLength != length {
		_ = response.Body.Close()
		return nil, fmt.Errorf("the store sent %d bytes of %s for a range of %d", response.ContentLength, name, length)
	}
	return response.Body, nil
}

// Delete removes an object, if it is there.
func (f *Folder) Delete(ctx context.Context, name string) error {
	err := discard(f.do(f.request(ctx, http.MethodDelete, name), hashOf(nil)))
	if IsMissing(err) {
		return nil
	}
	return err
}

// Check stores, reads and deletes a small object, to show a wrong key, bucket or permission.
func (f *Folder) Check(ctx context.Context) error {
	name := "check-" + rand.Text()
	body := io.NewSectionReader(bytes.NewReader([]byte(name)), 0, int64(len(name)))
	if err := f.Put(ctx, name, "text/plain", body, hashOf([]byte(name))); err != nil {
		return fmt.Errorf("store an object: %w", err)
	}
	stored, err := f.Get(ctx, name, 1, 1)
	if err != nil {
		return errors.Join(fmt.Errorf("read an object: %w", err), f.Delete(ctx, name))
	}
	return errors.Join(stored.Close(), f.Delete(ctx, name))
}

// Close lets go of the connections.
func (f *Folder) Close() { f.client.CloseIdleConnections() }

func (f *Folder) request(ctx context.Context, method, name string) *http.Request {
	request := &http.Request{Method: method, URL: f.address.JoinPath(name), Host: f.address.Host, Header: http.Header{}}
	return request.WithContext(ctx)
}

var errorCode = regexp.MustCompile(`<Code>(\w+)</Code>`)

func (f *Folder) do(request *http.Request, bodyHash []byte) (*http.Response, error) {
	err := f.signer.SignRequest(&sigv4.SignRequestInput{
		Request: request, PayloadHash: bodyHash, Credentials: f.keys, Service: "s3", Region: f.region,
	})
	if err != nil {
		return nil, err
	}
	response, err := f.client.Do(request)
	if err != nil || response.StatusCode < http.StatusMultipleChoices {
		return response, err
	}
	defer response.Body.Close()
	refusal := &Refusal{Status: response.StatusCode}
	document, _ := io.ReadAll(io.LimitReader(response.Body, 4<<10)) // the status says enough without it
	if found := errorCode.FindSubmatch(document); found != nil {
		refusal.Code = string(found[1])
	}
	return nil, refusal
}

func discard(response *http.Response, err error) error {
	if err != nil {
		return err
	}
	return response.Body.Close()
}

func hashOf(data []byte) []byte {
	hash := sha256.Sum256(data)
	return hash[:]
}
