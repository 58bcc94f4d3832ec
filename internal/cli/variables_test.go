package cli

import (
	"slices"
	"testing"

	"github.com/alecthomas/kong"
)

// An operator's commands run with the server's variables, as they do in its container.
func TestAVariableOfTheServersMeansTheSameToEveryCommand(t *testing.T) {
	parser, err := newParser(t.Context(), builtIn, nil)
	if err != nil {
		t.Fatal(err)
	}
	serve := parser.Model.Children[0]
	for _, command := range parser.Model.Leaves(false) {
		for _, flag := range command.Flags {
			clashes := func(own *kong.Flag) bool { return slices.Equal(own.Envs, flag.Envs) && own.Help != flag.Help }
			if len(flag.Envs) > 0 && slices.ContainsFunc(serve.Flags, clashes) {
				t.Errorf("%s --%s reads %s, which means something else to serve", command.Path(), flag.Name, flag.Envs)
			}
		}
	}
}
