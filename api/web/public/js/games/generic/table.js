// The table of a game that brings none: its hint, its events' sentences, its legal moves, and its state by shape.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { spoken } from "../../ui/controls.js";
import { commentary, hint, player } from "../parts.js";
import { sorted } from "../pesten/card.js";
import { hand, moves } from "./moves.js";
import { anyCard, draw, isCard, isEmpty, labelOf } from "./values.js";

/** @import {Seat} from "carteado/api" */
/** @typedef {import("../index.js").Table<{hint: string} & Record<string, any>>} Table */

const say = phrases({ cards: ["{n} card", "{n} cards"] });

const MOST_BACKS_SHOWN = 8;
const MOST_IN_A_ROW = 4;
/** Members that have a place of their own. */
const PLACED = new Set(["game", "hint", "hand", "hands", "hand_sizes"]);

export const genericCover = () => ["KC", "9H", "AS"].map(anyCard);

/** @param {Table} table */
export const genericTable = (table) => h("div.table.generic", { "aria-busy": table.pending !== undefined },
  others(table),
  h("div.middle", {}, facts(table), commentary(table)),
  mine(table));

/**
 * Everyone but the viewer, clockwise from their left.
 * @param {Table} table
 */
export function others(table) {
  const { seats, you } = table.match;
  const shown = you === undefined ? seats : [...seats.slice(you + 1), ...seats.slice(0, you)];
  const open = shown.some(({ seat }) => openHandOf(table, seat).length > 0);
  return h("div.players", { class: { open, crowded: !open && shown.length > MOST_IN_A_ROW } },
    shown.map((seat) => player(table, seat, cardsOf(table, seat.seat), figures(table, seat))));
}

/**
 * The viewer's place, with all that they can do.
 * @param {Table} table
 */
export function mine(table) {
  const { seats, you } = table.match;
  return you !== undefined && h("div.mine", {},
    table.state.hint && hint(table),
    moves(table),
    h("div.actions", {}, player(table, seats[you], figures(table, seats[you]))),
    hand(table));
}

/**
 * @param {Table} table
 * @param {number} seat
 * @returns {unknown[]}
 */
const openHandOf = ({ state: { hands } }, seat) => (Array.isArray(hands?.[seat]) ? hands[seat] : []);

/**
 * @param {Table} table
 * @param {number} seat
 */
function cardsOf(table, seat) {
  const open = openHandOf(table, seat);
  if (open.length > 0) return h("div.open-hand", {}, (open.every(isCard) ? sorted(open) : open).map(anyCard));
  const n = table.state.hand_sizes?.[seat] ?? table.state.hands?.[seat];
  if (typeof n !== "number") return undefined;
  const backs = Array.from({ length: Math.min(n, MOST_BACKS_SHOWN) }, () => h("i"));
  return [n > 0 && h("span.backs", { "aria-hidden": true }, backs, h("b", { key: n }, n)), spoken(say.cards({ n }))];
}

/** @param {Table} table */
const membersOf = ({ state }) => Object.entries(state).filter(([name, value]) => !PLACED.has(name) && !isEmpty(value));

/**
 * A list with a number, a flag or a list for each seat is taken to be by seat.
 * @param {Table} table
 * @param {unknown} value
 */
const isBySeat = ({ match }, value) => Array.isArray(value) && value.length === match.seats.length &&
  value.every((item) => typeof item === "number" || typeof item === "boolean" || Array.isArray(item));

/**
 * @param {Table} table
 * @param {Seat} seat
 */
const figures = (table, { seat }) => membersOf(table).filter(([, value]) => isBySeat(table, value)).map(([name, { [seat]: value }]) =>
  value !== false && !isEmpty(value) && h("span.figure", { key: name }, labelOf(name), value !== true && draw(value, table.match.seats)));

/**
 * What lies in the middle. A member named "last_…" is drawn small.
 * @param {Table} table
 */
function facts(table) {
  const members = membersOf(table).filter(([, value]) => !isBySeat(table, value));
  return h("dl.facts", {}, members.map(([name, value]) =>
    h("div.fact", { key: name, class: { past: name.startsWith("last_") } }, h("dt", {}, labelOf(name)), h("dd", {}, draw(value, table.match.seats, name)))));
}
