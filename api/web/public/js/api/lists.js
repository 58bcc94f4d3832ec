// The player's invitations, friends, queue entries and leagues. The socket keeps them current.

import { redraw } from "../lib/dom.js";
import { Topic } from "../lib/topic.js";
import { api } from "./client.js";
import { playerId, signedOut } from "./session.js";

/** @import {Lists} from "carteado/api" */

/** @type {Lists} */
export const NO_LISTS = { invitations: [], invitees: [], friends: [], queue: [], leagues: [] };

const RECHECK_MS = 3000;

/** @type {Lists | undefined} */
let known;
let learnings = 0;
let recheck = 0;

/**
 * Published with the lists as they were before, unless this is the first that the page hears of them.
 * @type {Topic<Lists>}
 */
export const listsChanged = new Topic();

export const lists = () => known ?? NO_LISTS;

signedOut.listen(() => {
  learnings++;
  known = undefined;
});

/** @param {Lists} latest From the socket. */
export function hearLists(latest) {
  clearTimeout(recheck);
  learnLists(latest);
}

/** @param {Lists} latest */
function learnLists(latest) {
  const before = known;
  learnings++;
  known = latest;
  if (before) listsChanged.publish(before);
  redraw();
}

/** Reads the lists, for a screen that opens before the socket has. */
export async function fetchLists() {
  if (!playerId()) return lists();
  const before = learnings;
  const read = await api.get("/v1/me/lists");
  if (learnings !== before) return lists(); // What the socket said meanwhile may be newer.
  if (JSON.stringify(read) !== JSON.stringify(lists())) recheckSoon();
  learnLists(read);
  return lists();
}

/** The socket tells only what differs from its own last word, so it keeps quiet about what came and went meanwhile. */
function recheckSoon() {
  clearTimeout(recheck);
  recheck = setTimeout(() => fetchLists().catch(() => {}), RECHECK_MS);
}

/**
 * Shows the outcome of a change at once, without waiting for the socket. After a refusal too: the lists were stale.
 * @template T
 * @param {Promise<T>} change
 */
export const changeLists = (change) => change.finally(() => fetchLists().catch(() => {}));
