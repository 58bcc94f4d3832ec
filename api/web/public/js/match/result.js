// How a match ended, and what can follow.

import { api } from "../api/client.js";
import { backOff } from "../api/http.js";
import { h } from "../lib/dom.js";
import { listOf, phrases } from "../lib/language.js";
import { openSharing } from "../replay/sharing.js";
import { openSeries } from "../social/rivalry.js";
import { icon } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { takeTheStage } from "./moment.js";
import { rematch } from "./start.js";

/** @import {Match, RatingChange} from "carteado/api" */

const say = phrases({
  youWon: "You won!",
  teamWon: "Your team won!",
  won: ["{names} won", "{names} won"],
  cat: "The Cat won",
  nobody: "Nobody won",
  void: "Not counted",
  rating: "Your rating: {before} → {after} ({change})",
  counting: "Your rating is being counted…",
  rematch: "Rematch",
  joinRematch: "Join the rematch",
  league: "To the league",
  replay: "Replay",
  share: "Share",
});

const CONFETTI = 28;
const SETTLE_TRIES = 8;
const VOID_REASONS = new Set(["ended_by_referee", "voided_by_referee"]);

/** @param {Pick<Match, "result" | "you">} match */
const iWon = ({ result, you }) => result?.winners.some((seat) => seat === you) ?? false;

/** @param {Pick<Match, "result" | "seats" | "you">} match */
export function outcome(match) {
  if (VOID_REASONS.has(match.result?.reason ?? "")) return say.void();
  const names = match.result?.winners.map((seat) => match.seats[seat].display_name) ?? [];
  if (names.length === 0) return match.result?.reason === "cat" ? say.cat() : say.nobody();
  return iWon(match) && names.length === 1 ? say.youWon() : say.won({ names: listOf(names), n: names.length });
}

/** Returns the view of a result, which reads the rating's change when it is first shown. */
export function openResult() {
  /** @type {Loading<RatingChange> | undefined} */
  let rating;
  const series = openSeries(2);
  return (/** @type {Match} */ match) => {
    if (match.rated) rating ??= new Loading(() => settledRating(match.id));
    return result(match, [
      match.rated && rating && h("p.rating", { role: "status" }, rating.value ? ratingText(rating.value) : !rating.error && say.counting()),
      series(match),
    ]);
  };
}

/** @param {string} id */
async function settledRating(id) {
  for (let tries = 1; ; tries++) {
    /** @type {RatingChange} */
    const change = await api.get(`/v1/matches/${id}/rating`);
    if (change.settled || tries === SETTLE_TRIES) return change;
    await backOff(tries);
  }
}

/** @param {RatingChange} change */
function ratingText({ before, after }) {
  if (before === undefined || after === undefined) return undefined;
  return say.rating({ before, after, change: after < before ? `−${before - after}` : `+${after - before}` });
}

/**
 * @param {Match} match
 * @param {import("../lib/dom.js").View} figures
 */
function result(match, figures) {
  return h("section.result", {},
    iWon(match) && h("div.confetti", {}, Array.from({ length: CONFETTI }, (_, i) => h("i", { style: { "--i": i, "--scatter": (i * 11) % 7 } }))),
    h("h2", { tabindex: -1, mounted: takeTheStage }, iWon(match) && h("span", { "aria-hidden": true }, "🏆 "),
      iWon(match) && match.rules.teams ? say.teamWon() : outcome(match)),
    match.result_text && h("p.reason", {}, match.result_text),
    figures,
    h("div.buttons", {},
      match.league_id && h("a.button.primary", { href: `/league/${match.league_id}`, "data-do": "league" }, icon("trophy"), say.league()),
      h("button.button", { class: { primary: !match.league_id }, "data-do": "rematch", onclick: () => rematch(match.id) }, match.rematch_id ? say.joinRematch() : say.rematch()),
      h("a.button", { href: `/match/${match.id}/replay`, "data-do": "replay" }, icon("play"), say.replay()),
      h("button.button", { "data-do": "share", onclick: () => openSharing(match) }, icon("share"), say.share())));
}
