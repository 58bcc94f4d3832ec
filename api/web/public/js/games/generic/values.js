// Draws JSON whose meaning the page does not know, by its shape and by a few customary names.

import { h } from "../../lib/dom.js";
import { phrases, textAs } from "../../lib/language.js";
import { nameOf } from "../../ui/people.js";
import { cardFace, cardName } from "../pesten/card.js";

/** @import {Seat} from "carteado/api" */
/** @import {View} from "../../lib/dom.js" */

const say = phrases({
  yes: textAs("a value on the table", "yes"),
  no: textAs("a value on the table", "no"),
});

const CARD = /^((10|[2-9TJQKA])[CDHS]|JK)$/;
const SEAT_NAMES = new Set(["seat", "target", "to", "from", "player", "current", "dealer", "leader", "winner"]);

/**
 * @param {unknown} value
 * @returns {value is string}
 */
export const isCard = (value) => typeof value === "string" && CARD.test(value);

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value */
export const isEmpty = (value) => value === null || value === undefined || value === "" || (typeof value === "object" && Object.keys(value).length === 0);

/**
 * Turns "last_trick" into "Last trick".
 * @param {string} name
 */
export const labelOf = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** @param {string} card */
const codeOf = (card) => card.replace("10", "T");

/**
 * What a card is called, whether it is a code, a number or an object with words.
 * @param {unknown} card
 * @returns {string}
 */
export function wordsOf(card) {
  if (isCard(card)) return cardName(codeOf(card));
  if (!isObject(card)) return String(card);
  const { emoji, name, text } = card;
  return (name || text ? [emoji, name, text] : Object.values(card)).filter((part) => !isEmpty(part)).map(wordsOf).join(" ");
}

/**
 * A playing card, or a blank one with words on it.
 * @param {unknown} card
 */
export function anyCard(card) {
  if (isCard(card)) return cardFace(codeOf(card));
  const words = wordsOf(card);
  return h("span.card.written", { class: { short: words.length <= 3 } }, words);
}

/**
 * @param {unknown} value
 * @param {Seat[]} seats
 * @param {string} [name] Of the member that holds it.
 * @returns {View}
 */
export function draw(value, seats, name = "") {
  if (isCard(value)) return anyCard(value);
  if (typeof value === "number" && SEAT_NAMES.has(name) && seats[value]) return nameOf(seats[value]);
  if (name === "rank" && value === "T") return h("b", {}, "10");
  if (typeof value === "boolean") return h("b", {}, value ? say.yes() : say.no());
  if (Array.isArray(value)) return h("span.several", { class: { spread: value.every(isCard) } }, value.map((item) => draw(item, seats)));
  if (!isObject(value)) return h("b", {}, String(value ?? "–"));
  const members = Object.entries(value).filter(([, member]) => !isEmpty(member));
  return h("span.record", {}, members.map(([key, member]) => labelled(key, member, seats)));
}

/**
 * A member of an object. A card and the seat that it lies before speak for themselves.
 * @param {string} name
 * @param {unknown} value
 * @param {Seat[]} seats
 */
export function labelled(name, value, seats) {
  const plain = name === "seat" || name === "card" || name === "cards" || name === "text";
  return h("span.member", { class: { "by-seat": name === "seat" } }, !plain && h("small", {}, labelOf(name)), draw(value, seats, name));
}
