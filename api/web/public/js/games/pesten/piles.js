// The middle of the table: the stock, the discards, and what is in force.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { flyFrom } from "../../lib/motion.js";
import { icon, spoken } from "../../ui/controls.js";
import { legalWith, placeOf } from "../parts.js";
import { cardBack, cardFace, partsOf, suitMark, suitName } from "./card.js";
import { rankMark } from "./choices.js";
import { roundButton } from "./scores.js";

/** @import {PestenGift} from "carteado/api" */
/** @import {Table} from "./table.js" */

const say = phrases({
  stock: ["Stock, {n} card", "Stock, {n} cards"],
  top: "Top of the pile",
  follow: "To follow: {suit}",
  penalty: "Penalty: {n}",
  skips: "Skip ×{n}",
  clockwise: "Play goes clockwise",
  anticlockwise: "Play goes anticlockwise",
});

const CARDS_IN_SIGHT = 3;

/** @param {Table} table */
export function piles(table) {
  const { state } = table;
  const [draw] = legalWith(table, { type: "draw" });
  const backwards = state.direction < 0;
  const stock = {
    class: { empty: state.stock === 0 },
    "aria-label": say.stock({ n: state.stock }),
    "aria-disabled": !draw,
    onclick: () => draw && table.act?.(draw),
  };
  return h("div.piles", {},
    roundButton(table),
    h("button.stock", stock, cardBack(), h("span.count", {}, state.stock)),
    h("div.discards", { role: "group", "aria-label": say.top() },
      discards(table),
      state.penalty > 0 && h("span.penalty", { key: state.penalty, role: "img", "aria-label": say.penalty({ n: state.penalty }) },
        `+${state.penalty}`),
      state.skips && h("span.penalty.skips", { key: `skips ${state.skips}` }, say.skips({ n: state.skips }))),
    h("div.in-force", {},
      token(table),
      h("span.direction", { class: { backwards } }, icon("turn"), spoken(backwards ? say.anticlockwise() : say.clockwise()))));
}

/**
 * What must follow: a rank that was named, a limit, or the suit.
 * @param {Table} table
 */
function token({ state: { demand, follow, top, suit } }) {
  const rank = demand ? rankMark(demand.rank) : follow && `${follow === "lower" ? "≤" : "≥"}${rankMark(partsOf(top).rank)}`;
  if (rank) return h("span.token.rank", { key: rank, role: "img", "aria-label": say.follow({ suit: rank }) }, rank);
  return suit && h("span.token", { key: suit }, suitMark(suit), spoken(say.follow({ suit: suitName(suit) })));
}

/**
 * The cards of a play or a deal, in the order that they reach the pile.
 * @param {Record<string, unknown>} data
 */
export function laidBy({ card, top, also = [], shed }) {
  const [first, others] = [String(card ?? top), /** @type {string[]} */ (also)];
  return (shed ? [...others, first] : [first, ...others]).filter(Boolean);
}

/**
 * The top card, on the few that were seen played before it.
 * @param {Table} table
 */
function discards({ state, events, event, match }) {
  if (!state.top) return h("span.card");
  const laid = events.filter(({ type }) => type === "played" || type === "dealt").slice(-CARDS_IN_SIGHT);
  const cards = laid.flatMap(({ data }) => laidBy(data)).slice(-Math.min(CARDS_IN_SIGHT, state.discards));
  const origin = event?.seat === match.you ? ".hand" : placeOf(event?.seat);
  const mounted = event?.type === "played" ? flyFrom(origin, { scale: 0.5, rotate: "-40deg" }) : undefined;
  return [...cards.slice(0, -1), state.top].map((card, i, shown) => {
    const depth = state.discards - shown.length + i;
    const top = i === shown.length - 1;
    const style = { "--tilt": `${((depth * 13) % 23) - 11}deg` };
    return h("span.discard", { key: `${depth} ${card}`, class: { top }, "aria-hidden": !top, style, mounted: top ? mounted : undefined }, cardFace(card));
  });
}

/**
 * Finds where the cards come from that a seat is getting right now, if it is getting any.
 * @param {Table} table
 * @param {number | undefined} seat
 */
export function originOfCards({ event }, seat) {
  if (event?.type === "drew" && event.seat === seat) return ".stock";
  const gifts = /** @type {PestenGift[]} */ ((event?.type === "hands_moved" ? event.data.hands : event?.data.gifts) ?? []);
  const gift = gifts.find(({ to }) => to === seat);
  return gift && placeOf(gift.from);
}
