// How Pesten is told and taught. What a card does comes from the match's rules, in the words of the game's schema.

import { gameById } from "../../api/games.js";
import { phrases } from "../../lib/language.js";
import { entryLabel } from "../../setup/rule-editor.js";
import { legalWith } from "../parts.js";
import { cardFace, partsOf } from "./card.js";
import { sayMove } from "./moves.js";
import { roundEnd, scoringOf } from "./scores.js";

/** @import {Event, PestenRules, PestenState} from "carteado/api" */
/** @import {Guide, Lesson} from "../guides.js" */
/** @import {Table} from "./table.js" */

const say = phrases({
  goal: "Be the first to get rid of your cards. Play one that matches the top card's suit or rank, or else draw.",
  colourGoal: "Be the first to get rid of your cards. Play one that matches the top card's colour or symbol, or else draw.",
  draws: ["The next player draws {n} card.", "The next player draws {n} cards."],
  stacks: "They can pass that on, and add to it, with a draw card of their own.",
  call: ["Tap the red button before you play your card, or you draw {n} card.", "Tap the red button before you play your card, or you draw {n} cards."],
});

/** @type {Guide<PestenState>} */
export const pestenGuide = {
  goal: (match) => `${match.rules.deck === "colours" ? say.colourGoal() : say.goal()} ${scoringOf(match)}`.trim(),
  lessons,
  isMove: ({ type, data }) => !data.forced && !(type === "drew" && data.reason === "penalty" && !data.next),
  weigh({ type, data }) {
    if (type === "round_ended") return data.scores ? "moment" : "untold";
    return type === "picked" || type === "passed" ? "brief" : undefined;
  },
  moment: roundEnd,
  during,
};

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
function cardLesson({ match }, card) {
  const { effects = {}, stacking } = /** @type {PestenRules} */ (match.rules);
  const key = card in effects ? card : partsOf(card).rank;
  /** @type {Record<string, number | boolean | undefined>} */
  const effect = effects[key] ?? {};
  const schema = gameById("pesten")?.rules_schema.find((rule) => rule.key === "effects");
  if (!schema) return [];
  const drawing = [say.draws({ n: Number(effect.draw) }), stacking === "none" ? [] : say.stacks()].flat();
  const traits = schema.values?.fields?.filter((field) => effect[field.key]) ?? [];
  const text = traits.flatMap((field) => (field.key === "draw" ? drawing : field.help)).join(" ");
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
  if (type !== "played") return state;
  const top = String(data.card);
  const laid = withHand(-1, (hand) => hand.filter((_, place) => place !== hand.indexOf(top)));
  return { ...laid, top, suit: String(data.suit ?? partsOf(top).suit), discards: state.discards + 1 };
}
