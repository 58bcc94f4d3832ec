// How Pesten is told and taught. What a card does comes from the match's rules, in the words of the game's schema.

import { gameById } from "../../api/games.js";
import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { entryLabel, valueLabel } from "../../setup/rule-editor.js";
import { nameOf } from "../../ui/people.js";
import { legalWith } from "../parts.js";
import { cardFace, partsOf } from "./card.js";
import { effectOf } from "./choices.js";
import { openHand } from "./hand.js";
import { sayMove } from "./moves.js";
import { laidBy } from "./piles.js";
import { roundEnd, scoringOf } from "./scores.js";

/** @import {Event, PestenMovedHand, PestenRules, PestenShownHand, PestenState} from "carteado/api" */
/** @import {Guide, Lesson} from "../guides.js" */
/** @import {Table} from "./table.js" */

const say = phrases({
  goal: "Be the first to get rid of your cards. Play one that matches the top card's suit or rank, or else draw.",
  colourGoal: "Be the first to get rid of your cards. Play one that matches the top card's colour or symbol, or else draw.",
  draws: ["The next player draws {n} card.", "The next player draws {n} cards."],
  shown: "Take a look at these cards",
  stacks: "They can pass that on, and add to it, with a draw card of their own.",
  call: ["Tap the red button before you play your card, or you draw {n} card.", "Tap the red button before you play your card, or you draw {n} cards."],
});

/** @type {Guide<PestenState>} */
export const pestenGuide = {
  goal: (match) => `${match.rules.deck === "colours" ? say.colourGoal() : say.goal()} ${scoringOf(match)}`.trim(),
  lessons,
  isMove: ({ data }) => !data.forced && data.reason !== "bluff" && !(data.reason === "penalty" && !data.next),
  weigh({ type, data }) {
    if (type === "round_ended") return data.scores ? "moment" : "untold";
    if (type === "revealed" || (type === "challenged" && data.hand)) return "moment";
    return type === "picked" || type === "passed" ? "brief" : undefined;
  },
  moment: (table, event) => (event.type === "round_ended" ? roundEnd(table, event) : shownHands(table, event)),
  during,
};

/**
 * @param {Table} table
 * @param {Event} event
 */
function shownHands({ match }, { data, text }) {
  const hands = /** @type {PestenShownHand[]} */ (data.hands ?? [{ seat: data.accused, cards: data.hand }]);
  const view = hands.map(({ seat, cards }) => h("div", {}, nameOf(match.seats[seat]), openHand(cards)));
  return { title: say.shown(), view: [!data.hands && h("p", {}, text), view] };
}

/** @param {Table} table */
function lessons(table) {
  const { missed_call_penalty: n = 0 } = /** @type {PestenRules} */ (table.match.rules);
  const callDue = table.match.legal.some(({ type, call }) => type === "call_last_card" || call);
  const call = callDue ? [{ id: `pesten call ${table.match.rules.call}`, title: sayMove.lastCard(), text: say.call({ n }) }] : [];
  const playable = legalWith(table, { type: "play" }).map(({ card = "" }) => card);
  return [...call, ...[table.state.top, ...playable].flatMap((card) => cardLesson(table, card))];
}

/**
 * @param {Table} table
 * @param {string} card
 * @returns {Lesson[]}
 */
function cardLesson(table, card) {
  const { key, effect } = effectOf(table, card);
  const schema = gameById("pesten")?.rules_schema.find((rule) => rule.key === "effects");
  if (!schema) return [];
  const drawing = [say.draws({ n: Number(effect.draw) }), table.match.rules.stacking === "none" ? [] : say.stacks()].flat();
  const text = schema.values?.fields?.flatMap((field) => {
    const value = Reflect.get(effect, field.key);
    if (!value) return [];
    if (field.key === "draw" && !effect.hits) return drawing;
    return value === true ? field.help : `${field.label}: ${valueLabel(field, value)}.`;
  }).join(" ") ?? "";
  return [{ id: `pesten ${key} ${JSON.stringify(effect)}`, title: entryLabel(schema, key), text, picture: cardFace(card) }];
}

/**
 * Moves the cards that an event names. It decides nothing: the move's last beat shows the server's state.
 * @param {PestenState} state
 * @param {Event} event
 * @param {number} [you]
 * @returns {PestenState}
 */
function during(state, { type, seat, data }, you) {
  /**
   * @param {number} count
   * @param {(hand: string[]) => string[]} change
   */
  const withHand = (count, change) => ({
    ...state,
    hand: seat === you ? change(state.hand) : state.hand,
    hands: state.hands?.map((hand, holder) => (holder === seat ? change(hand) : hand)),
    hand_sizes: state.hand_sizes.map((size, holder) => (holder === seat ? size + count : size)),
  });
  if (type === "drew") return withHand(Number(data.count), (hand) => hand.concat(/** @type {string[]} */ (data.cards ?? [])));
  if (type === "hands_moved") return withMovedHands(state, /** @type {PestenMovedHand[]} */ (data.hands), you);
  if (type !== "played") return state;
  const cards = laidBy(data);
  const top = cards[cards.length - 1];
  const laid = withHand(-cards.length, (hand) => cards.reduce((rest, card) => rest.filter((_, place) => place !== rest.indexOf(card)), hand));
  return { ...laid, top, suit: data.open ? undefined : String(data.suit ?? partsOf(top).suit), discards: state.discards + cards.length };
}

/**
 * @param {PestenState} state
 * @param {PestenMovedHand[]} moved
 * @param {number} [you]
 * @returns {PestenState}
 */
function withMovedHands(state, moved, you) {
  const comingTo = (/** @type {number | undefined} */ seat) => moved.find(({ to }) => to === seat);
  return {
    ...state,
    hand: comingTo(you)?.cards ?? state.hand,
    hands: state.hands?.map((hand, seat) => comingTo(seat)?.cards ?? hand),
    hand_sizes: state.hand_sizes.map((size, seat) => comingTo(seat)?.count ?? size),
  };
}
