// The player's friends, the ways to find more, and those they block.

import { api } from "../api/client.js";
import { fetchLists } from "../api/lists.js";
import { playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { openBlocks } from "../safety/blocks.js";
import { openFriendCode } from "../social/friend-code.js";
import { friendButtons, friendStatus, friendsWith } from "../social/friendship.js";
import { panel, row, rows } from "../ui/controls.js";
import { linkToShare } from "../ui/link.js";
import { Loading } from "../ui/loading.js";
import { playerLink } from "../ui/people.js";

/** @import {Player, SummaryList} from "carteado/api" */

const say = phrases({
  title: "Friends",
  incoming: "Requests",
  friend: "Your friends",
  outgoing: "Waiting for their answer",
  play: "Play",
  add: "Add a friend",
  how: "Or send them your link. Friends can invite each other to a match in one tap.",
  met: "You played with",
});

const MOST_MET = 8;

/** @type {import("../router.js").Route["open"]} */
export function friends() {
  const listed = new Loading(fetchLists);
  const blocks = openBlocks();
  const code = openFriendCode();
  const met = new Loading(fetchRecentCompany);

  /**
   * @param {string} title
   * @param {Player[]} players
   */
  const group = (title, players) => players.length > 0 && panel(title, rows("friends", players.map((player) => row(player.id,
    playerLink(player),
    friendStatus(player.id) === "friend" && h("a.button.primary", { href: `/new?friend=${player.id}`, "data-do": "play-friend" }, say.play()),
    friendButtons(player)))));

  /** @param {Player[]} company */
  const view = (company) => h("div.columns", {},
    h("div.column", {},
      /** @type {const} */ (["incoming", "friend", "outgoing"]).map((status) => group(say[status](), friendsWith(status))),
      panel(say.add(), code(), h("p.faint", {}, say.how()), linkToShare(`/player/${playerId()}`))),
    h("div.column", {},
      group(say.met(), company.filter(({ id }) => !friendStatus(id) && !blocks.has(id)).slice(0, MOST_MET)),
      blocks.view()));

  return { title: say.title, view: () => met.show((company) => listed.show(() => blocks.list.show(() => view(company)))) };
}

async function fetchRecentCompany() {
  /** @type {SummaryList} */
  const { items } = await api.get("/v1/me/matches");
  const seats = items.flatMap((match) => match.seats.filter(({ seat }) => seat !== match.you));
  const players = seats.flatMap(({ player_id: id, display_name }) => (id ? [{ id, display_name }] : []));
  return [...new Map(players.map((player) => [player.id, player])).values()];
}
