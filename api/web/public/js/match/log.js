// A match's events in the server's words.

import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";

/** @import {Event} from "carteado/api" */

export const sayLog = phrases({
  title: "What happened",
  since: "Since your last move",
});

/** @param {Event[]} events */
export const lines = (events) => h("ol.lines", {}, events.filter(({ text }) => text).map(({ version, text }) => h("li", { key: version }, text)));

/** @param {Event[]} events */
export const log = (events) => h("section.log", { "aria-label": sayLog.title(), tabindex: 0 },
  h("h2", {}, sayLog.title()),
  lines([...events].reverse()));
