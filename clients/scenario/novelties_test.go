package scenario

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
	"strings"

	"github.com/go-json-experiment/json"
)

// novelty names the fields, the events and the game that no client knows.
const novelty = "novelty"

func isMadeUp(version int) bool { return version%5 == 0 }

// addNovelties makes an answer look like a newer server's.
func addNovelties(answer *http.Response) error {
	switch kind := answer.Header.Get("Content-Type"); {
	case strings.HasPrefix(kind, "text/event-stream"):
		answer.Body = &novelStream{Closer: answer.Body, lines: bufio.NewReader(answer.Body)}
	case strings.Contains(kind, "json"):
		defer answer.Body.Close()
		var value map[string]any
		if err := json.UnmarshalRead(answer.Body, &value); err != nil {
			return err
		}
		if answer.Request.URL.Query().Get("version") == "1" {
			value["state"] = map[string]any{"game": novelty}
		}
		answer.Body = io.NopCloser(bytes.NewReader(novel(value)))
		answer.Header.Del("Content-Length")
	}
	return nil
}

func novel(value any) []byte {
	addFields(value)
	encoded, _ := json.Marshal(value)
	return encoded
}

// addFields leaves the maps alone, whose keys are data.
func addFields(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			addFields(item)
		}
	case map[string]any:
		for _, member := range value {
			addFields(member)
		}
		if value["id"] != nil || value["type"] != nil || value["game"] != nil || value["card"] != nil {
			value[novelty] = map[string]any{"since": []int{3}}
		}
		if version, isNumber := value["version"].(float64); isNumber && value["data"] != nil && isMadeUp(int(version)) {
			value["type"] = novelty
		}
	}
}

type novelStream struct {
	io.Closer
	lines *bufio.Reader
	ready bytes.Buffer
}

func (s *novelStream) Read(into []byte) (int, error) {
	if s.ready.Len() == 0 {
		line, err := s.lines.ReadString('\n')
		if err != nil {
			return 0, err
		}
		var value any
		if data, isData := strings.CutPrefix(line, "data: "); isData && json.Unmarshal([]byte(data), &value) == nil {
			line = "data: " + string(novel(value)) + "\n"
		}
		s.ready.WriteString(line)
	}
	return s.ready.Read(into)
}
