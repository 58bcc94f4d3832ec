// The scores of a match of several rounds, and the end of one round.

import { h } from "../../lib/dom.js";
import { listOf, phrases } from "../../lib/language.js";
import { nameOf } from "../../ui/people.js";
import { openSheet } from "../../ui/sheet.js";
import { cardFace } from "./card.js";

/** @import {Event, Match, PestenRoundEndedEvent, PestenRules} from "carteado/api" */
/** @import {Table} from "./table.js" */

const say = phrases({
  round: "Round {round}",
  target: "Target {target}",
  youWon: "You won round {round}!",
  won: ["{names} won round {round}", "{names} won round {round}"],
  stuck: "The round could not go on, so the fewest cards won.",
  winner: "A round's winner scores the cards that the others still hold, and {target} points win the match.",
  holders: "The cards that you still hold at a round's end count against you, and past {target} points you are out.",
  firstOver: "The cards that you still hold at a round's end count against you. Once anyone passes {target} points, the lowest score wins.",
  wins: "Winning a round gives one point, and {target} points win the match.",
  scores: "Scores",
  player: "Player",
  cardsLeft: "Cards left",
  points: "Points",
  total: "Total",
  out: "out",
  reset: "back to zero",
});

/**
 * How the rules keep score, if they do.
 * @param {Pick<Match, "rules">} match
 */
export function scoringOf({ rules }) {
  const { to, ends, target = 0 } = /** @type {PestenRules} */ (rules).scoring ?? {};
  if (to === "holders" && ends === "first_over") return say.firstOver({ target });
  return to === "winner" || to === "holders" || to === "wins" ? say[to]({ target }) : "";
}

/** @param {Table} table */
export function roundButton(table) {
  const { round, target = 0, scores, last_round: last } = table.state;
  const onclick = () => openSheet(say.scores(), () => [last && h("p", {}, winnersOf(table, last)), scoreboard(table, last)]);
  return scores && h("button.pill", { key: round, "data-do": "scores", onclick }, h("span", {}, say.round({ round })), " ", h("span", {}, say.target({ target })));
}

/**
 * @param {Table} table
 * @param {Event} event
 */
export function roundEnd(table, event) {
  const round = /** @type {PestenRoundEndedEvent} */ (event.data);
  const lastPlay = round.reason === "empty_hand" && !round.places && table.events.filter(({ type }) => type === "played").at(-1);
  const reason = lastPlay ? [cardFace(String(lastPlay.data.card)), lastPlay.text] : round.reason !== "empty_hand" && say.stuck();
  return { title: winnersOf(table, round), view: [h("p.reason", {}, reason), round.places && placesOf(table, round.places), scoreboard(table, round)] };
}

/**
 * @param {Table} table
 * @param {number[]} places
 */
const placesOf = ({ match }, places) => h("p", {}, places.map((seat, place) => `${place + 1}. ${match.seats[seat].display_name}`).join(" · "));

/**
 * @param {Table} table
 * @param {PestenRoundEndedEvent} round
 */
function winnersOf({ match: { seats, you } }, { round, winners }) {
  if (winners.length === 1 && winners[0] === you) return say.youWon({ round });
  return say.won({ round, n: winners.length, names: listOf(winners.map((seat) => seats[seat].display_name)) });
}

/**
 * @param {Table} table
 * @param {PestenRoundEndedEvent} [round] The last that has ended.
 */
function scoreboard({ match }, round) {
  const signed = (/** @type {number} */ points) => (points > 0 ? `+${points}` : points);
  return [
    h("table.scores", {},
      h("tr", {}, [say.player(), say.cardsLeft(), say.points(), say.total()].map((title) => h("th", { scope: "col" }, title))),
      match.seats.map(({ seat, display_name }) => h("tr", { class: { me: seat === match.you } },
        h("th", { scope: "row" },
          nameOf({ display_name }),
          round?.eliminated?.includes(seat) && h("span.tag.loud", {}, say.out()),
          round?.reset?.includes(seat) && h("span.tag", {}, say.reset())),
        h("td", {}, round?.hand_sizes[seat] ?? "–"),
        h("td", {}, round?.points ? signed(round.points[seat]) : "–"),
        h("td", {}, round?.scores?.[seat] ?? 0)))),
    h("p.faint", {}, scoringOf(match)),
  ];
}
