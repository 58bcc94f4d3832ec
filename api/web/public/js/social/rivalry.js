// How the player stands against others: their records, and the running score across rematches.

import { api } from "../api/client.js";
import { gameById } from "../api/games.js";
import { h } from "../lib/dom.js";
import { listOf, phrases } from "../lib/language.js";
import { button, captionOf, panel, row, rows } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { nameOf, playerLink } from "../ui/people.js";

/** @import {Match, OpponentRecord, OpponentRecordList, Series} from "carteado/api" */

const say = phrases({
  opponents: "Against each opponent",
  against: "You against them",
  won: ["{n} win", "{n} wins"],
  lost: ["{n} loss", "{n} losses"],
  drawn: ["{n} draw", "{n} draws"],
  more: "Show more",
  series: ["Wins after {n} match", "Wins after {n} matches"],
  others: "Others",
});

const PAGE = 8;
const MOST = 1000;

/** @param {OpponentRecord} record */
function tally({ won, lost, drawn }) {
  return listOf([say.won({ n: won }), say.lost({ n: lost }), ...(drawn > 0 ? [say.drawn({ n: drawn })] : [])]);
}

/**
 * Returns the view of the player's records in one game.
 * @param {string} game
 */
export function openRecords(game) {
  let limit = PAGE;
  /** @type {Loading<OpponentRecordList>} */
  const list = new Loading(() => api.get(`/v1/me/records?game=${game}&limit=${limit}`));
  function showMore() {
    limit = Math.min(limit * 4, MOST);
    return list.reload();
  }
  return () => Boolean(list.value?.items.length) && panel(say.opponents(),
    rows("records", list.value?.items.map((record) => row(record.opponent.id, playerLink(record.opponent, tally(record))))),
    list.value?.next_cursor && limit < MOST && button("more-records", say.more(), showMore, ".quiet"));
}

/**
 * Returns the view of the player's records against one other.
 * @param {string} opponent
 */
export function openRecordAgainst(opponent) {
  /** @type {Loading<OpponentRecordList>} */
  const list = new Loading(() => api.get(`/v1/me/records?opponent=${opponent}`));
  /** @param {OpponentRecord} record */
  const line = (record) => row(record.game,
    captionOf({ label: gameById(record.game)?.name ?? record.game, help: tally(record) }),
    h("b.rating", { "aria-hidden": true }, `${record.won} – ${record.lost}`));
  return () => Boolean(list.value?.items.length) && panel(say.against(), rows("records", list.value?.items.map(line)));
}

/**
 * Returns the view of a running score, which is read when it is first shown and when the seats change.
 * @param {number} fewest How many matches make it worth showing.
 */
export function openSeries(fewest) {
  /** @type {Loading<Series> | undefined} */
  let series;
  let version = 0;
  return (/** @type {Match} */ match) => {
    if (version !== match.version) series = new Loading(() => api.get(`/v1/matches/${match.id}/series`));
    version = match.version;
    if (!series?.value || series.value.played < fewest) return undefined;
    const { played, scores, others_won } = series.value;
    /**
     * @param {import("../lib/dom.js").View} name
     * @param {number} won
     */
    const score = (name, won) => h("div", {}, h("dt", {}, name), h("dd", {}, won));
    return h("div.series", {},
      h("p.faint", {}, say.series({ n: played })),
      h("dl", {},
        scores.map(({ seat, won }) => match.seats.filter((taken) => taken.seat === seat).map((taken) => score(nameOf(taken), won))),
        others_won > 0 && score(say.others(), others_won)));
  };
}
