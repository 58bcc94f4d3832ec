package client

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/go-json-experiment/json"
)

// Store keeps a few small values between runs of the app. It must be safe for concurrent use.
type Store interface {
	// Read returns nil for a key that has no value.
	Read(key string) ([]byte, error)
	Write(key string, value []byte) error
}

// FileStore is a folder, with a file for each value that only its owner can read.
type FileStore string

// Read implements Store.
func (folder FileStore) Read(key string) ([]byte, error) {
	value, err := os.ReadFile(filepath.Join(string(folder), key))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return value, err
}

// Write implements Store. A crash leaves the old value or the new one.
func (folder FileStore) Write(key string, value []byte) error {
	if err := os.MkdirAll(string(folder), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(string(folder), key+".draft")
	if err != nil {
		return err
	}
	_, err = draft.Write(value)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return os.Rename(draft.Name(), filepath.Join(string(folder), key))
}

func load[T any](store Store, key string) (value T, err error) {
	kept, err := store.Read(key)
	if err != nil || kept == nil {
		return value, err
	}
	return value, json.Unmarshal(kept, &value)
}

func save(store Store, key string, value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return store.Write(key, encoded)
}
