// Perrengue!'s cards: purple items, green story cards and orange Perrengue cards.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";

/** @import {View} from "../../lib/dom.js" */
/** @typedef {"item" | "story" | "perrengue"} Kind */

const say = phrases({
  item: "Item",
  story: "Story",
  perrengue: "Perrengue!",
  nameless: "A Perrengue card",
  faceDown: "An item, face down",
});

const EMOJI = { item: "🎁", story: "💬", perrengue: "💥" };

/**
 * @param {Kind} kind
 * @param {{id?: string, text?: string, name?: string, emoji?: string}} card
 * @param {...View} notes
 */
export function wordCard(kind, { id, text, name, emoji }, ...notes) {
  return h(`span.word-card.${kind}-card`, { key: id },
    h("small", {}, say[kind]()),
    h("span.picture", { "aria-hidden": true }, emoji ?? EMOJI[kind]),
    name && h("strong", {}, name),
    text && h("span.says", {}, text),
    notes);
}

/**
 * An uploaded deck need not name its Perrengue cards.
 * @param {{name?: string}} card
 */
export const cardName = ({ name }) => name ?? say.nameless();

export const faceDownItem = () => h("span.word-card.item-card.face-down", { key: "hidden", role: "img", "aria-label": say.faceDown() }, "?");

export const catAvatar = () => h("span.avatar.cat", { "aria-hidden": true }, h("svg", { viewBox: "0 0 40 40" }, h("use", { href: "#cat" })));
