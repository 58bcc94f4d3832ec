// The player's story cards, and which of several they have picked. The pick is stored, as the draft that it goes with is.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { storedTexts } from "../../lib/storage.js";
import { wordCard } from "./card.js";

/** @import {Table} from "./table.js" */

const say = phrases({ storyCards: "Your story cards" });

const picks = storedTexts("story-picks", 50);

/**
 * Once a story has begun, its card is settled.
 * @param {Table} table
 */
function choicesOf({ state, match }) {
  const settled = state.stories.find(({ seat }) => seat === match.you)?.card;
  return settled ? [settled] : state.story_cards;
}

/** @param {Table} table */
export function pickedStoryCard(table) {
  const choices = choicesOf(table);
  return choices.find(({ id }) => id === picks.get(table.match.id)) ?? choices.at(0);
}

/**
 * The cards to pick from, if there are several.
 * @param {Table} table
 * @param {string} name The field's.
 */
export function storyCardChoice(table, name) {
  const choices = choicesOf(table);
  return choices.length > 1 && h("div.story-choices", { role: "radiogroup", "aria-label": say.storyCards() },
    choices.map((card) => h("label", { key: card.id },
      h("input.spoken", { type: "radio", name, checked: card === pickedStoryCard(table), onchange: () => picks.set(table.match.id, card.id) }),
      wordCard("story", card))));
}

/**
 * The cards in hand, to think about while others tell.
 * @param {Table} table
 */
export function storyHand(table) {
  const spare = table.state.story_cards.filter(({ id }) => id !== pickedStoryCard(table)?.id);
  return spare.length > 0 && h("section.holding.story-hand", {},
    h("h2", {}, say.storyCards()),
    storyCardChoice(table, "story_card") || h("div.story-choices", {}, spare.map((card) => wordCard("story", card))));
}
