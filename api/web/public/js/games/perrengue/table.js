// Perrengue!'s table, in every mode.

import { h } from "../../lib/dom.js";
import { phrases, sayIfKnown } from "../../lib/language.js";
import { avatar, nameOf } from "../../ui/people.js";
import { draftOf, leftovers } from "../drafts.js";
import { commentary, hint, legalWith, moveButton, player } from "../parts.js";
import { catAvatar, wordCard } from "./card.js";
import { hands } from "./hand.js";
import { boothOf, leftoverTake } from "./recorded.js";
import { lastRound, stage } from "./round.js";
import { catName, stories } from "./stories.js";
import { storyHand } from "./story-cards.js";
import { desk, readyButton, storyDraft } from "./writing.js";

/** @import {PerrengueState} from "carteado/api" */
/** @typedef {import("../index.js").Table<PerrengueState>} Table */

const say = phrases({
  points: ["{n} point", "{n} points"],
  laughs: ["{n} laugh", "{n} laughs"],
  held: ["{n} Perrengue card", "{n} Perrengue cards"],
  voted: "voted",
  round: "Round {round}",
  target: "{n} points win",
  mostLaughs: "most laughs win",
  heldBack: "cannot win yet",
  bringBack: "Bring the Perrengue cards back",
  bringBackWarning: "They are in play from the next round to the end of the match.",
});

const sayPhase = phrases({
  opening: "Opening",
  telling: "Stories",
  closing: "Last words",
  voting: "The vote",
  gift: "The gift",
});

const MOST_IN_A_ROW = 3;

export const perrengueCover = () => [wordCard("story", {}), wordCard("item", { emoji: "🐔" }), wordCard("perrengue", { emoji: "🔥" })];

/** @param {Table} table */
export function perrengueTable(table) {
  const { state } = table;
  const story = storyDraft(table);
  return h("div.table.perrengue", { "aria-busy": table.pending !== undefined },
    scoreboard(table),
    progress(table),
    stage(table),
    commentary(table),
    hint(table),
    desk(table) ?? choices(table),
    hands(table),
    table.lastMove !== undefined && leftovers(table, draftsInUse(table), story),
    table.lastMove !== undefined && !(story && boothOf(table)) && leftoverTake(table),
    stories(table, state),
    !story && storyHand(table),
    lastRound(table),
    legalWith(table, { type: "bring_back" }).map((move) => moveButton(table, move, say.bringBack(), { look: ".quiet", warning: say.bringBackWarning() })));
}

/** @param {Table} table */
export function progress({ state: { round, phase, target } }) {
  const goal = target ? say.target({ n: target }) : say.mostLaughs();
  return h("p.pill", {}, [say.round({ round }), sayIfKnown(sayPhase, phase), goal].filter(Boolean).join(" · "));
}

/** @param {Table} table */
function draftsInUse(table) {
  const { stories, hand } = table.state;
  const suggestions = stories.filter(({ stuck }) => stuck).map(({ seat }) => draftOf(table, `suggestion ${seat}`));
  return [storyDraft(table) ?? [], suggestions, hand.map(({ id }) => draftOf(table, id))].flat();
}

/** @param {Table} table */
export function scoreboard(table) {
  const { points, cat_points, laughs, cat_laughs = 0, hand_sizes, voted, phase, target = Infinity } = table.state;
  /**
   * @param {string} look
   * @param {number} n
   * @param {typeof say.points} label
   */
  const counter = (look, n, label) => h(`b.counter.${look}`, { key: n, role: "img", "aria-label": label({ n }), title: label({ n }) }, n);
  const score = (/** @type {number} */ n) => (laughs ? counter("laughs", n, say.laughs) : counter("points", n, say.points));

  return h("div.players", { class: { crowded: table.match.seats.length > MOST_IN_A_ROW } },
    table.match.seats.map((seat) => player(table, seat,
      h("span.counters", {},
        score((laughs ?? points)[seat.seat]),
        hand_sizes[seat.seat] > 0 && counter("perrengues", hand_sizes[seat.seat], say.held)),
      points[seat.seat] >= target && hand_sizes[seat.seat] > 0 && h("span.tag.loud", {}, say.heldBack()),
      phase === "voting" && voted.includes(seat.seat) && h("span.voted", { role: "img", "aria-label": say.voted(), title: say.voted() }, "✓"))),
    h("div.player", { key: "cat" }, catAvatar(), h("span.name", {}, catName()), h("span.counters", {}, score(laughs ? cat_laughs : cat_points))));
}

/**
 * The moves that need no words.
 * @param {Table} table
 */
function choices(table) {
  const { seats, you, waiting_for } = table.match;
  const inWindow = ["opening", "closing"].includes(table.state.phase) && waiting_for.some((seat) => seat === you);
  return h("div.buttons", {},
    legalWith(table, { type: "gift" }).map((gift) => moveButton(table, gift, [avatar(seats[gift.seat ?? 0]), nameOf(seats[gift.seat ?? 0])])),
    table.act && inWindow && readyButton(table, ".primary"));
}
