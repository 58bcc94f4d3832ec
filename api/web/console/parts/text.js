// How times, numbers and people's words are shown.

import { h } from "../../public/js/lib/dom.js";
import { ago, duration } from "../../public/js/lib/language.js";
import { serverNow } from "../../public/js/lib/time.js";

/** @import {Match} from "carteado/api" */
/** @import {View} from "../../public/js/lib/dom.js" */

const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {number} value */
export const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 1 });

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

/**
 * Makes a name of the API readable, as "display_name" to "Display name".
 * @param {string} name
 */
export const inWords = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[_.-]/g, " ");

/**
 * A moment in the operator's time zone.
 * @param {string} time
 */
export const at = (time) => h("time", { datetime: time, title: time }, MOMENT.format(new Date(time)));

/**
 * A moment by its distance, such as "5 minutes ago" or "in 2 hours".
 * @param {string} time
 */
export function when(time) {
  const seconds = (Date.parse(time) - serverNow()) / 1000;
  return h("time", { datetime: time, title: MOMENT.format(new Date(time)) }, seconds > 2 ? `in ${duration(seconds)}` : ago(time));
}

/**
 * What someone else wrote, in a box that it can neither leave nor turn around.
 * @param {string} text
 */
export const written = (text) => h("bdi.written", {}, text);

/** @param {string} text */
export const code = (text) => h("code", {}, text);

/**
 * @param {string} text
 * @param {"good" | "bad" | "warn" | "plain"} [tone]
 */
export const badge = (text, tone = "plain") => h(`span.badge.${tone}`, { key: text }, text);

/** @param {...View} text */
export const hint = (...text) => h("p.faint", {}, text);

/**
 * Labelled values. One without a value is left out.
 * @param {Record<string, View>} values
 */
export const facts = (values) => h("dl.details", {},
  Object.entries(values).map(([label, value]) => (value || value === 0) && h("div", { key: label }, h("dt", {}, label), h("dd", {}, value))));

/** @param {unknown} value */
export const json = (value) => h("pre.json", {}, JSON.stringify(value, null, 2));

/** @param {string} tag */
export const languageName = (tag) => new Intl.DisplayNames("en", { type: "language" }).of(tag) ?? tag;

/** @param {Pick<Match, "result">} match */
export const isVoided = ({ result }) => result?.reason === "voided_by_referee";

/** @param {Pick<Match, "status" | "result">} match */
export function statusOf(match) {
  if (isVoided(match)) return badge("Voided", "bad");
  return match.status === "active" ? badge("In play", "good") : badge(inWords(match.status));
}
