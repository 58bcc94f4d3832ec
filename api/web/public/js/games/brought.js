// The tables that games bring with them. The server lists them in the page's head.

import { h, redraw } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { mine, others } from "./generic/table.js";
import { anyCard } from "./generic/values.js";
import { commentary } from "./parts.js";

/** @import {View} from "../lib/dom.js" */

/** All that such a module may use of the page. It is promised, so it only grows. */
const KIT = Object.freeze({ h, phrases, card: anyCard, others, commentary, mine });

/**
 * @typedef {object} Drawing
 * @property {(table: import("./index.js").Table<any>) => View} table
 * @property {() => View} [cover]
 */

/** @type {Map<string, Drawing>} */
const drawings = new Map();

// One that fails to load is reported, and its game keeps the generic table.
for (const link of document.querySelectorAll("link[data-table]")) {
  const address = link.getAttribute("href") ?? "";
  import(address).then((module) => {
    drawings.set(address.split("/")[2], module.default(KIT));
    redraw();
  }).catch(reportError);
}

/**
 * Returns what a game's own module draws, or undefined if it has none. One that throws is not asked again.
 * @param {string} game
 * @param {(drawing: Drawing) => View} ask
 */
export function drawBrought(game, ask) {
  const drawing = drawings.get(game);
  try {
    return drawing && ask(drawing);
  } catch (error) {
    drawings.delete(game);
    reportError(error);
    return undefined;
  }
}
