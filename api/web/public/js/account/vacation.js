// Going on vacation, and coming back.

import { api } from "../api/client.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { dayOf, serverNow } from "../lib/time.js";
import { button, panel, textForm } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";

/** @import {Vacation} from "carteado/api" */

const say = phrases({
  title: "Vacation",
  about: "Your clock stands still in matches whose turns take 12 hours or more, unless their host has turned that off. The others see until when.",
  left: ["You have {n} day of vacation left.", "You have {n} days of vacation left."],
  away: "You are on vacation until {day}.",
  lastDay: "Your last day away",
  start: "Start now",
  change: "Change",
  end: "I am back",
});

const PATH = "/v1/me/vacation";
const DAY_SECONDS = 86400;

/**
 * A day here, as a date field has it.
 * @param {number} time
 */
const fieldDay = (time) => new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Returns the panel's view. */
export function openVacation() {
  /** @type {Loading<Vacation>} */
  const vacation = new Loading(() => api.get(PATH));
  const book = (/** @type {string} */ day) => vacation.after(api.put(PATH, { until: new Date(`${day}T23:59:59`).toISOString() }));

  return () => panel(say.title(), vacation.show(({ until, seconds_left }) => [
    until ? h("p", { role: "status" }, h("b", {}, say.away({ day: dayOf(until) }))) : h("p.faint", {}, say.about()),
    h("p", { "aria-hidden": true }, say.lastDay()),
    textForm({
      label: say.lastDay(),
      name: "vacation",
      type: "date",
      min: fieldDay(serverNow()),
      value: until && fieldDay(Date.parse(until)),
      action: until ? say.change() : say.start(),
    }, book),
    h("p.faint", {}, say.left({ n: Math.floor(seconds_left / DAY_SECONDS) })),
    until && button("end-vacation", say.end(), () => vacation.after(api.delete(PATH))),
  ]));
}
