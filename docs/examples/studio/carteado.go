package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
)

// carteado calls the operator's API with a key of the role "service".
type carteado struct{ url, key string }

type object = map[string]any

// call takes an idempotency key, or "".
func (c carteado) call(ctx context.Context, method, path, once string, body, answer any) error {
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, method, c.url+"/v1/admin"+path, bytes.NewReader(data))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+c.key)
	if once != "" {
		request.Header.Set("Idempotency-Key", once)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		problem, _ := io.ReadAll(response.Body)
		return fmt.Errorf("%s %s: %s", method, path, problem)
	}
	return json.NewDecoder(response.Body).Decode(answer)
}
