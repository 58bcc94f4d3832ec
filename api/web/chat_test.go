package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/carteado/carteado/api/internal/apitest"
	"github.com/carteado/carteado/internal/testing/testenv"
	"github.com/carteado/carteado/openapi"
)

func TestStrangersChatBecomeFriendsAndKeepScore(t *testing.T) {
	i := newInspector(t)
	i.open(i.origin + "/friends")
	i.tap("[data-do=be-guest]")
	me, otto := i.client(), i.room.Guest("Otto"+strings.Repeat("W", 28))
	for _, player := range []*apitest.Client{me, otto} {
		player.Post("/v1/me/queue", `{"game": "pesten", "seats": 2}`).Want(http.StatusCreated)
	}
	var found openapi.SummaryList
	testenv.Eventually(t, "they are seated", func() bool {
		me.Get("/v1/me/matches").Into(&found)
		return len(found.Items) == 1
	})
	id := found.Items[0].ID
	path := "/v1/matches/" + id.String()
	for mine := me.Match(id); mine.WaitingFor[0] != *mine.You; mine = me.Match(id) {
		otto.Command(id, otto.Match(id).Legal[0]).Want(http.StatusOK)
	}
	otto.Post(path+"/messages", `{"phrase": "good_luck"}`).Want(http.StatusCreated)
	i.goTo("/", ".inbox .unread")
	i.tap(".inbox a")
	i.see("[data-do=chat] .tag", "1")
	i.tap("[data-do=chat]", "[data-do=say-thanks]")
	i.see(".bubble", "Viel Glück!")
	i.see(".bubble.mine", "Danke!")

	otto.Do(http.MethodPatch, path+"/chat", `{"free_text": true}`).Want(http.StatusOK)
	otto.Post(path+"/messages", openapi.MessageRequest{Text: new(markupName)}).Want(http.StatusCreated)
	i.see(".chat [role=status]", "1 getippte")
	i.tap("[data-do=opt-in]")
	i.see(".bubble", markupName)
	i.submit("message", "Guten Abend")
	i.see(".bubble.mine", "Guten Abend")
	i.inspect("[data-do=send-message]")
	testenv.Eventually(t, "all is read", func() bool {
		return apitest.As[openapi.Chat](me.Get(path+"/chat"), http.StatusOK).Unread == 0
	})
	i.tap("[data-do=to-table]")
	i.seeNo("dialog")
	i.tap("[data-do=chat]", ".bubble [data-do=flag]", "[data-do=send-report]")
	i.seeNo("dialog")

	otto.Command(id, `{"type": "resign"}`).Want(http.StatusOK)
	otto.Post(path+"/messages", `{"text": "gg"}`).Want(http.StatusCreated)
	i.isTold("gg")
	i.tap("[data-do=rematch]")
	i.see(".lobby .series", "nach 1 ")
	rematch := apitest.As[openapi.Match](otto.Post(path+"/rematch", nil), http.StatusOK)
	me.Command(rematch.ID, `{"type": "resign"}`).Want(http.StatusOK)
	i.see(".result .series", "nach 2 ")
	i.inspect(".result .series")

	testenv.Eventually(t, "both are counted", func() bool {
		return i.room.Count(`SELECT count(*) FROM records WHERE won + lost = 2`) == 2
	})
	i.open(i.origin + "/friends")
	i.submit("friend_code", apitest.As[openapi.FriendCode](otto.Get("/v1/me/friend-code"), http.StatusOK).Code)
	i.see(".records", "1 – 1")
	i.tap("[data-do=add-friend]")
	i.see("[data-do=withdraw-request]", "")
	otto.Do(http.MethodPut, "/v1/me/friends/"+me.Player.ID.String(), nil).Want(http.StatusOK)
	i.tap(".menu a[href='/ranking']")
	i.see(".own-rank", "gewertete")
	i.tap("[name=among][value=friends]")
	i.inspect(".leaders li + li")
}
