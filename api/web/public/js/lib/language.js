// The reader's language. Each file has its texts in English, and the server's catalogues give the others.

import { stored } from "./storage.js";
import { serverNow } from "./time.js";

/**
 * @typedef {object} Catalogue The page's part of one language.
 * @property {Record<string, string>} texts
 * @property {Record<string, {forms: string[], rule: string}>} plurals A rule has the form of each count up to 199.
 */

const CONTEXT_MARK = "\u0004";
const PATIENCE_MS = 8000;

/** The languages that this server has, English first. */
export const LANGUAGES = document.querySelector("meta[name=languages]")?.getAttribute("content")?.split(" ") ?? ["en"];

const chosen = stored("language", "");
/** The last one that was read, so that the page opens at once, and without a network. */
const kept = stored("catalogue", { language: "en", catalogue: /** @type {Catalogue} */ ({ texts: {}, plurals: {} }) });
let current = kept.get();

export const language = () => current.language;

/** Reads the catalogue of the reader's language. It waits for that only if it has none to begin with. */
export async function loadLanguage() {
  const wanted = closest([chosen.get(), ...navigator.languages]);
  const reading = speak(wanted).catch(() => {}); // Another language is better than no page.
  if (wanted !== current.language) await reading;
}

/** @param {string} tag */
export async function setLanguage(tag) {
  await speak(closest([tag]));
  chosen.set(current.language);
}

let latestAsked = "";

/** @param {string} tag */
async function speak(tag) {
  latestAsked = tag;
  const response = await fetch(`/locales/${tag}.json`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const catalogue = await response.json();
  if (latestAsked !== tag) return;
  current = { language: tag, catalogue };
  kept.set(current);
}

/** @param {string[]} wishes */
function closest(wishes) {
  for (const wish of wishes.filter(Boolean)) {
    const varieties = LANGUAGES.filter((tag) => tag.split("-")[0] === wish.split("-")[0]);
    const found = varieties.find((tag) => tag === wish) ?? varieties.find((tag) => scriptOf(tag) === scriptOf(wish)) ?? varieties[0];
    if (found) return found;
  }
  return "en";
}

/** @param {string} tag */
const scriptOf = (tag) => new Intl.Locale(tag).maximize().script ?? "";

export const direction = () => (["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"].includes(scriptOf(language())) ? "rtl" : "ltr");

/**
 * Gives a language's name in that language.
 * @param {string} tag
 */
export function nameOfLanguage(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/**
 * Turns `{wins: "{name} wins"}` into `say.wins({name})`. In `["{n} card", "{n} cards"]`, `n` picks the form.
 * The server finds the texts to translate by this call, so it must follow a `=`, and hold only literals and `textAs`.
 *
 * @template {string} Key
 * @param {Record<Key, string | [one: string, other: string]>} table
 * @returns {Record<Key, (values?: Record<string, string | number>) => string>}
 */
export function phrases(table) {
  const say = /** @type {ReturnType<typeof phrases<Key>>} */ ({});
  for (const key in table) {
    const english = table[key];
    say[key] = (values = {}) => {
      const text = typeof english === "string" ? translate(english) : translateCounted(english, Number(values.n));
      return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
    };
  }
  return say;
}

/**
 * Marks words that have several meanings. The context tells a translator which one this is.
 * @param {string} context
 * @param {string} english
 */
export const textAs = (context, english) => context + CONTEXT_MARK + english;

/** @param {string} key */
function translate(key) {
  const { texts } = current.catalogue;
  return Object.hasOwn(texts, key) ? texts[key] : key.slice(key.indexOf(CONTEXT_MARK) + 1);
}

/**
 * @param {string[]} english
 * @param {number} n
 */
function translateCounted([one, other], n) {
  const translated = current.catalogue.plurals[one];
  if (!translated) return n === 1 ? one : other;
  const count = Math.abs(n);
  return translated.forms[Number(translated.rule[count < 200 ? count : 100 + (count % 100)])] ?? other;
}

/**
 * Looks a phrase up by a word of the server's, which may be newer than this page.
 * @param {Record<string, () => string>} say
 * @param {string} key
 */
export const sayIfKnown = (say, key) => (Object.hasOwn(say, key) ? say[key]?.() : undefined);

/** @param {string[]} items */
export const listOf = (items) => new Intl.ListFormat(language()).format(items);

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];

/**
 * @param {number} seconds
 * @returns {[number, Intl.RelativeTimeFormatUnit]}
 */
function inLargestUnit(seconds) {
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return [Math.round(seconds / size), unit];
}

/**
 * Gives a length of time, such as "2 hours".
 * @param {number} seconds
 */
export function duration(seconds) {
  const [count, unit] = inLargestUnit(seconds);
  return new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" }).format(count);
}

/**
 * Gives a past time, such as "5 minutes ago".
 * @param {string} time
 */
export function ago(time) {
  const seconds = (Date.parse(time) - serverNow()) / 1000;
  return new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(...inLargestUnit(seconds > -60 ? 0 : seconds));
}
