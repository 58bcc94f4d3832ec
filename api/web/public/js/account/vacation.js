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
  backOn: "The day you are back",
  start: "Start now",
  change: "Change",
  end: "I am back",
});

const PATH = "/v1/me/vacation";
const DAY_SECONDS = 86400;
const MINUTE_MS = 60_000;

/**
 * A day here, as a date field has it.
 * @param {number} time
 */
const fieldDay = (time) => new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);

/**
 * Now, but on another day. Opponents see this time, and a midnight would tell them the player's time zone.
 * @param {string} day
 */
function thisTimeOn(day) {
  const now = serverNow();
  const ahead = Date.parse(day) - Date.parse(fieldDay(now));
  return new Date(now - (now % MINUTE_MS) + ahead).toISOString();
}

/**
 * Keeps a player who is home early from using their days up unawares.
 * @param {string | undefined} until
 */
export const vacationReminder = (until) => until && panel(say.title(),
  h("p", {}, say.away({ day: dayOf(until) })),
  button("end-vacation", say.end(), () => api.delete(PATH)));

/** Returns the panel's view. */
export function openVacation() {
  /** @type {Loading<Vacation>} */
  const vacation = new Loading(() => api.get(PATH));
  const book = (/** @type {string} */ day) => vacation.after(api.put(PATH, { until: thisTimeOn(day) }));

  return () => panel(say.title(), vacation.show(({ until, seconds_left }) => [
    until ? h("p", { role: "status" }, h("b", {}, say.away({ day: dayOf(until) }))) : h("p.faint", {}, say.about()),
    h("p", { "aria-hidden": true }, say.backOn()),
    textForm({
      label: say.backOn(),
      name: "vacation",
      type: "date",
      min: fieldDay(serverNow() + DAY_SECONDS * 1000),
      value: until && fieldDay(Date.parse(until)),
      action: until ? say.change() : say.start(),
    }, book),
    h("p.faint", {}, say.left({ n: Math.floor(seconds_left / DAY_SECONDS) })),
    until && button("end-vacation", say.end(), () => vacation.after(api.delete(PATH))),
  ]));
}
