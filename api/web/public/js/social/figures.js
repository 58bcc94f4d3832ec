// A player's statistics in one game.

import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";

/** @import {GameStats} from "carteado/api" */

const say = phrases({
  none: "No finished matches yet.",
});

/** By the field of the statistics. */
const sayFigure = phrases({
  rating: "Rating",
  played: "Played",
  won: "Won",
  rated_played: "Rated",
  streak: "Wins in a row",
  best_streak: "Best run",
});

/** @param {GameStats | undefined} stats */
export function figures(stats) {
  if (!stats) return h("p.faint", {}, say.none());
  return h("dl.figures", {}, Object.entries(sayFigure).map(([field, label]) =>
    h("div", { "data-name": field }, h("dt", {}, label()), h("dd", {}, Reflect.get(stats, field)))));
}
