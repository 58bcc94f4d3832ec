// The row of buttons above the hand.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { legalWith, moveButton } from "../parts.js";
import { intentAt } from "./choices.js";

/** @import {Command} from "carteado/api" */
/** @import {Table} from "./table.js" */

export const sayMove = phrases({
  lastCard: "Last card!",
  draw: "Draw",
  pay: "Draw {n}",
  pass: "Pass",
  challenge: "Challenge",
});

/** @param {Table} table */
export function turnButtons(table) {
  const { penalty } = table.state;
  const [draw] = legalWith(table, { type: "draw" });
  const [pass] = legalWith(table, { type: "pass" });
  const [challenge] = legalWith(table, { type: "challenge" });
  const challenging = challenge && moveButton(table, challenge, sayMove.challenge());
  const lookOf = (/** @type {Command | undefined} */ move) => (move && table.match.legal.length === 1 ? ".primary" : "");
  return [
    callButton(table),
    (!draw && challenging) || moveButton(table, draw, draw && penalty ? sayMove.pay({ n: penalty }) : sayMove.draw(), { look: `.draw${lookOf(draw)}` }),
    (draw && challenging) || moveButton(table, pass, sayMove.pass(), { look: `.pass${lookOf(pass)}` }),
  ];
}

/** @param {Table} table */
function callButton(table) {
  const rule = table.match.rules.call;
  if (rule === "none") return undefined;
  const due = legalWith(table, { call: true }).length > 0;
  if (rule === "before_last" && !due) return moveButton(table, legalWith(table, { type: "call_last_card" })[0], sayMove.lastCard(), { look: ".call" });
  const intent = intentAt(table);
  const { call } = intent;
  const onclick = () => (intent.call = due && !call);
  return h("button.button.call", { "data-move": due && !call && "call_last_card", "aria-disabled": !due, "aria-pressed": call, onclick }, sayMove.lastCard());
}
