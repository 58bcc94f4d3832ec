// Any game's `legal`: as cards in the hand where a move names one, and else as buttons.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { textForm } from "../../ui/controls.js";
import { closeSheet, openSheet } from "../../ui/sheet.js";
import { draftOf, leftovers } from "../drafts.js";
import { sorted } from "../pesten/card.js";
import { anyCard, isCard, isEmpty, isObject, labelled, labelOf, wordsOf } from "./values.js";

/** @import {Command} from "carteado/api" */
/** @import {View} from "../../lib/dom.js" */
/** @import {Table} from "./table.js" */

const say = phrases({
  hand: "Your hand",
  words: "Your words",
});

const MOST_IN_A_FAN = 10;

/** @param {Command} command */
const choicesOf = (command) => Object.entries(command).filter(([name, value]) => !["type", "turn", "text"].includes(name) && !isEmpty(value));

/**
 * A number in a move may be a seat or a bid, so only the member "card" can name a card by one.
 * @param {Command} command
 * @param {unknown} card
 */
function names(command, card) {
  const id = isObject(card) ? card.id ?? card : card;
  const fits = choicesOf(command).filter(([name]) => name === "card" || typeof id === "string");
  return !("text" in command) && fits.some(([, value]) => JSON.stringify(value) === JSON.stringify(id));
}

/**
 * @param {Table} table
 * @returns {unknown[]}
 */
const cardsOf = ({ state: { hand } }) => (Array.isArray(hand) ? hand : []);

/**
 * The viewer's cards, from the state's `hand`.
 * @param {Table} table
 */
export function hand(table) {
  const held = cardsOf(table);
  const pictured = held.every(isCard);
  const cards = pictured ? sorted(held) : held;
  const choosing = table.match.legal.some((command) => cards.some((card) => names(command, card)));
  const look = { fan: pictured && cards.length <= MOST_IN_A_FAN, worded: !pictured, choosing };
  const props = { role: "group", "aria-label": say.hand(), class: look, style: { "--count": cards.length } };
  return cards.length > 0 && h("div.hand", props, cards.map((card, place) => {
    const options = table.match.legal.filter((command) => names(command, card));
    const copy = place - cards.indexOf(card);
    return h("button.held", {
      key: `${JSON.stringify(card)} ${copy}`,
      class: { playable: options.length > 0, leaving: copy === 0 && table.pending && names(table.pending, card) },
      style: { "--place": place },
      "aria-disabled": options.length === 0,
      "aria-label": wordsOf(card),
      onclick: () => choose(table, card, options),
    }, anyCard(card));
  }));
}

/**
 * @param {Table} table
 * @param {unknown} card
 * @param {Command[]} options
 */
function choose(table, card, options) {
  if (options.length === 1) table.act?.(options[0]);
  if (options.length <= 1) return;
  const act = (/** @type {Command} */ command) => {
    closeSheet();
    table.act?.(command);
  };
  openSheet(wordsOf(card), () => buttons({ ...table, act }, options));
}

/**
 * The moves that name no card of the hand, and the words that none of them takes any more.
 * @param {Table} table
 */
export function moves(table) {
  const commands = table.match.legal.filter((command) => !cardsOf(table).some((card) => names(command, card)));
  return [buttons(table, commands), table.act && leftovers(table, commands.map((command) => draftFor(table, command)))];
}

/**
 * @param {Table} table
 * @param {Command} command
 */
const draftFor = (table, command) => draftOf(table, JSON.stringify([command.type, choicesOf(command)]));

/**
 * Several moves of one type share a heading.
 * @param {Table} table
 * @param {Command[]} commands
 */
function buttons(table, commands) {
  const types = [...new Set(commands.map(({ type }) => type))];
  return h("div.moves", {}, types.map((type) => {
    const alike = commands.filter((command) => command.type === type);
    if (alike.length === 1) return control(table, alike[0], labelOf(type));
    return h("fieldset", { key: type }, h("legend", {}, labelOf(type)), h("div.buttons", {}, alike.map((command) => control(table, command))));
  }));
}

/**
 * @param {Table} table
 * @param {Command} command
 * @param {string} [title]
 * @returns {View}
 */
function control(table, command, title) {
  const { match, act } = table;
  const choices = choicesOf(command).map(([name, value]) => labelled(name, value, match.seats));
  const key = JSON.stringify(command);
  if ("text" in command) {
    const field = { label: say.words(), name: "text", action: labelOf(command.type), ...draftFor(table, command).field };
    return h("div.writing-move", { key }, choices, textForm(field, (text) => act?.({ ...command, text })));
  }
  const label = title ?? (choices.length === 0 && labelOf(command.type));
  return h("button.button", { key, "data-move": command.type, class: { primary: title }, onclick: () => act?.(command) }, label, choices);
}
