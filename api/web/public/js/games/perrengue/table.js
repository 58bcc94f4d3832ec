// Perrengue!'s table, in every mode.

import { h } from "../../lib/dom.js";
import { listOf, phrases, sayIfKnown } from "../../lib/language.js";
import { avatar, nameOf } from "../../ui/people.js";
import { commentary, hint, legalWith, moveButton, player } from "../parts.js";
import { catAvatar, faceDownItem, wordCard } from "./card.js";
import { hands } from "./hand.js";
import { catName, stories, wordsOf } from "./stories.js";
import { desk } from "./writing.js";

/** @import {PerrengueState} from "carteado/api" */
/** @typedef {import("../index.js").Table<PerrengueState>} Table */

const say = phrases({
  points: ["{n} point", "{n} points"],
  laughs: ["{n} laugh", "{n} laughs"],
  held: ["{n} Perrengue card", "{n} Perrengue cards"],
  voted: "voted",
  round: "Round {round}",
  carried: "Also at stake: {items}",
  ready: "Ready",
  bringBack: "Bring the Perrengue cards back",
  won: "Round {round} went to {name}",
  undecided: "Round {round} had no winner",
});

const sayPhase = phrases({
  opening: "Opening",
  telling: "Stories",
  closing: "Last words",
  voting: "The vote",
  gift: "The gift",
});

export const perrengueCover = () => [wordCard("story", {}), wordCard("item", { emoji: "🐔" }), wordCard("perrengue", { emoji: "🔥" })];

/** @param {Table} table */
export function perrengueTable(table) {
  const { state } = table;
  return h("div.table.perrengue", { "aria-busy": table.pending !== undefined },
    scoreboard(table),
    h("p.pill", {}, [say.round({ round: state.round }), sayIfKnown(sayPhase, state.phase)].filter(Boolean).join(" · ")),
    stage(table),
    commentary(table),
    hint(table),
    choices(table),
    desk(table),
    stories(table, state),
    hands(table),
    lastRound(table));
}

/** @param {Table} table */
function scoreboard(table) {
  const { points, cat_points, laughs, cat_laughs = 0, hand_sizes, voted, phase } = table.state;
  /**
   * @param {string} look
   * @param {number} n
   * @param {typeof say.points} label
   */
  const counter = (look, n, label) => h(`b.counter.${look}`, { key: n, role: "img", "aria-label": label({ n }), title: label({ n }) }, n);
  const score = (/** @type {number} */ n) => (laughs ? counter("laughs", n, say.laughs) : counter("points", n, say.points));

  return h("div.players", {},
    table.match.seats.map((seat) => player(table, seat,
      h("span.counters", {},
        score((laughs ?? points)[seat.seat]),
        hand_sizes[seat.seat] > 0 && counter("perrengues", hand_sizes[seat.seat], say.held)),
      phase === "voting" && voted.includes(seat.seat) && h("span.tag", {}, say.voted()))),
    h("div.player", { key: "cat" }, catAvatar(), h("span.name", {}, catName()), h("span.counters", {}, score(laughs ? cat_laughs : cat_points))));
}

/**
 * The items at stake and the Perrengue cards in force.
 * @param {Table} table
 */
function stage({ state, match }) {
  const faceDown = Math.max(state.hidden_items ?? 0, state.phase === "opening" ? 1 : 0) - state.items.length;
  return [
    h("div.card-row.stage", {},
      state.items.map((item) => wordCard("item", item)),
      Array.from({ length: faceDown }, faceDownItem),
      state.in_force.map((played) => h("span.lasting", { key: played.card.id, class: { outranked: played.outranked } },
        wordCard("perrengue", played.card,
          played.seat !== undefined && h("span.by", {}, nameOf(match.seats[played.seat]), (played.text || played.withheld) && [": ", wordsOf(played)]))))),
    state.played?.map((played) => interruption(match, played)),
    state.carried_items && h("p.aside", {}, say.carried({ items: listOf(state.carried_items.map(({ text }) => text)) })),
  ];
}

/**
 * A card that did its work at once. It stays in sight for those who come to the round later.
 * @param {Table["match"]} match
 * @param {PerrengueState["in_force"][number]} played
 */
function interruption({ seats }, played) {
  const { card, seat, target } = played;
  return h("p.interruption", { key: card.id },
    h("strong", {}, card.name),
    seat !== undefined && [" · ", nameOf(seats[seat])],
    target !== undefined && [" → ", nameOf(seats[target])],
    (played.text || played.withheld) && [": ", wordsOf(played)],
    h("small", {}, card.text));
}

/**
 * The moves that need no words.
 * @param {Table} table
 */
function choices(table) {
  const { seats } = table.match;
  return h("div.buttons", {},
    legalWith(table, { type: "gift" }).map((gift) => moveButton(table, gift, [avatar(seats[gift.seat ?? 0]), nameOf(seats[gift.seat ?? 0])])),
    moveButton(table, legalWith(table, { type: "ready" })[0], say.ready(), ".primary"),
    moveButton(table, legalWith(table, { type: "bring_back" })[0], say.bringBack(), ".quiet"));
}

/**
 * The ballots open only as a round ends, so this is where they are read.
 * @param {Table} table
 */
function lastRound(table) {
  const { last_round: last, stories: current } = table.state;
  if (!last) return undefined;
  const { round, winner, items } = last;
  const name = winner && (winner.seat === undefined ? catName() : table.match.seats[winner.seat].display_name);
  return h("details.last-round", { key: round, open: current.length === 0 },
    h("summary", {}, name ? say.won({ round, name }) : say.undecided({ round })),
    h("p.aside", {}, listOf(items.map(({ emoji = "", text }) => `${emoji} ${text}`.trim()))),
    stories(table, last));
}
