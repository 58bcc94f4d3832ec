// Rated play in one game: the queue, the player's statistics and records, and the leaderboards.

import { api } from "../api/client.js";
import { playerId } from "../api/session.js";
import { openByGame } from "../games/tabs.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { figures } from "../social/figures.js";
import { openQueue } from "../social/queue.js";
import { openRecords } from "../social/rivalry.js";
import { button, chips, panel, row, rows } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { playerLink } from "../ui/people.js";

/** @import {FriendsLeaderboard, Game, Leaderboard, LeaderboardEntry, OwnRank, PlayerStats} from "carteado/api" */

const say = phrases({
  title: "Ranking",
  mine: "Your statistics",
  board: "Leaderboard",
  empty: "Nobody has finished a rated match yet.",
  everyone: "Everyone",
  friends: "Friends",
  noFriends: "You and your friends show here after a first match, rated or not.",
  rank: "You are number {rank}.",
  roughRank: "You are about number {rank}.",
  unranked: "Finish a rated match to get a rank.",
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
  /** @type {Loading<OwnRank>} */
  const rank = new Loading(() => api.get(`/v1/games/${game.id}/leaderboard/me`));
  /** @type {Loading<FriendsLeaderboard> | undefined} */
  let circle;
  const records = openRecords(game.id);

  /** @param {string} among */
  function pickBoard(among) {
    circle = among === "friends" ? new Loading(() => api.get(`/v1/games/${game.id}/leaderboard/friends`)) : undefined;
  }

  /** @param {Leaderboard} shown */
  async function showMore({ items, next_cursor: cursor = "" }) {
    /** @type {Leaderboard} */
    const next = await api.get(`${path}&${new URLSearchParams({ cursor })}`);
    board.value = { ...next, items: [...items, ...next.items] };
  }

  const everyone = () => board.show((shown) => [
    rank.value && h("p.own-rank", {}, rankText(rank.value)),
    shown.items.length > 0 ? rows("leaders", shown.items.map(leader)) : h("p.faint", {}, say.empty()),
    shown.next_cursor && button("more-leaders", say.more(), () => showMore(shown), ".quiet"),
  ]);
  const boards = () => /** @type {const} */ (["everyone", "friends"]).map((value) => ({ value, label: say[value]() }));

  return () => h("div.columns", {},
    h("div.column", {}, queue(), panel(say.mine(), stats.show(({ items }) => figures(items.find((item) => item.game === game.id))))),
    h("div.column", {},
      panel(say.board(),
        chips({ label: say.board(), name: "among" }, boards(), circle ? "friends" : "everyone", pickBoard),
        circle ? circle.show(amongFriends) : everyone()),
      records()));
}

/** @param {OwnRank} own */
function rankText({ rank, approximate }) {
  if (!rank) return say.unranked();
  return approximate ? say.roughRank({ rank }) : say.rank({ rank });
}

/** @param {FriendsLeaderboard} board */
function amongFriends({ items }) {
  if (items.length === 0) return h("p.faint", {}, say.noFriends());
  return rows("leaders", items.map((entry) => leader({ ...entry, rated_played: entry.played, rated_won: entry.won })));
}

/** @param {LeaderboardEntry} entry */
function leader({ rank, player, rating, rated_played: played, rated_won: won }) {
  return row(player.id,
    h("span.rank", { class: { medal: rank <= MEDALS.length } }, MEDALS[rank - 1] ?? rank),
    playerLink(player, say.record({ won, played })),
    h("b.rating", { class: { mine: player.id === playerId() } }, rating));
}
