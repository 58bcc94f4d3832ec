package catalogue

import (
	"regexp"
	"slices"
	"strconv"
)

var (
	formulaToken = regexp.MustCompile(`\d+|[=!<>]=|&&|\|\||\S`)
	// operators are those of C that plural rules use, from the loosest to the tightest.
	operators = [][]string{{"||"}, {"&&"}, {"==", "!="}, {"<", "<=", ">", ">="}, {"%"}}
)

// evaluate works out a Plural-Forms formula for a count. The Go library for this misreads some that tools write.
func evaluate(formula string, n int) (form int, ok bool) {
	e := evaluation{tokens: formulaToken.FindAllString(formula, -1), n: n}
	form = e.choice()
	return form, !e.broken && len(e.tokens) == 0
}

type evaluation struct {
	tokens []string // those that are left
	n      int
	broken bool
}

// take consumes the next token if it is one of some, and returns it or "".
func (e *evaluation) take(wanted ...string) (token string) {
	if len(e.tokens) > 0 && slices.Contains(wanted, e.tokens[0]) {
		token, e.tokens = e.tokens[0], e.tokens[1:]
	}
	return token
}

func (e *evaluation) expect(token string) {
	if e.take(token) == "" {
		e.broken = true
	}
}

func (e *evaluation) choice() int {
	condition := e.operation(0)
	if e.take("?") == "" {
		return condition
	}
	then := e.choice()
	e.expect(":")
	otherwise := e.choice()
	if condition != 0 {
		return then
	}
	return otherwise
}

func (e *evaluation) operation(level int) int {
	if level == len(operators) {
		return e.operand()
	}
	value := e.operation(level + 1)
	for {
		operator := e.take(operators[level]...)
		if operator == "" {
			return value
		}
		value = e.apply(value, operator, e.operation(level+1))
	}
}

func (e *evaluation) operand() int {
	switch e.take("n", "!", "(") {
	case "n":
		return e.n
	case "!":
		return truth(e.operand() == 0)
	case "(":
		value := e.choice()
		e.expect(")")
		return value
	}
	if len(e.tokens) > 0 {
		if number, err := strconv.Atoi(e.tokens[0]); err == nil {
			e.tokens = e.tokens[1:]
			return number
		}
	}
	e.broken = true
	return 0
}

func (e *evaluation) apply(a int, operator string, b int) int {
	switch operator {
	case "||":
		return truth(a != 0 || b != 0)
	case "&&":
		return truth(a != 0 && b != 0)
	case "==":
		return truth(a == b)
	case "!=":
		return truth(a != b)
	case "<":
		return truth(a < b)
	case "<=":
		return truth(a <= b)
	case ">":
		return truth(a > b)
	case ">=":
		return truth(a >= b)
	}
	if b == 0 {
		e.broken = true
		return 0
	}
	return a % b
}

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
