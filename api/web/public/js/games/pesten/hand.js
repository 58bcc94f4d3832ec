// A hand of cards. Those that `legal` names can be played, or given away after a ten.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { flyFrom } from "../../lib/motion.js";
import { spoken } from "../../ui/controls.js";
import { legalWith } from "../parts.js";
import { cardFace, cardName, sorted } from "./card.js";
import { choose, liftedCard } from "./choices.js";
import { originOfCards } from "./piles.js";

/** @import {Table} from "./table.js" */

const say = phrases({
  hand: "Your hand",
  play: "Play {card}",
  give: "Give {card}",
});

/** A hand of more cards lies flat, in rows. */
const MOST_IN_A_FAN = 10;

/** @param {Table} table */
export function hand(table) {
  const { state, pending, match } = table;
  const cards = sorted(state.hand);
  const choosing = match.legal.some(({ type }) => type !== "call_last_card");
  const leaving = [pending?.card, state.gift, liftedCard(table)];
  const mounted = flyFrom(originOfCards(table, match.you) ?? ".stock");
  const props = {
    role: "group",
    "aria-label": say.hand(),
    class: { fan: cards.length <= MOST_IN_A_FAN, choosing },
    style: { "--count": cards.length },
  };
  return h("div.hand", props, cards.map((card, place) => {
    const moves = legalWith(table, { card });
    const name = moves.length ? say[moves[0].type === "give" ? "give" : "play"]({ card: cardName(card) }) : cardName(card);
    const copy = place - cards.indexOf(card);
    return h("button.held", {
      key: `${state.round} ${card} ${copy}`,
      class: { playable: moves.length > 0, leaving: copy === 0 && leaving.includes(card) },
      style: { "--place": place },
      "data-card": card,
      "aria-disabled": moves.length === 0,
      onclick: () => choose(table, moves),
      mounted,
    }, cardFace(card, true), spoken(name));
  }));
}

/**
 * Another player's cards, in a replay that hides nothing.
 * @param {string[]} cards
 */
export const openHand = (cards) => h("div.open-hand", {}, sorted(cards).map((card) => cardFace(card)));
