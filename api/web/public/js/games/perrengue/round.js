// What lies on the table in a round, and the look back at one that has ended.

import { h } from "../../lib/dom.js";
import { listOf, phrases } from "../../lib/language.js";
import { flyFrom } from "../../lib/motion.js";
import { nameOf } from "../../ui/people.js";
import { placeOf } from "../parts.js";
import { cardName, faceDownItem, wordCard } from "./card.js";
import { stories, wordsOf } from "./stories.js";

/** @import {Event, PerrengueCard, PerrengueOutcome, PerrenguePlayedCard} from "carteado/api" */
/** @import {Table} from "./table.js" */

const say = phrases({
  carried: "Also at stake: {items}",
  turnedUp: "from the pile",
  youWon: "You won round {round}!",
  won: "Round {round} went to {name}",
  cat: "Round {round} went to the Cat",
  undecided: "Round {round} had no winner",
});

/** @param {PerrengueCard[]} items */
const named = (items) => listOf(items.map(({ emoji = "", text }) => `${emoji} ${text}`.trim()));

/**
 * The items at stake and the Perrengue cards that were played.
 * @param {Table} table
 */
export function stage(table) {
  const { state } = table;
  const faceDown = Math.max(state.hidden_items ?? 0, state.phase === "opening" ? 1 : 0) - state.items.length;
  return [
    h("div.card-row.stage", {}, state.items.map((item) => wordCard("item", item)), Array.from({ length: faceDown }, faceDownItem)),
    besideTheItems(table, state),
  ];
}

/**
 * @param {Table} table
 * @param {Pick<PerrengueOutcome, "carried_items" | "in_force" | "played">} round
 */
const besideTheItems = (table, { carried_items, in_force, played = [] }) => [
  carried_items && h("p.aside", {}, say.carried({ items: named(carried_items) })),
  [...in_force, ...played].map((card) => playedCard(table, card)),
];

/**
 * @param {Table} table
 * @param {PerrenguePlayedCard} played
 */
function playedCard({ match: { seats }, event }, played) {
  const { card, seat, target, outranked } = played;
  const mounted = event?.data.card_id === card.id ? flyFrom(placeOf(seat), { scale: 0.2 }) : undefined;
  return h("p.interruption", { key: card.id, class: { outranked }, mounted },
    h("strong", {}, cardName(card)),
    " · ",
    seat === undefined ? say.turnedUp() : nameOf(seats[seat]),
    target !== undefined && [" → ", nameOf(seats[target])],
    (played.text || played.withheld) && [": ", wordsOf(played)],
    h("small", {}, card.text));
}

/**
 * @param {Table} table
 * @param {PerrengueOutcome} round
 */
function winnerOf({ match: { seats, you } }, { round, winner }) {
  if (!winner) return say.undecided({ round });
  if (winner.seat === undefined) return say.cat({ round });
  return winner.seat === you ? say.youWon({ round }) : say.won({ round, name: seats[winner.seat].display_name });
}

/**
 * The ballots open only as a round ends, so this is where they are read.
 * @param {Table} table
 * @param {PerrengueOutcome} round
 */
const review = (table, round) => [h("p.aside", {}, named(round.items)), besideTheItems(table, round), stories(table, round)];

/**
 * @param {Table} table
 * @param {Event} event
 * @param {import("../../lib/dom.js").View} standings
 */
export function roundEnd(table, event, standings) {
  const { last_round: round } = table.state;
  if (!round || round.round !== event.data.round) return { title: event.text ?? "", view: standings };
  const votes = round.cause !== "meow" && table.events.filter(({ type }) => type === "vote_closed").at(-1)?.text;
  const reason = h("p.reason", {}, [votes, round.cause !== "vote" && event.text].filter(Boolean).join(" "));
  return { title: winnerOf(table, round), view: [reason, standings, review(table, round)] };
}

/**
 * @param {Table} table
 * @param {boolean} [open]
 */
export function lastRound(table, open = table.state.stories.length === 0) {
  const { last_round: round } = table.state;
  return round && h("details.last-round", { key: round.round, open }, h("summary", {}, winnerOf(table, round)), review(table, round));
}
