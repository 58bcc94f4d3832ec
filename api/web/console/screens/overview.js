// How the product is doing: now, and by day.

import { h } from "../../public/js/lib/dom.js";
import { admin } from "../api.js";
import { chart, dayName } from "../parts/chart.js";
import { filter, parameter } from "../parts/links.js";
import { Reading } from "../parts/reading.js";
import { table } from "../parts/table.js";
import { hint, inWords, number } from "../parts/text.js";

/** @import {Overview} from "carteado/admin" */
/** @typedef {Overview["days"][number]} Day */

/** @type {{title: string, of: (day: Day) => number | undefined, format?: (value: number) => string}[]} */
const FIGURES = [
  { title: "Active players", of: (day) => day.active_players },
  { title: "New players", of: (day) => day.new_players },
  { title: "Moves by people", of: (day) => day.moves },
  { title: "Matches started", of: (day) => day.matches_started },
  { title: "Matches finished", of: (day) => day.matches_finished },
  { title: "Mean queue wait", of: (day) => day.queue_wait_seconds, format: (seconds) => `${number(seconds)} s` },
];

const TROUBLES = new Map([
  ["messages", "Messages are not reaching NATS. Play goes on, and notifications follow later."],
  ["push", "Notifications are not being sent."],
  ["clocks", "Deadlines and bots' moves are running late."],
]);

/** @type {import("../routes.js").Open} */
export function overview() {
  /** @type {Reading<Overview>} */
  const sums = new Reading(() => admin.get("/overview", { days: parameter("days") || "30" }));

  /** @param {Overview} overview */
  const view = ({ players, open_reports, stuck_matches, health, days }) => [
    h("div.tiles", {},
      tile("Players", number(players)),
      tile("Active today", number(days[days.length - 1].active_players)),
      tile("Open reports", number(open_reports), { urgent: open_reports > 0, href: "/admin/reports" }),
      tile("Stuck matches", number(stuck_matches), { urgent: stuck_matches > 0, href: "/admin/stuck" }),
      tile("Health", health.status === "ok" ? "All well" : inWords(health.status), { urgent: health.status !== "ok" })),
    health.degraded?.map((part) => h("p.alarm", { role: "alert" }, TROUBLES.get(part) ?? `In trouble: ${part}.`)),
    h("div.toolbar", {},
      filter("days", { "7 days": "7", "30 days": "", "90 days": "90", "A year": "365" }),
      hint("Days are in UTC."),
      sums.refreshButton()),
    h("div.charts", {}, FIGURES.map(({ title, of, format }) => chart(title, days.map((day) => ({ day: day.day, value: of(day) })), format))),
    h("details.folded", {}, h("summary", {}, "The same as a table"), h("div.panel", {}, table([...days].reverse(), columns(), ""))),
  ];

  return { title: () => "Overview", view: () => sums.show(view) };
}

/**
 * @param {string} label
 * @param {string} value
 * @param {{urgent?: boolean, href?: string}} [options]
 */
const tile = (label, value, { urgent, href } = {}) =>
  h(href ? "a.panel" : "div.panel", { key: label, href, class: { urgent } }, h("span.faint", {}, label), h("strong", {}, value));

/** @returns {import("../parts/table.js").Columns<Day>} */
const columns = () => ({
  Day: ({ day }) => dayName(day),
  ...Object.fromEntries(FIGURES.map(({ title, of, format = number }) => [title, (/** @type {Day} */ day) => {
    const value = of(day);
    return value === undefined ? "–" : format(value);
  }])),
});
