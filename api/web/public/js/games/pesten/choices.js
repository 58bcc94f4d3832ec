// What a player settles before a card is laid: the cards that go with it, what it names, and the last-card call.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { iconButton } from "../../ui/controls.js";
import { nameOf } from "../../ui/people.js";
import { legalWith } from "../parts.js";
import { cardFace, partsOf, suitMark, suitName } from "./card.js";

/** @import {Command, PestenRules} from "carteado/api" */
/** @import {Table} from "./table.js" */

const say = phrases({
  pickSuit: "What must follow?",
  pickSeat: "Whose hand do you take?",
  pickMore: "Tap the cards that go with it.",
  lay: "Play {n}",
  noRank: "No rank",
  takeBack: "Take the card back",
});

/** `also` holds places in the card's longest set, in the order that they were tapped. */
const nothingLifted = () => ({ card: "", also: /** @type {number[]} */ ([]), gathering: false });

let intent = { turn: "", call: false, ...nothingLifted() };

/** @param {Table} table */
export function intentAt({ match }) {
  const turn = `${match.id} ${match.legal[0]?.turn}`;
  if (intent.turn !== turn) intent = { turn, call: false, ...nothingLifted() };
  return intent;
}

/**
 * The card that waits for a choice.
 * @param {Table} table
 */
export const liftedCard = (table) => intentAt(table).card;

/**
 * A card's own entry in the rules comes before its rank's.
 * @param {Table} table
 * @param {string} card
 */
export function effectOf({ match }, card) {
  const { effects = {} } = /** @type {PestenRules} */ (match.rules);
  const key = card in effects ? card : partsOf(card).rank;
  return { key, effect: effects[key] ?? {} };
}

/** @param {string} rank */
export const rankMark = (rank) => (rank === "T" ? "10" : rank);

/**
 * A card is listed once for each thing that it can name, and once more if others can go with it. Nothing follows a
 * card that ends the round, so that is asked nothing.
 * @param {Table} table
 * @param {Command[]} moves One card's.
 */
export function choose(table, moves) {
  const [{ card = "" } = {}] = moves;
  const { round_end, finish_penalty } = table.match.rules;
  const asks = moves.length > 1 && (table.state.hand.length > 1 || round_end === "last_holder" || finish_penalty);
  const lifts = asks && liftedCard(table) !== card;
  Object.assign(intentAt(table), nothingLifted(), lifts && { card, gathering: moves.some(({ also }) => also) });
  if (card && !asks) play(table, moves[0]);
}

/**
 * Where the call goes with the card, `legal` has made it already. Remembering it is the game, so it is left to the player.
 * @param {Table} table
 * @param {Command} move
 */
function play(table, move) {
  const left = table.state.hand.length - 1 - (move.also?.length ?? 0);
  Object.assign(intent, nothingLifted());
  table.act?.({ ...move, call: (intent.call && left <= 1) || undefined });
}

/** @param {Table} table */
const longestSet = (table) => legalWith(table, { card: intent.card }).find(({ also }) => also)?.also ?? [];

/**
 * The ways to lay the lifted card and its company. The one that ends on top decides what can be named.
 * @param {Table} table
 * @returns {Command[]}
 */
function ways(table) {
  const { card } = intentAt(table);
  const singles = legalWith(table, { card, also: undefined });
  const also = intent.also.map((place) => longestSet(table)[place]);
  if (also.length === 0) return singles;
  const { effect } = effectOf(table, card);
  const alike = effect.shed_suit || effect === effectOf(table, also[also.length - 1]).effect;
  return (alike ? singles : [{ type: "play", card, turn: singles[0]?.turn }]).map((move) => ({ ...move, also }));
}

/** @param {Table} table */
export function question(table) {
  if (intentAt(table).gathering) return say.pickMore();
  return ways(table).some(({ seat }) => seat !== undefined) ? say.pickSeat() : say.pickSuit();
}

/**
 * It takes the place of the buttons, so that the hand stays in sight.
 * @param {Table} table
 */
export function picker(table) {
  const moves = ways(table);
  const mounted = (/** @type {Element} */ row) => row.querySelector("button")?.focus();
  return moves.length > 0 && h("div.suits", { key: String(intent.gathering), role: "group", "aria-label": question(table), mounted },
    intent.gathering ? company(table, moves) : moves.map((move) => way(table, move)),
    iconButton("close", say.takeBack(), () => choose(table, [])));
}

/**
 * @param {Table} table
 * @param {Command[]} moves
 */
function company(table, moves) {
  const toggle = (/** @type {number} */ place) =>
    (intent.also = intent.also.includes(place) ? intent.also.filter((other) => other !== place) : [...intent.also, place]);
  const lay = () => (moves.length > 1 ? (intent.gathering = false) : play(table, moves[0]));
  return [
    longestSet(table).map((card, place) =>
      h("button.company", { "aria-pressed": intent.also.includes(place), onclick: () => toggle(place) }, cardFace(card))),
    h("button", { "data-move": "suit", onclick: lay }, say.lay({ n: 1 + intent.also.length })),
  ];
}

/**
 * @param {Table} table
 * @param {Command} move
 */
const way = (table, move) => h("button", { "data-move": "suit", onclick: () => play(table, move) }, wayLabel(table, move));

/**
 * @param {Table} table
 * @param {Command} move
 */
function wayLabel({ match, state }, { seat, rank, suit }) {
  if (seat !== undefined) return [h("b", {}, state.hand_sizes[seat]), nameOf(match.seats[seat])];
  if (rank) return h("b", {}, rankMark(rank));
  return suit ? [suitMark(suit), suitName(suit)] : say.noRank();
}
