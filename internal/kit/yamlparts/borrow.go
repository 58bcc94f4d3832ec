package yamlparts

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Borrow copies from another document whatever this one refers to and lacks. It fails on a name that the two use
// for different things, since a copy that refers to it would change its meaning.
func (w *Whole) Borrow(from *Whole) error { return w.borrowFor(w.root, from) }

func (w *Whole) borrowFor(node *yaml.Node, from *Whole) error {
	if _, reference := member(node, "$ref"); reference != nil {
		return w.borrow(reference.Value, from)
	}
	for _, child := range node.Content {
		if err := w.borrowFor(child, from); err != nil {
			return err
		}
	}
	return nil
}

func (w *Whole) borrow(reference string, from *Whole) error {
	path := strings.Split(strings.TrimPrefix(reference, "#/"), "/")
	ours, theirs := w.find(path), from.find(path)
	switch {
	case ours == nil && theirs == nil:
		return fmt.Errorf("%s is referred to, and is not there", reference)
	case ours != nil && theirs != nil && ours != theirs:
		return fmt.Errorf("%s is in both documents; give it another name", reference)
	case ours != nil:
		return nil
	}
	part := theirs
	for _, name := range slices.Backward(path) {
		part = &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{{Kind: yaml.ScalarNode, Value: name}, part}}
	}
	if err := merge(w.root, part); err != nil {
		return err
	}
	return w.borrowFor(theirs, from)
}
