// The Perrengue cards that a player holds, and playing one, in anyone's turn.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { nameOf } from "../../ui/people.js";
import { closeSheet, openSheet } from "../../ui/sheet.js";
import { draftOf } from "../drafts.js";
import { legalWith, moveButton } from "../parts.js";
import { cardName, wordCard } from "./card.js";
import { pickedStoryCard, storyCardChoice } from "./story-cards.js";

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
    h("div.buttons", {}, hand.map((card) => h("button.button.held-perrengue", {
      key: card.id,
      class: { playable: playsOf(table, card.id).length > 0 },
      onclick: () => openSheet(cardName(card), () => closeUp(latest ?? table, card)),
    }, h("span", { "aria-hidden": true }, card.emoji ?? "💥"), cardName(card)))));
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
  const toSwap = card.effect === "redraw" && plays.length > 0 && storyCardChoice(table, "swap");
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
    toSwap,
    plays.length > 0 && card.takes_text && h("input", { name: "how", "aria-label": say.how(), placeholder: say.how(), ...draft.field }),
    h("div.buttons", {}, plays.map((play) => {
      const label = play.target === undefined ? say.play() : say.playOn({ name: table.match.seats[play.target].display_name });
      const story_card = toSwap ? pickedStoryCard(table)?.id : undefined;
      return moveButton(closing, draft.fill({ ...play, story_card }), label, { look: ".primary" });
    })),
  ];
}
