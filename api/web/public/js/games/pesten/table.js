// Pesten's table, for every preset.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { flyFrom } from "../../lib/motion.js";
import { teamName } from "../../match/terms.js";
import { spoken } from "../../ui/controls.js";
import { commentary, hint, player } from "../parts.js";
import { cardBack, cardFace } from "./card.js";
import { liftedCard, picker, question } from "./choices.js";
import { hand, openHand } from "./hand.js";
import { sayMove, turnButtons } from "./moves.js";
import { originOfCards, piles } from "./piles.js";

/** @import {PestenState, Seat} from "carteado/api" */
/** @typedef {import("../index.js").Table<PestenState>} Table */

const say = phrases({
  cards: ["{n} card", "{n} cards"],
  points: ["{n} pt", "{n} pts"],
  picked: "picked",
  out: "out",
  partner: "your partner",
  place: "place {n}",
  sitsOut: ["misses {n} turn", "misses {n} turns"],
});

const MOST_BACKS_SHOWN = 8;
const MOST_IN_A_ROW = 4;

export const pestenCover = () => ["AS", "7D", "QH"].map((card) => cardFace(card));

/** @param {Table} table */
export function pestenTable(table) {
  const { seats, you } = table.match;
  const { hands } = table.state;
  // Clockwise from my left.
  const others = you === undefined ? seats : [...seats.slice(you + 1), ...seats.slice(0, you)];
  return h("div.table.pesten", { "aria-busy": table.pending !== undefined },
    h("div.players", { class: { open: hands, crowded: !hands && others.length > MOST_IN_A_ROW } }, others.map((seat) => opponent(table, seat))),
    h("div.middle", {}, piles(table), commentary(table)),
    you !== undefined && mine(table, seats[you]));
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
function opponent(table, seat) {
  const { hands, hand_sizes } = table.state;
  const n = hand_sizes[seat.seat];
  const backs = Array.from({ length: Math.min(n, MOST_BACKS_SHOWN) }, () => h("i"));
  const origin = originOfCards(table, seat.seat);
  return player(table, seat,
    origin && h("span.incoming", { key: table.event?.version, mounted: flyFrom(origin, { opacity: 1, scale: 1 }) }, cardBack()),
    hands ? openHand(hands[seat.seat]) : h("span.backs", { "aria-hidden": true }, backs, h("b", { key: n }, n)),
    spoken(say.cards({ n })),
    tags(table, seat));
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
function tags({ state, match: { you } }, { seat, status }) {
  const { teams } = state;
  const isPartner = you !== undefined && seat !== you && teams?.[seat] === teams?.[you];
  return [
    teams && (isPartner ? h("b.score.partner", {}, say.partner()) : h("span.score", {}, teamName(teams[seat]))),
    state.scores && h("span.score", {}, say.points({ n: state.scores[seat] })),
    state.called[seat] && state.hand_sizes[seat] > 0 && h("span.tag.loud", {}, sayMove.lastCard()),
    state.places?.includes(seat) && h("span.tag", {}, say.place({ n: state.places.indexOf(seat) + 1 })),
    state.sits_out?.[seat] ? h("span.tag", {}, say.sitsOut({ n: state.sits_out[seat] })) : undefined,
    state.picked?.[seat] && h("span.tag", {}, say.picked()),
    state.out[seat] && status !== "resigned" && h("span.tag", {}, say.out()),
  ];
}

/**
 * @param {Table} table
 * @param {Seat} me
 */
function mine(table, me) {
  const asking = liftedCard(table) ? { ...table, state: { ...table.state, hint: question(table) } } : table;
  return h("div.mine", {},
    hint(asking),
    picker(table) || h("div.actions", {}, player(table, me, tags(table, me)), table.act && turnButtons(table)),
    hand(table));
}
