package domain

var (
	saysAllGone    = Text("Everyone had left.")
	saysEventLimit = Text("The match ran too long, and ended as it stood.")
)

// ResultTeller is a table that can say why its match ended as it did.
type ResultTeller interface {
	// TellResult gives the reason in a sentence or two. Everyone may read them.
	TellResult(Viewer, Result) string
}

// ResultText says why a finished match ended as it did. It is empty for any other, and if the game does not say.
func (m *Match) ResultText(v Viewer) string {
	table, tells := m.table.(ResultTeller)
	switch {
	case m.Result == nil:
		return ""
	case m.Result.Reason == endAbandoned:
		return v.Say(saysAllGone)
	case m.Result.Reason == endEventLimit:
		return v.Say(saysEventLimit)
	case m.Result.Reason == endByReferee:
		return v.Say(saysEndedByReferee)
	case m.Result.Reason == endVoided:
		return v.Say(saysVoided)
	case tells:
		return table.TellResult(v, *m.Result)
	}
	return ""
}
