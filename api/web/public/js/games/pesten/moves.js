// The row of buttons above the hand, and the choices that go with a card: its suit, and the last-card call.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { iconButton } from "../../ui/controls.js";
import { legalWith, moveButton } from "../parts.js";
import { suitMark, suitName } from "./card.js";

/** @import {Command} from "carteado/api" */
/** @import {Table} from "./table.js" */

export const sayMove = phrases({
  lastCard: "Last card!",
  draw: "Draw",
  pay: "Draw {n}",
  pass: "Pass",
  pickSuit: "What must follow?",
  takeBack: "Take the card back",
});

/** What the player has settled of a move that is not yet made. */
let intent = { turn: "", card: "", call: false };

/** @param {Table} table */
function intentAt({ match }) {
  const turn = `${match.id} ${match.legal[0]?.turn}`;
  if (intent.turn !== turn) intent = { turn, card: "", call: false };
  return intent;
}

/**
 * The card that waits for its suit.
 * @param {Table} table
 */
export const liftedCard = (table) => intentAt(table).card;

/**
 * A card that names a suit is listed once for each. Nothing follows the last card, so that is not asked for one.
 * @param {Table} table
 * @param {Command[]} moves One card's.
 */
export function choose(table, moves) {
  const [{ card = "" } = {}] = moves;
  const asks = moves.length > 1 && table.state.hand.length > 1;
  if (card && !asks) play(table, moves[0]);
  else intentAt(table).card = liftedCard(table) === card ? "" : card;
}

/**
 * Where the call goes with the card, `legal` has made it already. Remembering it is the game, so it is left to the player.
 * @param {Table} table
 * @param {Command} move
 */
function play(table, move) {
  intentAt(table).card = "";
  table.act?.(move.call && !intent.call ? { ...move, call: undefined } : move);
}

/**
 * It takes the place of the buttons, so that the hand stays in sight.
 * @param {Table} table
 */
export function suitPicker(table) {
  const moves = legalWith(table, { card: liftedCard(table) });
  const mounted = (/** @type {Element} */ picker) => picker.querySelector("button")?.focus();
  return moves.length > 0 && h("div.suits", { role: "group", "aria-label": sayMove.pickSuit(), mounted },
    moves.map((move) => h("button", { "data-move": "suit", onclick: () => play(table, move) }, suitMark(move.suit ?? ""), suitName(move.suit ?? ""))),
    iconButton("close", sayMove.takeBack(), () => choose(table, [])));
}

/** @param {Table} table */
export function turnButtons(table) {
  const { penalty } = table.state;
  const [draw] = legalWith(table, { type: "draw" });
  const [pass] = legalWith(table, { type: "pass" });
  const lookOf = (/** @type {Command | undefined} */ move) => (move && table.match.legal.length === 1 ? ".primary" : "");
  return [
    callButton(table),
    moveButton(table, draw, draw && penalty ? sayMove.pay({ n: penalty }) : sayMove.draw(), { look: `.draw${lookOf(draw)}` }),
    moveButton(table, pass, sayMove.pass(), { look: `.pass${lookOf(pass)}` }),
  ];
}

/** @param {Table} table */
function callButton(table) {
  const rule = table.match.rules.call;
  if (rule === "none") return undefined;
  if (rule === "before_last") return moveButton(table, legalWith(table, { type: "call_last_card" })[0], sayMove.lastCard(), { look: ".call" });
  const due = legalWith(table, { call: true }).length > 0;
  const { call } = intentAt(table);
  const onclick = () => (intent.call = due && !call);
  return h("button.button.call", { "data-move": due && !call && "call_last_card", "aria-disabled": !due, "aria-pressed": call, onclick }, sayMove.lastCard());
}
