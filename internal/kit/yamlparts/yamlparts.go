// Package yamlparts makes one YAML document of several. Maps merge deeply and lists are joined, so a game adds its
// commands' fields and its state without touching another part.
package yamlparts

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Whole is the parts so far. Its zero value has none.
type Whole struct{ root *yaml.Node }

// Add merges a part in, and fails if it contradicts an earlier one.
func (w *Whole) Add(part []byte) error {
	var document yaml.Node
	if err := yaml.Unmarshal(part, &document); err != nil {
		return err
	}
	if len(document.Content) == 0 {
		return errors.New("it is empty")
	}
	if w.root == nil {
		w.root = &yaml.Node{Kind: yaml.MappingNode}
	}
	return merge(w.root, document.Content[0])
}

// Text returns the document.
func (w *Whole) Text() (string, error) {
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := encoder.Encode(w.root)
	return out.String(), err
}

// Has reports whether a path of keys leads anywhere.
func (w *Whole) Has(path ...string) bool { return w.find(path) != nil }

// Rename gives the last key of a path another name.
func (w *Whole) Rename(to string, path ...string) {
	last := len(path) - 1
	if key, _ := member(w.find(path[:last]), path[last]); key != nil {
		key.Value = to
	}
}

// CheckReferences fails on a $ref into the document that leads nowhere.
func (w *Whole) CheckReferences() error { return w.checkReferencesIn(w.root) }

func (w *Whole) checkReferencesIn(node *yaml.Node) error {
	if _, reference := member(node, "$ref"); reference != nil {
		path, local := strings.CutPrefix(reference.Value, "#/")
		if local && !w.Has(strings.Split(path, "/")...) {
			return fmt.Errorf("line %d refers to %s, which is not there", reference.Line, reference.Value)
		}
	}
	for _, child := range node.Content {
		if err := w.checkReferencesIn(child); err != nil {
			return err
		}
	}
	return nil
}

func (w *Whole) find(path []string) *yaml.Node {
	node := w.root
	for _, name := range path {
		_, node = member(node, pointerEscapes.Replace(name))
	}
	return node
}

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

func merge(into, from *yaml.Node) error {
	switch {
	case into.Kind != from.Kind, into.Kind == yaml.ScalarNode && into.Value != from.Value:
		return fmt.Errorf("line %d contradicts an earlier part", from.Line)
	case into.Kind == yaml.SequenceNode:
		into.Content = append(into.Content, from.Content...)
	case into.Kind == yaml.MappingNode:
		for i := 0; i < len(from.Content); i += 2 {
			key, value := from.Content[i], from.Content[i+1]
			if _, existing := member(into, key.Value); existing == nil {
				into.Content = append(into.Content, key, value)
			} else if err := merge(existing, value); err != nil {
				return err
			}
		}
	}
	return nil
}

func member(mapping *yaml.Node, name string) (key, value *yaml.Node) {
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return nil, nil
	}
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == name {
			return mapping.Content[i], mapping.Content[i+1]
		}
	}
	return nil, nil
}
