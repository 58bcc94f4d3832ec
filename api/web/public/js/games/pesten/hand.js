// A hand of cards. Those that `legal` names can be played, or given away after a ten.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { closeSheet, openSheet } from "../../ui/sheet.js";
import { legalWith } from "../parts.js";
import { cardFace, cardName, sorted, suitMark, suitName } from "./card.js";

/** @import {Command} from "carteado/api" */
/** @import {Table} from "./table.js" */

const say = phrases({
  hand: "Your hand",
  play: "Play {card}",
  give: "Give {card}",
  pickSuit: "What must follow?",
});

/** A hand of more cards lies flat, in rows. */
const MOST_IN_A_FAN = 10;

/** @param {Table} table */
export function hand(table) {
  const { state, pending, match } = table;
  const cards = sorted(state.hand);
  const choosing = match.waiting_for.some((seat) => seat === match.you) && table.act !== undefined;
  const props = {
    role: "group",
    "aria-label": say.hand(),
    class: { fan: cards.length <= MOST_IN_A_FAN, choosing },
    style: { "--count": cards.length },
  };
  return h("div.hand", props, cards.map((card, place) => {
    const moves = legalWith(table, { card });
    const copy = place - cards.indexOf(card);
    return h("button.held", {
      key: `${state.round} ${card} ${copy}`,
      class: { playable: moves.length > 0, leaving: copy === 0 && (card === pending?.card || card === state.gift) },
      style: { "--place": place },
      "data-card": card,
      "aria-disabled": moves.length === 0,
      "aria-label": moves.length ? say[moves[0].type === "give" ? "give" : "play"]({ card: cardName(card) }) : cardName(card),
      onclick: () => choose(table, moves),
    }, cardFace(card));
  }));
}

/**
 * Another player's cards, in a replay that hides nothing.
 * @param {string[]} cards
 */
export const openHand = (cards) => h("div.open-hand", {}, sorted(cards).map(cardFace));

/**
 * A card that names a suit is listed once for each.
 * @param {Table} table
 * @param {Command[]} moves
 */
function choose(table, moves) {
  if (moves.length === 1) table.act?.(moves[0]);
  if (moves.length <= 1) return;
  openSheet(say.pickSuit(), () => h("div.suits", {}, moves.map((move) => {
    const onclick = () => {
      closeSheet();
      table.act?.(move);
    };
    return h("button", { "data-move": "suit", onclick }, suitMark(move.suit ?? ""), suitName(move.suit ?? ""));
  })));
}
