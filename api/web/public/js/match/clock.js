// A turn's time, by the server's clock, and what missing it costs.

import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { serverNow } from "../lib/time.js";
import { icon } from "../ui/controls.js";

/** @import {Match} from "carteado/api" */

const say = phrases({
  timeLeft: "Time left",
  extra: "Extra time",
  resign: ["You missed your turn. Miss {n} more, and you are out of the match.", "You missed your turn. Miss {n} more in a row, and you are out of the match."],
  bot: ["You missed your turn. Miss {n} more, and a bot plays for you.", "You missed your turn. Miss {n} more in a row, and a bot plays for you."],
  timedOut: "You are out of this match, because you missed {n} turns in a row.",
  resigned: "You resigned from this match.",
  sentOff: "A referee took you out of the match.",
});

const CLOCK_SHOWS_SECONDS = 600;
const URGENT_SECONDS = 10;
const SHORT_SECONDS = 15;
/** A turn that is still open this long after its deadline is held open, as after the server's restart. */
const OVERDUE_SECONDS = 2;

/** @param {Match} match */
const myDeadline = ({ seats, you }) => seats.find(({ seat }) => seat === you)?.deadline;

/** @param {string | undefined} deadline */
const secondsTo = (deadline) => Math.ceil((Date.parse(deadline ?? "") - serverNow()) / 1000);

/**
 * The seconds to my deadline, or else to the first, once they are few enough to show.
 * @param {Match} match
 */
export function secondsLeft(match) {
  const seconds = secondsTo(myDeadline(match) ?? match.deadline);
  return match.status === "active" && seconds < CLOCK_SHOWS_SECONDS ? seconds : undefined;
}

/**
 * Whether watching the others' moves could cost me my own.
 * @param {Match} match
 */
export const isShortOfTime = (match) => secondsTo(myDeadline(match)) < SHORT_SECONDS;

/** @param {Match} match */
export function clock(match) {
  const left = secondsLeft(match);
  if (left === undefined) return undefined;
  const seconds = Math.max(left, 0);
  return h("span.clock", { role: "timer", "aria-label": say.timeLeft(), class: { urgent: seconds <= URGENT_SECONDS } },
    left < -OVERDUE_SECONDS ? say.extra() : [icon("clock"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`]);
}

/**
 * Warns a player who has missed turns, and tells one who is out why.
 * @param {Match} match
 */
export function absence({ seats, you, status, when_absent }) {
  const me = seats.find(({ seat }) => seat === you);
  const byClock = when_absent === "resign" && me?.misses_left === 0;
  if (me?.resigned_by_referee) return say.sentOff();
  if (me?.status === "resigned") return byClock ? say.timedOut({ n: me.missed_turns ?? 0 }) : say.resigned();
  if (status !== "active" || !me?.misses_left) return undefined;
  return say[when_absent === "bot" ? "bot" : "resign"]({ n: me.misses_left });
}
