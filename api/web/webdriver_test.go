package web_test

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/carteado/carteado/internal/testing/subprocess"
	"github.com/carteado/carteado/internal/testing/testenv"
)

// engine is a browser other than Chromium, with the W3C WebDriver server that runs it.
type engine struct {
	programs     []string // all that it needs installed
	command      func(port string) []string
	capabilities map[string]any
}

var engines = map[string]engine{
	"Firefox": {
		programs: []string{"geckodriver", "firefox"},
		command: func(port string) []string {
			return []string{"geckodriver", "--port", port, "--websocket-port", "0"}
		},
		capabilities: map[string]any{"moz:firefoxOptions": map[string]any{
			"args": []string{"-headless"},
			// Every address but loopback goes to a proxy that is not there, so the browser reaches nothing else.
			"prefs": map[string]any{
				"network.proxy.type": 1, "network.proxy.socks": "127.0.0.1", "network.proxy.socks_port": 9,
				"network.proxy.socks_remote_dns": true, "intl.accept_languages": "en",
				"media.navigator.streams.fake": true, "media.navigator.permission.disabled": true,
			},
		}},
	},
	"WebKit": {
		programs: []string{"WebKitWebDriver", "xvfb-run"},
		command:  func(port string) []string { return []string{"xvfb-run", "-a", "WebKitWebDriver", "--port=" + port} },
	},
}

// driven is one WebDriver session.
type driven struct {
	t   *testing.T
	url string
}

func (e engine) start(t *testing.T) driven {
	t.Helper()
	for _, program := range e.programs {
		if _, err := exec.LookPath(program); err != nil {
			lacks(t, program)
		}
	}
	address, err := subprocess.FreeAddress()
	if err != nil {
		t.Fatal(err)
	}
	_, port, _ := net.SplitHostPort(address)
	words := e.command(port)
	command := subprocess.Command(words[0], words[1:]...)
	command.Env = append(command.Env, "HOME="+t.TempDir(), "LANGUAGE=en", "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	process, err := subprocess.Start(command, filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGTERM) // with the browser and its screen
		_ = process.Stop()
	})

	d := driven{t, "http://" + address}
	testenv.Eventually(t, "the driver answers", func() bool {
		return d.try(http.MethodGet, "/status", nil, nil) == nil
	})
	var session struct {
		ID string `json:"sessionId"`
	}
	d.call("/session", map[string]any{"capabilities": map[string]any{"alwaysMatch": e.capabilities}}, &session)
	d.url += "/session/" + session.ID
	t.Cleanup(func() { _ = d.try(http.MethodDelete, "", nil, nil) })
	d.call("/timeouts", map[string]any{"script": testenv.Patience.Milliseconds()}, nil)
	return d
}

func (d driven) try(method, path string, body, value any) error {
	ctx, cancel := context.WithTimeout(context.Background(), testenv.Patience)
	defer cancel()
	var encoded []byte
	if body != nil {
		encoded, _ = json.Marshal(body)
	}
	request, _ := http.NewRequestWithContext(ctx, method, d.url+path, bytes.NewReader(encoded))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct {
		Value jsontext.Value `json:"value"`
	}
	if err := json.UnmarshalRead(response.Body, &answer); err != nil {
		return fmt.Errorf("status %d: %w", response.StatusCode, err)
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("status %d: %s", response.StatusCode, answer.Value)
	}
	if value == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, value)
}

func (d driven) call(path string, body, value any) {
	d.t.Helper()
	testenv.Progress()
	if err := d.try(http.MethodPost, path, body, value); err != nil {
		var screen string
		_ = d.try(http.MethodPost, "/execute/sync", script("return document.body.innerText"), &screen)
		d.t.Fatalf("%s: %v\nThe screen says:\n%s", path, err, screen)
	}
}

func script(source string, args ...any) map[string]any {
	return map[string]any{"script": source, "args": args}
}

// run calls a JavaScript function in the page, and returns its awaited result as text.
func (d driven) run(function string, args ...any) (text string) {
	d.t.Helper()
	d.call("/execute/sync", script("return Promise.resolve(("+function+")(...arguments)).then(String)", args...), &text)
	return text
}

// click is the driver's own, which goes through the browser's hit testing.
func (d driven) click(selector string) {
	d.t.Helper()
	d.run(`(s) => finger.until(() => finger.find(s))`, selector)
	var element map[string]string
	d.call("/element", map[string]string{"using": "css selector", "value": selector}, &element)
	for _, id := range element {
		d.call("/element/"+id+"/click", struct{}{}, nil)
	}
}
