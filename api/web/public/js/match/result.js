// How a match ended, and what can follow.

import { h } from "../lib/dom.js";
import { listOf, phrases } from "../lib/language.js";
import { openSharing } from "../replay/sharing.js";
import { icon } from "../ui/controls.js";
import { rematch } from "./start.js";

/** @import {Match} from "carteado/api" */

const say = phrases({
  youWon: "You won!",
  won: ["{names} won", "{names} won"],
  cat: "The Cat won",
  nobody: "Nobody won",
  rematch: "Rematch",
  joinRematch: "Join the rematch",
  replay: "Replay",
  share: "Share",
});

const CONFETTI = 28;

/** @param {Pick<Match, "result" | "you">} match */
const iWon = ({ result, you }) => result?.winners.some((seat) => seat === you) ?? false;

/** @param {Pick<Match, "result" | "seats" | "you">} match */
export function outcome(match) {
  const names = match.result?.winners.map((seat) => match.seats[seat].display_name) ?? [];
  if (names.length === 0) return match.result?.reason === "cat" ? say.cat() : say.nobody();
  return iWon(match) && names.length === 1 ? say.youWon() : say.won({ names: listOf(names), n: names.length });
}

/** @param {Match} match */
export function result(match) {
  return h("section.result", { mounted: (/** @type {Element} */ panel) => panel.scrollIntoView({ block: "center" }) },
    iWon(match) && h("div.confetti", {}, Array.from({ length: CONFETTI }, (_, i) => h("i", { style: { "--i": i, "--scatter": (i * 11) % 7 } }))),
    h("h2", {}, iWon(match) && h("span", { "aria-hidden": true }, "🏆 "), outcome(match)),
    h("div.buttons", {},
      h("button.button.primary", { "data-do": "rematch", onclick: () => rematch(match.id) }, match.rematch_id ? say.joinRematch() : say.rematch()),
      h("a.button", { href: `/match/${match.id}/replay`, "data-do": "replay" }, icon("play"), say.replay()),
      h("button.button", { "data-do": "share", onclick: () => openSharing(match) }, icon("share"), say.share())));
}
