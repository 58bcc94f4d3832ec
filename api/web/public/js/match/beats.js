// Cuts a move into beats: what the table shows, one after another, while it tells that move.

import { guideOf, weightOf } from "../games/guides.js";

/** @import {Event, Frame, Match} from "carteado/api" */

/**
 * @typedef {object} Beat
 * @property {number} version The events up to here have been told.
 * @property {any} state
 * @property {number[]} waiting_for
 * @property {Event} [event] What it tells.
 * @property {boolean} [moment] It takes the table's place, and waits for the player.
 * @property {number} ms How long it needs to be followed.
 */

const BRIEF_MS = 450;
const GLANCE_MS = 650;
const MS_A_LETTER = 20;
const LONGEST_MS = 6000;

/**
 * The last beat always has the state after the move.
 * @param {Pick<Match, "game" | "you">} match
 * @param {Frame} frame
 * @param {unknown} [before] The state before it.
 * @returns {Beat[]}
 */
export function beatsOf({ game, you }, { version, events, state, waiting_for }, before = state) {
  const { during } = guideOf(game);
  const told = events.filter((event) => weightOf(game, event) !== "untold");
  const moment = told.findIndex((event) => weightOf(game, event) === "moment");
  // A round's end wipes the table, so what leads up to it is shown on the old one.
  const onOldTable = before === state ? 0 : moment < 0 && during ? told.length - 1 : moment;

  let old = before;
  /** @type {Beat[]} */
  const beats = told.map((event, place) => {
    const beat = { version: event.version, event, moment: place === moment, ms: timeFor(game, event) };
    if (place >= onOldTable) return { ...beat, state, waiting_for };
    old = during?.(old, event, you) ?? old;
    return { ...beat, state: old, waiting_for: [] };
  });
  const last = beats.at(-1);
  if (last && !last.moment) last.version = version;
  else beats.push({ version, state, waiting_for, ms: 0 });
  return beats;
}

/**
 * @param {string} game
 * @param {Event} event
 */
function timeFor(game, event) {
  if (weightOf(game, event) === "brief") return BRIEF_MS;
  const letters = `${event.text}${event.data.text ?? ""}`.length;
  return Math.min(GLANCE_MS + letters * MS_A_LETTER, LONGEST_MS);
}
