// Rated play in one game: the queue, the player's statistics and the leaderboard.

import { api } from "../api/client.js";
import { playerId } from "../api/session.js";
import { openByGame } from "../games/tabs.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { figures } from "../social/figures.js";
import { openQueue } from "../social/queue.js";
import { button, panel, row, rows } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { playerLink } from "../ui/people.js";

/** @import {Game, Leaderboard, LeaderboardEntry, PlayerStats} from "carteado/api" */

const say = phrases({
  title: "Ranking",
  mine: "Your statistics",
  board: "Leaderboard",
  empty: "Nobody has finished a rated match yet.",
  record: "{won} of {played} won",
  more: "Show more",
});

const PAGE = 25;
const MEDALS = ["🥇", "🥈", "🥉"];

/** @type {import("../router.js").Route["open"]} */
export function ranking(_, signal) {
  return { title: say.title, view: openByGame((game) => openRanking(game, signal)) };
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
function openRanking(game, signal) {
  const path = `/v1/games/${game.id}/leaderboard?limit=${PAGE}`;
  const queue = openQueue(game, signal);
  /** @type {Loading<PlayerStats>} */
  const stats = new Loading(() => api.get("/v1/me/stats"));
  /** @type {Loading<Leaderboard>} */
  const board = new Loading(() => api.get(path));

  /** @param {Leaderboard} shown */
  async function showMore({ items, next_cursor: cursor = "" }) {
    /** @type {Leaderboard} */
    const next = await api.get(`${path}&${new URLSearchParams({ cursor })}`);
    board.value = { ...next, items: [...items, ...next.items] };
  }

  return () => h("div.columns", {},
    h("div.column", {}, queue(), panel(say.mine(), stats.show(({ items }) => figures(items.find((item) => item.game === game.id))))),
    h("div.column", {}, panel(say.board(), board.show((shown) => [
      shown.items.length > 0 ? rows("leaders", shown.items.map(leader)) : h("p.faint", {}, say.empty()),
      shown.next_cursor && button("more-leaders", say.more(), () => showMore(shown), ".quiet"),
    ]))));
}

/** @param {LeaderboardEntry} entry */
function leader({ rank, player, rating, rated_played: played, rated_won: won }) {
  return row(player.id,
    h("span.rank", { class: { medal: rank <= MEDALS.length } }, MEDALS[rank - 1] ?? rank),
    playerLink(player, say.record({ won, played })),
    h("b.rating", { class: { mine: player.id === playerId() } }, rating));
}
