// What every game's table has: its players, its commentary, and buttons made from `legal`.

import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { spoken } from "../ui/controls.js";
import { avatar, nameOf } from "../ui/people.js";

/** @import {Command, Seat} from "carteado/api" */
/** @import {View} from "../lib/dom.js" */
/** @typedef {import("./index.js").Table<{hint: string}>} Table */

const say = phrases({
  awaited: "to move",
  resigned: "left",
  away: "away",
});

const COMMENTARY_LINES = 2;

/**
 * @param {Table} table
 * @param {Seat} seat
 * @param {...View} details
 */
export function player({ match, reactions }, seat, ...details) {
  const awaited = match.waiting_for.includes(seat.seat);
  const reaction = reactions.get(seat.seat);
  return h("div.player", { key: seat.seat, class: { awaited, gone: seat.status === "resigned" } },
    avatar(seat),
    nameOf(seat),
    awaited && spoken(say.awaited()),
    details,
    (seat.status === "resigned" || seat.status === "away") && h("span.tag", {}, say[seat.status]()),
    reaction && h("span.reaction", { key: reaction.version, "aria-hidden": true }, String(reaction.data.emoji)));
}

/**
 * What just happened. Screen readers get it as announcements instead.
 * @param {Table} table
 */
export function commentary({ events }) {
  const told = events.filter((event) => event.text && event.type !== "reacted").slice(-COMMENTARY_LINES);
  return h("div.commentary", { "aria-hidden": true }, told.map((event) => h("p", { key: event.version }, event.text)));
}

/**
 * What the player can do now, in the server's words.
 * @param {Table} table
 */
export function hint({ match, state, act }) {
  const yours = match.waiting_for.some((seat) => seat === match.you);
  return act && h("p.hint", { role: "status", class: { yours } }, state.hint);
}

/**
 * The legal commands that have the given fields.
 * @param {Table} table
 * @param {Partial<Command>} fields
 */
export const legalWith = ({ match }, fields) =>
  match.legal.filter((command) => Object.entries(fields).every(([name, value]) => Reflect.get(command, name) === value));

/**
 * A button that posts a command, or nothing if there is no such command.
 * @param {Table} table
 * @param {Command | undefined} command
 * @param {View} label
 * @param {string} [look] More classes, such as ".primary".
 */
export const moveButton = (table, command, label, look = "") =>
  command && h(`button.button${look}`, { type: "button", "data-move": command.type, onclick: () => table.act?.(command) }, label);
