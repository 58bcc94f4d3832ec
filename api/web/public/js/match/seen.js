// How far the player has followed each match, so that a return starts where they left off.

import { guideOf } from "../games/guides.js";
import { storedTexts } from "../lib/storage.js";

/** @import {Known} from "../api/matches.js" */

/** These have a seat in every game, and are no move of its. */
const NO_MOVES = new Set(["reacted", "nudged", "reminded", "timed_out", "went_away", "returned", "time_added"]);

const seen = storedTexts("seen", 200);

/**
 * @param {string} id
 * @param {number} version
 */
export const markSeen = (id, version) => seen.set(id, String(version));

/**
 * The version of the player's own last move, or 0. What the clock or a stand-in did for them is none.
 * @param {Known} known
 */
export function lastMoveOf({ match, events }) {
  const { isMove = () => true } = guideOf(match.game);
  let last = 0;
  let absent = false;
  for (const event of events.filter(({ seat }) => seat === match.you)) {
    if (event.type === "timed_out" || event.type === "returned") absent = event.type === "timed_out";
    if (!absent && !NO_MOVES.has(event.type) && isMove(event)) last = event.version;
  }
  return last;
}

/**
 * A later move was made on another device. Only a game's guide can tell that from what befell the seat.
 * @param {Known} known
 */
export function lastSeenOf(known) {
  const here = Number(seen.get(known.match.id));
  return here && !guideOf(known.match.game).isMove ? here : Math.max(here, lastMoveOf(known));
}
