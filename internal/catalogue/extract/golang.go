package extract

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strconv"

	"github.com/carteado/carteado/internal/catalogue"
)

// inGo finds the calls of domain.Text, TextAs, Plural and Says, and of says, a game's short name for Text.
func inGo(file string, source []byte) ([]catalogue.Entry, error) {
	tree, err := parser.ParseFile(token.NewFileSet(), file, source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	var texts []catalogue.Entry
	for node := range ast.Preorder(tree) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			continue
		}
		first, last := constant(call.Args[0]), constant(call.Args[len(call.Args)-1])
		if first == "" {
			continue
		}
		switch nameOf(call.Fun) {
		case "Text", "Says", "says":
			texts = append(texts, catalogue.Entry{English: first})
		case "TextAs":
			texts = append(texts, catalogue.Entry{Context: first, English: last})
		case "Plural":
			texts = append(texts, catalogue.Entry{English: first, Plural: last})
		}
	}
	return texts, nil
}

func nameOf(function ast.Expr) string {
	switch function := function.(type) {
	case *ast.Ident:
		return function.Name
	case *ast.SelectorExpr:
		if nameOf(function.X) == "domain" {
			return function.Sel.Name
		}
	}
	return ""
}

// constant returns the value of a string literal or a sum of them, or else "".
func constant(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(e.Value) // a number gives ""
		return text
	case *ast.BinaryExpr:
		left, right := constant(e.X), constant(e.Y)
		if e.Op == token.ADD && left != "" && right != "" {
			return left + right
		}
	}
	return ""
}
