// Pesten's table, for every preset.

import { h } from "../../lib/dom.js";
import { listOf, phrases } from "../../lib/language.js";
import { spoken } from "../../ui/controls.js";
import { nameOf } from "../../ui/people.js";
import { openSheet } from "../../ui/sheet.js";
import { commentary, hint, legalWith, moveButton, player } from "../parts.js";
import { cardFace } from "./card.js";
import { hand, openHand } from "./hand.js";
import { piles } from "./piles.js";

/** @import {PestenState, Seat} from "carteado/api" */
/** @typedef {import("../index.js").Table<PestenState>} Table */

const say = phrases({
  cards: ["{n} card", "{n} cards"],
  points: ["{n} pt", "{n} pts"],
  lastCard: "Last card!",
  picked: "picked",
  out: "out",
  draw: "Draw",
  pay: "Draw {n}",
  pass: "Pass",
  round: "Round {round} · target {target}",
  roundWon: "Round {round} went to {names}.",
  scores: "Scores",
  player: "Player",
  lastRound: "Last round",
  total: "Total",
});

const MOST_BACKS_SHOWN = 8;
const MOST_IN_A_ROW = 4;

export const pestenCover = () => ["AS", "7D", "QH"].map(cardFace);

/** @param {Table} table */
export function pestenTable(table) {
  const { seats, you } = table.match;
  const { hands } = table.state;
  // Clockwise from my left.
  const others = you === undefined ? seats : [...seats.slice(you + 1), ...seats.slice(0, you)];
  return h("div.table.pesten", { "aria-busy": table.pending !== undefined },
    h("div.players", { class: { open: hands, crowded: !hands && others.length > MOST_IN_A_ROW } }, others.map((seat) => opponent(table, seat))),
    h("div.middle", {}, roundButton(table), piles(table), commentary(table)),
    you !== undefined && h("div.mine", {}, hint(table), actions(table, seats[you]), hand(table)));
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
function opponent(table, seat) {
  const { hands, hand_sizes } = table.state;
  const n = hand_sizes[seat.seat];
  const backs = Array.from({ length: Math.min(n, MOST_BACKS_SHOWN) }, () => h("i"));
  return player(table, seat,
    hands ? openHand(hands[seat.seat]) : h("span.backs", { "aria-hidden": true }, backs, h("b", { key: n }, n)),
    spoken(say.cards({ n })),
    tags(table, seat));
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
function tags({ state }, { seat, status }) {
  return [
    state.scores && h("span.score", {}, say.points({ n: state.scores[seat] })),
    state.called[seat] && state.hand_sizes[seat] > 0 && h("span.tag.loud", {}, say.lastCard()),
    state.picked?.[seat] && h("span.tag", {}, say.picked()),
    state.out[seat] && status !== "resigned" && h("span.tag", {}, say.out()),
  ];
}

/**
 * @param {Table} table
 * @param {Seat} me
 */
function actions(table, me) {
  const { penalty } = table.state;
  const [draw] = legalWith(table, { type: "draw" });
  const [pass] = legalWith(table, { type: "pass" });
  const [call] = legalWith(table, { type: "call_last_card" });
  // The button keeps its place while no call is due. Rules that call with a play have that in `legal` already.
  const idleCall = table.act && table.match.rules.call === "before_last" && h("button.button.call", { disabled: true }, say.lastCard());
  return h("div.actions", {},
    player(table, me, tags(table, me)),
    moveButton(table, call, say.lastCard(), ".call") ?? idleCall,
    h("div.turn-actions", {},
      moveButton(table, draw, penalty ? say.pay({ n: penalty }) : say.draw()),
      moveButton(table, pass, say.pass())));
}

/** @param {Table} table */
function roundButton(table) {
  const { round, target = 0, scores } = table.state;
  const onclick = () => openSheet(say.scores(), () => scoreboard(table));
  return scores && h("button.pill", { key: round, "data-do": "scores", onclick }, say.round({ round, target }));
}

/** @param {Table} table */
function scoreboard({ match: { seats }, state: { scores, last_round: last } }) {
  return [
    last && h("p", {}, say.roundWon({ round: last.round, names: listOf(last.winners.map((seat) => seats[seat].display_name)) })),
    h("table.scores", {},
      h("tr", {}, [say.player(), say.lastRound(), say.total()].map((title) => h("th", { scope: "col" }, title))),
      seats.map((seat) => h("tr", {},
        h("th", { scope: "row" }, nameOf(seat)),
        h("td", {}, last?.points?.[seat.seat] ?? "–"),
        h("td", {}, scores?.[seat.seat])))),
  ];
}
