// A figure by day, as bars. Pointing at a day tells its value.

import { h } from "../../public/js/lib/dom.js";
import { number } from "./text.js";

/** @typedef {{day: string, value?: number}} Point A day may have no value, as a mean of nothing has none. */

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

/** @param {string} day Such as "2026-01-31". */
export const dayName = (day) => DAY.format(new Date(day));

/**
 * The day that is pointed at. All charts follow it, so that they can be compared.
 * @type {string | undefined}
 */
let pointed;

/**
 * @param {string} title
 * @param {Point[]} points The oldest first, up to today.
 * @param {(value: number) => string} [format]
 */
export function chart(title, points, format = number) {
  const today = points[points.length - 1];
  const told = points.find(({ day }) => day === pointed) ?? today;
  const most = Math.max(...points.map(({ value = 0 }) => value));
  const ceiling = roundedUp(most);
  const valueOf = (/** @type {Point} */ { value }) => (value === undefined ? "none" : format(value));
  const summary = `${title} by day: at most ${format(most)}, and ${valueOf(today)} today`;
  return h("section.panel.chart", { key: title },
    h("header", {},
      h("h2", {}, title),
      h("p", {}, h("strong", {}, valueOf(told)), " ", h("small", {}, told === today ? "today" : `on ${dayName(told.day)}`))),
    h("div.plot", { role: "img", "aria-label": summary, onpointerleave: () => (pointed = undefined) },
      h("div.scale", {}, [ceiling, ceiling / 2, 0].map((value) => h("span", {}, format(value)))),
      h("div.days", {}, points.map(({ day, value = 0 }) =>
        h("i", { class: { told: day === told.day }, style: { "--part": value / ceiling }, onpointerenter: () => (pointed = day) }))),
      h("div.span", {}, h("span", {}, dayName(points[0].day)), h("span", {}, dayName(today.day)))));
}

/**
 * Gives the top of a scale, whose half is a round number too.
 * @param {number} value
 */
function roundedUp(value) {
  if (value <= 10) return Math.max(2, Math.ceil(value / 2) * 2);
  const step = 2 * 10 ** Math.floor(Math.log10(value / 4));
  return Math.ceil(value / step) * step;
}
