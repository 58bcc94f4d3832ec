// One player: their statistics, and befriending, reporting or blocking them.

import { api } from "../api/client.js";
import { gameById } from "../api/games.js";
import { fetchLists } from "../api/lists.js";
import { playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { phrases, textAs } from "../lib/language.js";
import { navigate } from "../router.js";
import { blockButton, blocked, openBlocks } from "../safety/blocks.js";
import { reporting } from "../safety/reports.js";
import { figures } from "../social/figures.js";
import { friendButtons, friendStatus } from "../social/friendship.js";
import { openRecordAgainst } from "../social/rivalry.js";
import { button, panel } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { nameOf, playerAvatar } from "../ui/people.js";

/** @import {PlayerStats} from "carteado/api" */

const say = phrases({
  title: textAs("the title of someone's page", "Player"),
  play: "Invite to a match",
  blocked: "You have blocked this player.",
  asked: "You have asked to be friends.",
});

/** @type {import("../router.js").Route["open"]} */
export function player({ id }, signal) {
  /** @type {Loading<PlayerStats>} */
  const stats = new Loading(() => api.get(`/v1/players/${id}/stats`));
  const listed = new Loading(fetchLists);
  const blocks = openBlocks();
  const record = openRecordAgainst(id);
  blocked.listen(() => navigate("/friends", { replace: true }), signal);

  /** @param {PlayerStats} found */
  function view({ player, items }) {
    const status = friendStatus(player.id);
    const another = player.id !== playerId();
    return h("div.column.narrow", {},
      h("section.panel.portrait", {},
        playerAvatar(player),
        h("h2", {}, nameOf(player)),
        status === "outgoing" && h("p.faint", {}, say.asked()),
        another && h("div.buttons", {},
          status === "friend" && h("a.button.primary", { href: `/new?friend=${player.id}` }, say.play()),
          listed.show(() => friendButtons(player)))),
      record(),
      items.map((item) => panel(gameById(item.game)?.name ?? item.game, figures(item))),
      another && h("div.buttons", {},
        button("report-name", ...reporting({ kind: "name", player_id: player.id }, { ...player, player_id: player.id }), ".quiet"),
        blockButton(player)));
  }

  // The server shows nothing of someone who is blocked.
  const barred = () => h("div.column.narrow", {}, panel(say.blocked(), blocks.unblockButton(id, () => stats.reload())));

  return { title: say.title, view: () => (blocks.has(id) ? barred() : stats.show(view)) };
}
