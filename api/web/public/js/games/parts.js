// What every game's table has: its players, its commentary, and buttons made from `legal`.

import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { dayOf, serverNow } from "../lib/time.js";
import { lines, sayLog } from "../match/log.js";
import { icon, spoken } from "../ui/controls.js";
import { avatar, nameOf } from "../ui/people.js";
import { confirmFirst, openSheet } from "../ui/sheet.js";

/** @import {Command, Seat} from "carteado/api" */
/** @import {View} from "../lib/dom.js" */
/** @typedef {import("./index.js").Table<{hint: string}>} Table */

const say = phrases({
  awaited: "to move",
  resigned: "left",
  timedOut: "out of time",
  away: "away",
  vacation: "🌴 until {day}",
  skip: "Tap to skip ahead",
});

const COMMENTARY_LINES = 3;
const LONG_AGO_MS = 30_000;

/**
 * Finds a seat's place on the table, for a card to fly from.
 * @param {number | undefined} seat
 */
export const placeOf = (seat) => `[data-seat="${seat}"]`;

/**
 * @param {Table} table
 * @param {Seat} seat
 * @param {...View} details
 */
export function player({ match, reactions, event }, seat, ...details) {
  const awaited = match.waiting_for.includes(seat.seat);
  const reaction = reactions.get(seat.seat);
  const look = { awaited, gone: seat.status === "resigned", acting: event?.seat === seat.seat, me: seat.seat === match.you };
  return h("div.player", { key: seat.seat, "data-seat": seat.seat, class: look },
    avatar(seat),
    nameOf(seat),
    awaited && spoken(say.awaited()),
    details,
    seat.status === "resigned" && h("span.tag", {}, seat.misses_left === 0 ? say.timedOut() : say.resigned()),
    seat.status === "away" && h("span.tag", {}, say.away()),
    seat.vacation_until && h("span.tag.vacation", {}, say.vacation({ day: dayOf(seat.vacation_until) })),
    reaction && h("span.reaction", { key: reaction.version, "aria-hidden": true }, String(reaction.data.emoji)));
}

/**
 * What just happened, and the way to all that has since the player's last move. Screen readers get announcements.
 * @param {Table} table
 */
export function commentary({ match, told, lastMove = Infinity, skip }) {
  const since = told.filter(({ version }) => version > lastMove);
  const myName = match.seats.find(({ seat }) => seat === match.you)?.display_name;
  const onclick = () => openSheet(sayLog.since(), () => lines(since));
  return h("div.commentary", {},
    h("div.sentences", { "aria-hidden": true },
      told.slice(-COMMENTARY_LINES).reverse().map(({ version, text = "" }) => h("p", { key: version }, withStress(text, myName)))),
    !skip && since.length > 1 && h("button.since", { "data-do": "since", title: sayLog.since(), onclick }, icon("previous"), since.length, spoken(sayLog.since())));
}

/**
 * Sentences speak of the reader by name, which a guest hardly knows.
 * @param {string} text
 * @param {string} [name]
 */
function withStress(text, name) {
  if (!name) return text;
  const escaped = name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const parts = text.split(new RegExp(`(^|[^\\p{L}\\p{N}])(${escaped})(?![\\p{L}\\p{N}])`, "u"));
  return parts.map((part, place) => (place % 3 === 2 ? h("b", {}, part) : part));
}

/**
 * What the player can do now, in the server's words. While the table has more to tell, that is to skip ahead.
 * @param {Table} table
 */
export function hint({ match, state, event, act, skip }) {
  const yours = match.legal.length > 0 && match.waiting_for.some((seat) => seat === match.you);
  const longAgo = event && serverNow() - Date.parse(event.at) > LONG_AGO_MS;
  const watching = skip && !yours;
  return (act || skip) && h("div.cue", { tabindex: -1, "data-refocus": true },
    h("div", { role: "status" }, !watching && h("p.hint", { class: { yours } }, state.hint)),
    watching && h("button.skip", { "data-do": "skip-ahead", onclick: skip }, longAgo && h("b", {}, sayLog.since()), h("span", {}, say.skip()), icon("next")));
}

/**
 * The legal commands that have the given fields.
 * @param {Table} table
 * @param {Partial<Command>} fields
 */
export const legalWith = ({ match }, fields) =>
  match.legal.filter((command) => Object.entries(fields).every(([name, value]) => Reflect.get(command, name) === value));

/**
 * A button that posts a command. Without one it keeps its place, so that no other slides under the finger.
 * @param {Table} table
 * @param {Command | undefined | false} command
 * @param {View} label
 * @param {{look?: string, warning?: string | false}} [options] More classes, such as ".primary", and a reason to ask first.
 */
export function moveButton({ act }, command, label, { look = "", warning } = {}) {
  function onclick() {
    if (!command) return;
    if (warning) confirmFirst(String(label), warning, () => act?.(command), ".primary");
    else act?.(command);
  }
  const move = command ? (command.more ? "tell_more" : command.type) : undefined;
  return h(`button.button${look}`, { type: "button", "data-move": move, "aria-disabled": !command, onclick }, label);
}
