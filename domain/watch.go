package domain

// maxWatchLinks keeps opening and closing from filling a log.
const maxWatchLinks = 20

// OpenWatch returns the act by which the host lets anyone with a link watch. The link itself is no part of the log.
func OpenWatch(seat int) Act {
	return Act{By: ByServer, Seat: seat, Command: &openWatch{Head{Type: "open_watch"}}}
}

// CloseWatch returns the act by which a seat ends that.
func CloseWatch(seat int) Act {
	return Act{By: ByServer, Seat: seat, Command: &closeWatch{Head{Type: "close_watch"}}}
}

// CheckMayShow refuses a seat that may not hand out the match's watch link.
func (m *Match) CheckMayShow(seat int) error {
	switch {
	case m.Status.Over():
		return notActive("the match is %s; share a finished one's replay instead", m.Status)
	case m.Terms.Rated:
		return Tell(Text("A match that counts for the ranking cannot be watched."),
			Forbidden.Refuse("forbidden", "a rated match cannot be watched; share its replay once it has finished"))
	case seat != m.Host:
		return Tell(Text("Only the host can do that."),
			Forbidden.Refuse("forbidden", "only the host, in seat %d, may make a watch link", m.Host))
	}
	return nil
}

type openWatch struct{ Head }

func (*openWatch) decide(s *Scribe, m *Match, act Act) error {
	if err := m.CheckMayShow(act.Seat); err != nil {
		return err
	}
	if m.watchLinks >= maxWatchLinks {
		return Tell(Text("This match has had too many watch links."),
			BrokenRule.Refuse("limit_reached", "a match can have %d watch links, one after another", maxWatchLinks))
	}
	s.Record(act.Seat, &WatchOpened{})
	return nil
}

type closeWatch struct{ Head }

func (*closeWatch) decide(s *Scribe, m *Match, act Act) error {
	if m.WatchedSince == 0 {
		return Missing("watch link")
	}
	s.Record(act.Seat, &WatchClosed{})
	return nil
}

// WatchOpened says that anyone with a link can watch from here on.
type WatchOpened struct{ Public }

func (*WatchOpened) EventType() string { return "watch_opened" }

func (*WatchOpened) applyTo(m *Match, event Event) {
	m.WatchedSince = event.Version
	m.watchLinks++
}

// WatchClosed says that the link opens nothing any more.
type WatchClosed struct{ Public }

func (*WatchClosed) EventType() string { return "watch_closed" }

func (*WatchClosed) applyTo(m *Match, _ Event) { m.WatchedSince = 0 }

// These name no one, since they may happen in the lobby.
var (
	saysWatchOpened = Text("Anyone with the host's link can now watch.")
	saysWatchClosed = Text("The watch link was withdrawn.")
)

func (*WatchOpened) Narrate(v Viewer, _ int) string { return v.Say(saysWatchOpened) }
func (*WatchClosed) Narrate(v Viewer, _ int) string { return v.Say(saysWatchClosed) }
