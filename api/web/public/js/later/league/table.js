// A season's table.

import { playerId } from "../../api/session.js";
import { h } from "../../lib/dom.js";
import { phrases, sayIfKnown, textAs } from "../../lib/language.js";
import { panel } from "../../ui/controls.js";
import { nameOf } from "../../ui/people.js";

/** @import {League, LeagueStanding} from "carteado/api" */

const say = phrases({
  title: textAs("of a league", "Table"),
  rank: textAs("in a league's table", "Place"),
  player: textAs("in a league's table", "Player"),
  points: "Points",
  record: "{won} of {played} won",
  draws: ["{n} draw", "{n} draws"],
  scoring: "A win is {win} points and a draw {draw}. Equal points go by the matches between those players, then by wins, then by the points of those they beat.",
});

const sayStatus = phrases({
  left: textAs("a league's player", "left"),
  dropped: textAs("a league's player", "dropped"),
});

/** @param {League} league */
export const table = (league) => panel(say.title(),
  h("table.standings", {},
    h("thead", {}, h("tr", {}, [say.rank, say.player, say.points].map((label) => h("th", { scope: "col" }, label())))),
    h("tbody", {}, league.table.map((standing, i) => line(standing, i, league.status === "finished")))),
  h("p.faint", {}, say.scoring({ win: league.points_for_win, draw: league.points_for_draw })));

/**
 * @param {LeagueStanding} standing
 * @param {number} place
 * @param {boolean} final
 */
function line(standing, place, final) {
  const { rank, player_id, status, points, played, won, drawn } = standing;
  const gone = sayIfKnown(sayStatus, status);
  return h("tr", { key: player_id ?? place, class: { mine: Boolean(player_id) && player_id === playerId() } },
    h("td", {}, rank, final && rank === 1 && h("span", { "aria-hidden": true }, "🏆")),
    h("th", { scope: "row" }, h(player_id ? "a.entrant" : "span.entrant", { href: player_id && `/player/${player_id}` },
      h("span", {}, nameOf(standing), gone && h("span.tag", {}, gone)),
      h("small", {}, say.record({ won, played }), drawn > 0 && ` · ${say.draws({ n: drawn })}`))),
    h("td", {}, points));
}
