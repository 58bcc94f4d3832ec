// Which table draws a game. The rules are the server's: a table only shows a state and offers `legal`.

import { h } from "../lib/dom.js";
import { drawBrought } from "./brought.js";
import { genericCover, genericTable } from "./generic/table.js";
import { perrengueCover, perrengueTable } from "./perrengue/table.js";
import { pestenCover, pestenTable } from "./pesten/table.js";

/** @import {Command, Event, Match} from "carteado/api" */
/** @import {View} from "../lib/dom.js" */

/**
 * What a game is drawn from, in play and in a replay alike.
 * @template State
 * @typedef {object} Table
 * @property {Pick<Match, "id" | "game" | "preset" | "rules" | "seats" | "you" | "waiting_for" | "legal" | "watched">} match
 * @property {State} state
 * @property {Event[]} events The latest ones, up to the state.
 * @property {Event[]} told Those of them that the commentary has.
 * @property {Event} [event] The one that is being shown.
 * @property {number} [lastMove] The version of the player's own. Absent in a replay.
 * @property {() => void} [skip] Present while the table has more to tell.
 * @property {View} [clock]
 * @property {Map<number, Event>} reactions Those on show, by seat.
 * @property {import("../safety/reports.js").Scene} [scene] What a report of something on this table names. Absent on the table screen.
 * @property {(command: Command) => void} [act] Absent when only watching.
 * @property {boolean} [replay] The match is over, and is being watched again.
 * @property {Command} [pending] The move that is on its way.
 */

/** @type {Map<string, {table: (table: Table<any>) => View, cover: () => View}>} */
const BUILT_IN = new Map([
  ["pesten", { table: pestenTable, cover: pestenCover }],
  ["perrengue", { table: perrengueTable, cover: perrengueCover }],
]);

/**
 * @param {string} game
 * @param {Table<any>} table
 */
export const tableOf = (game, table) => drawBrought(game, (own) => own.table(table)) ?? (BUILT_IN.get(game)?.table ?? genericTable)(table);

/**
 * Three cards that stand for a game.
 * @param {string} game
 */
export const coverOf = (game) =>
  h("div.cover", { "aria-hidden": true }, drawBrought(game, (own) => own.cover?.()) ?? (BUILT_IN.get(game)?.cover ?? genericCover)());
