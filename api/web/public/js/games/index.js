// The games that the page can draw. The rules are the server's: a table only shows a state and offers `legal`.

import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { perrengueCover, perrengueTable } from "./perrengue/table.js";
import { pestenCover, pestenTable } from "./pesten/table.js";

/** @import {Command, Event, Match} from "carteado/api" */
/** @import {View} from "../lib/dom.js" */

/**
 * What a game is drawn from, in play and in a replay alike.
 * @template State
 * @typedef {object} Table
 * @property {Pick<Match, "id" | "rules" | "seats" | "you" | "waiting_for" | "legal">} match
 * @property {State} state
 * @property {Event[]} events The latest ones.
 * @property {Map<number, Event>} reactions Those on show, by seat.
 * @property {import("../safety/reports.js").Scene} scene What a report of something on this table names.
 * @property {(command: Command) => void} [act] Absent when only watching.
 * @property {Command} [pending] The move that is on its way.
 */

/** @type {Record<string, {table: (table: Table<any>) => View, cover: () => View} | undefined>} */
const GAMES = {
  pesten: { table: pestenTable, cover: pestenCover },
  perrengue: { table: perrengueTable, cover: perrengueCover },
};

const say = phrases({
  unknown: "This page cannot show that game.",
});

/** @param {string} game */
export const canDraw = (game) => game in GAMES;

/** @param {Table<{game: string}>} table */
export const tableOf = (table) => GAMES[table.state.game]?.table(table) ?? h("p.problem", {}, say.unknown());

/**
 * Three cards that stand for a game.
 * @param {string} game
 */
export const coverOf = (game) => h("div.cover", { "aria-hidden": true }, GAMES[game]?.cover());
