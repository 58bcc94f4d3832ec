// Playing cards, drawn on a face of 100 by 140 with the symbols of art.svg.

import { h } from "../../lib/dom.js";
import { phrases, sayIfKnown } from "../../lib/language.js";

const saySuit = phrases({
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
  R: "red",
  Y: "yellow",
  G: "green",
  B: "blue",
});

const sayRank = phrases({
  T: "10",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
  S: "skip",
  R: "reverse",
  D: "+2",
  JK: "joker",
  WW: "wild",
  W4: "wild +4",
});

const say = phrases({
  suited: "{rank} of {suit}",
  coloured: "{suit} {rank}",
});

const SUITS = "SHCDRYGB";
const RANKS = "0123456789TJQKASRD";
const UPSIDE_DOWN = "rotate(180 50 70)";

/** Where the pips of each number lie, as x and y. */
const CORNERS = [[34, 30], [66, 30], [34, 110], [66, 110]];
const SIX = [...CORNERS, [34, 70], [66, 70]];
const EIGHT_AROUND = [...CORNERS, [34, 57], [66, 57], [34, 83], [66, 83]];
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: [[50, 30], [50, 110]],
  3: [[50, 30], [50, 70], [50, 110]],
  4: CORNERS,
  5: [...CORNERS, [50, 70]],
  6: SIX,
  7: [...SIX, [50, 50]],
  8: [...SIX, [50, 50], [50, 90]],
  9: [...EIGHT_AROUND, [50, 70]],
  T: [...EIGHT_AROUND, [50, 43], [50, 97]],
};

/** @param {string} card */
export const partsOf = (card) => (SUITS.includes(card[1]) ? { rank: card[0], suit: card[1] } : { rank: card, suit: "" });

/** @param {string} card */
const isColours = (card) => card[0] === "W" || "RYGB".includes(card[1]);

/** @param {string} suit */
export const suitName = (suit) => sayIfKnown(saySuit, suit) ?? suit;

/** @param {string} card */
export function cardName(card) {
  const { rank, suit } = partsOf(card);
  const names = { rank: sayIfKnown(sayRank, rank) ?? rank, suit: suitName(suit) };
  if (!suit) return names.rank;
  return isColours(card) ? say.coloured(names) : say.suited(names);
}

/**
 * Sorts cards as a player would hold them.
 * @param {string[]} cards
 */
export function sorted(cards) {
  const place = (/** @type {string} */ card) => SUITS.indexOf(card[1]) * RANKS.length + RANKS.indexOf(card[0]);
  return [...cards].sort((a, b) => place(a) - place(b));
}

/** @param {string} suit */
export const suitMark = (suit) => h(`svg.suit.suit-${suit}`, { viewBox: "0 0 20 20", "aria-hidden": true }, symbol(`suit-${suit}`, 10, 10, 20));

export const cardBack = () => h("span.card.back");

/**
 * @param {string} card
 * @param {boolean} [named] Whether what holds the face says its name already.
 */
export function cardFace(card, named) {
  const { rank, suit } = partsOf(card);
  const props = { viewBox: "0 0 100 140", role: "img", "aria-label": cardName(card), "aria-hidden": named };
  return isColours(card)
    ? h(`svg.card.colours.suit-${suit}`, props, colourFace(rank, suit))
    : h(`svg.card.suit-${suit}`, props, suit ? suitedFace(rank, suit) : jokerFace());
}

/**
 * @param {string} name
 * @param {number} x The centre.
 * @param {number} y
 * @param {number} size
 * @param {string} [transform]
 */
const symbol = (name, x, y, size, transform) =>
  h("use", { href: `#${name}`, x: x - size / 2, y: y - size / 2, width: size, height: size, transform });

/** @param {...import("../../lib/dom.js").View} half */
const bothWays = (...half) => [h("g", {}, half), h("g", { transform: UPSIDE_DOWN }, half)];

/**
 * @param {string} rank
 * @param {string} suit
 */
function suitedFace(rank, suit) {
  const pip = `suit-${suit}`;
  const size = PIPS[rank]?.length > SIX.length ? 18 : 22;
  const index = bothWays(
    rank === "T" ? h("text.index.ten", { x: 12, y: 24 }, "10") : h("text.index", { x: 13, y: 24 }, rank),
    symbol(pip, 13, 36, 15));
  if (rank === "A") return [index, symbol(pip, 50, 70, 52)];
  if (rank in PIPS) return [index, PIPS[rank].map(([x, y]) => symbol(pip, x, y, size, y > 70 ? `rotate(180 ${x} ${y})` : undefined))];
  return [index, h("use", { href: "#court-frame" }), bothWays(h("use", { href: `#court-${rank}` }), symbol(pip, 31, 22, 10))];
}

const jokerFace = () => [
  bothWays([..."JOKER"].map((letter, i) => h("text.index.small", { x: 11, y: 18 + 13 * i }, letter))),
  h("use", { href: "#joker" }),
];

/**
 * Each colour has a shape too, for those who cannot tell the colours apart.
 * @param {string} rank
 * @param {string} suit
 */
function colourFace(rank, suit) {
  const drawing = { S: "skip", R: "reverse", WW: "wheel" }[rank];
  const text = { D: "+2", W4: "+4" }[rank] ?? rank;
  const underlined = rank === "6" || rank === "9";
  return [
    h("rect", { x: 4, y: 4, width: 92, height: 132, rx: 6 }),
    h("g.on-colour", {},
      bothWays(
        drawing ? symbol(drawing, 18, 19, 19) : h("text.corner", { x: 18, y: 26, class: { underlined } }, text),
        suit && symbol(`suit-${suit}`, 18, 38, 11)),
      rank === "W4" ? symbol("wheel", 50, 70, 72) : h("circle", { cx: 50, cy: 70, r: 33 })),
    drawing ? symbol(drawing, 50, 70, rank === "WW" ? 62 : 44) : h("text.centre", { x: 50, y: 85, class: { underlined } }, text),
  ];
}
