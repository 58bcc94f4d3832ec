// The Perrengue cards that a player holds, and playing one, in anyone's turn.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { nameOf } from "../../ui/people.js";
import { closeSheet, openSheet } from "../../ui/sheet.js";
import { legalWith } from "../parts.js";
import { wordCard } from "./card.js";
import { draftOf, wordsButton } from "./writing.js";

/** @import {PerrengueState} from "carteado/api" */
/** @import {Table} from "./table.js" */

const say = phrases({
  hand: "Your Perrengue cards",
  play: "Play this card",
  playOn: "Play it on {name}",
  notNow: "It cannot be played now.",
  how: "Say how, if you like",
});

/** The table as last drawn, so that an open card follows the match. */
let latest = /** @type {Table | undefined} */ (undefined);

/** @param {Table} table */
export function hands(table) {
  latest = table;
  const { hand, hands } = table.state;
  if (hands) {
    return hands.map((cards, seat) => cards.length > 0 && h("section.holding", { key: seat },
      h("h2", {}, nameOf(table.match.seats[seat])),
      h("div.card-row", {}, cards.map((card) => wordCard("perrengue", card)))));
  }
  return hand.length > 0 && h("section.holding", {},
    h("h2", {}, say.hand()),
    h("div.card-row", {}, hand.map((card) => h("button.held-perrengue", {
      key: card.id,
      class: { playable: playsOf(table, card.id).length > 0 },
      onclick: () => openSheet(card.name ?? say.hand(), () => closeUp(latest ?? table, card)),
    }, wordCard("perrengue", card)))));
}

/**
 * @param {Table} table
 * @param {string} card
 */
const playsOf = (table, card) => legalWith(table, { type: "play_card", card });

/**
 * @param {Table} table
 * @param {PerrengueState["hand"][number]} card
 */
function closeUp(table, card) {
  const plays = playsOf(table, card.id);
  const draft = draftOf(table, card.id);
  /** @type {Table} */
  const closing = {
    ...table,
    act(command) {
      closeSheet();
      table.act?.(command);
    },
  };
  return [
    h("div.card-row", {}, wordCard("perrengue", card)),
    h("p", {}, card.hint),
    plays.length === 0 && h("p.faint", {}, say.notNow()),
    plays.length > 0 && card.takes_text && h("input", { name: "how", "aria-label": say.how(), placeholder: say.how(), ...draft.field }),
    h("div.buttons", {}, plays.map((play) => {
      const label = play.target === undefined ? say.play() : say.playOn({ name: table.match.seats[play.target].display_name });
      return wordsButton(closing, play, draft, label, ".primary");
    })),
  ];
}
