package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/openapi"
)

func chatLine(chat openapi.Chat) string {
	return fmt.Sprintf("%d unread: %s", chat.Unread, transcript(*chat.Messages))
}

// nextChat skips a stream's other messages.
func nextChat(t *testing.T, stream *apitest.Stream) string {
	t.Helper()
	for {
		message, open := stream.Next()
		if !open {
			t.Fatal("the stream ended")
		} else if message.Event == "chat" {
			var chat openapi.Chat
			check(t, apitest.CheckSchema("Chat", []byte(message.Data)))
			check(t, json.Unmarshal([]byte(message.Data), &chat))
			return chatLine(chat)
		}
	}
}

func (s socket) until(messageType string) openapi.SocketMessage {
	s.t.Helper()
	for {
		message, err := s.next()
		check(s.t, err)
		if message.Type == messageType {
			return message
		}
	}
}

func TestChatIsLiveOnAnotherNodeWithNATSAndWithout(t *testing.T) {
	t.Parallel()
	nodes := twoNodes(t)
	table := nodes[0].Table(twoSeats, nodes[0].Guest("Ana"))
	ana, bo := table.Players[0], table.Players[1].On(nodes[1])
	say(ana, table.Path, "Old")
	conn, inbox := dial(t, nodes[1], bo, ""), bo.Stream("/v1/me/stream")
	withChat, plain := bo.Stream(table.Path+"/stream?messages_after=0"), bo.Stream(table.Path+"/stream")
	conn.until("synced")
	var summary openapi.Summary
	inbox.Into(&summary)
	same(t, "the first summary's count", *summary.Unread, 1)
	same(t, "what was missed", nextChat(t, withChat), "1 unread: 0 Ana: Old")
	allHear := func(want string) {
		t.Helper()
		same(t, "the socket", chatLine(*conn.until("chat").Chat), want)
		same(t, "the inbox", nextChat(t, inbox), want)
		same(t, "the match's stream", nextChat(t, withChat), want)
	}

	say(ana, table.Path, "New")
	allHear("2 unread: 0 Ana: New")
	giveUp(table, ana)
	inbox.Into(&summary)
	same(t, "a later summary's count", *summary.Unread, 2)
	for message, open := plain.Next(); open; message, open = plain.Next() {
		same(t, "what a reader of release 1 gets", message.Event, "")
	}
	markRead(table.Players[1], table.Path, nil)
	allHear("0 unread: ")
	nodes[0].NATS.Stop()
	say(ana, table.Path, "gg")
	allHear("1 unread: 0 Ana: gg")
}

func TestASocketResumesAChatAndLeavesOutWhatItsPlayerMayNotSee(t *testing.T) {
	t.Parallel()
	s := apitest.New(t)
	table := s.Table(lobbyOfThree, s.Guest("Ana"), s.Guest("Bo"), s.Guest("Cas"))
	ana, bo, cas, outsider := table.Players[0], table.Players[1], table.Players[2], s.Guest("Dee")
	block(ana, cas)
	say(bo, table.Path, "Had")
	say(cas, table.Path, "Blocked")
	say(bo, table.Path, "Missed")
	const from = `{"versions": {}, "messages": {%q: %d}}`
	same(t, "on resuming", chatLine(*resume(t, s, ana, from, table.ID, 1).until("chat").Chat), "2 unread: 1 Bo: Missed")
	resume(t, s, outsider, from, table.ID, 0).want("synced")
	outsider.Get(table.Path + "/stream?messages_after=0").Want(http.StatusNotFound)

	restored := resume(t, s, ana, from, table.ID, 7).until("chat").Chat
	same(t, "after a restore", fmt.Sprint(*restored.Reset, len(*restored.Messages)), "true 2")

	t.Log("A chat that was quiet for long brings only what is new, and a long one comes in pages.")
	s.Exec(`UPDATE chats SET last_id = 303`)
	s.Exec(`INSERT INTO messages SELECT $1, generate_series(4, 303), $2, 'x', ''`, table.ID, bo.Player.ID)
	s.Exec(`UPDATE messages SET at = at - interval '1 day'`)
	s.Exec(`UPDATE chat_members SET changed_at = now() - interval '1 day'`)
	fresh, behind := dial(t, s, ana, ""), resume(t, s, ana, from, table.ID, 3)
	fresh.until("synced")
	same(t, "pages", [2]int{len(*behind.until("chat").Chat.Messages), len(*behind.until("chat").Chat.Messages)},
		[2]int{200, 100})
	say(bo, table.Path, "Back")
	same(t, "what is new", chatLine(*fresh.until("chat").Chat), "100 unread: 1 Bo: Back")
}
