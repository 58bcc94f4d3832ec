// The time by the server's clock, since a phone's may be minutes off.

import { language } from "./language.js";
import { stored } from "./storage.js";

/** The server tells whole seconds, and a slow answer makes its time look older still. */
const LAG_MS = 2000;

const saved = stored("clock-offset", 0);
let offset = saved.get();

export const serverNow = () => Date.now() + offset;

/** @param {string | null} time The server's, from an answer that has just come. */
export function hearServerTime(time) {
  const heard = Date.parse(time ?? "") - Date.now();
  if (heard > offset || heard < offset - LAG_MS) {
    offset = heard;
    saved.set(offset);
  }
}

/**
 * The day of a time, such as "Jan 10", where the reader is.
 * @param {string} time
 */
export const dayOf = (time) => new Date(time).toLocaleDateString(language(), { day: "numeric", month: "short" });

/**
 * A time, such as "Jan 10, 2:30 PM", where the reader is.
 * @param {string} time
 */
export const dayAndTimeOf = (time) =>
  new Date(time).toLocaleString(language(), { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
