// The latest that the page knows of each match. Answers and the socket both feed it, in any order.

import { stored, storedTexts } from "../lib/storage.js";
import { Topic } from "../lib/topic.js";
import { api } from "./client.js";
import { signedOut } from "./session.js";

/** @import {Event, Match} from "carteado/api" */
/** @typedef {{match: Match, events: Event[]}} Known */

const EVENTS_KEPT = 100;

/** @type {Map<string, Known>} */
const known = new Map();

/** The match last on screen, for a reload without a network. */
export const lastSeen = stored("last-match", /** @type {Known | undefined} */ (undefined));

/** Each match's commitment as it was before its end, for the shuffle check. */
export const commitmentsSeen = storedTexts("commitments", 200);

/**
 * Published with the events that are newer than the match that the page had.
 * @type {Topic<{id: string, news: Event[]}>}
 */
export const matchChanged = new Topic();

const restored = lastSeen.get();
if (restored) known.set(restored.match.id, restored);

signedOut.listen(() => {
  known.clear();
  lastSeen.clear();
});

/** @param {string} id */
export const knownMatch = (id) => known.get(id);

/** @param {Pick<Match, "status">} match */
export const isOpen = (match) => match.status === "lobby" || match.status === "active";

/** How far the page has come in each open match. One that an older page stored has only its version. */
export const openPositions = () =>
  Object.fromEntries([...known.values()]
    .filter(({ match }) => isOpen(match))
    .map(({ match }) => [match.id, match.position ?? String(match.version)]));

/**
 * @param {Match} match
 * @param {Event[]} [events]
 */
export function learn(match, events = []) {
  const old = known.get(match.id);
  const byVersion = new Map([...(old?.events ?? []), ...events].map((event) => [event.version, event]));
  known.set(match.id, {
    match: old && old.match.version > match.version ? old.match : match,
    events: [...byVersion.values()].sort((a, b) => a.version - b.version).slice(-EVENTS_KEPT),
  });
  if (isOpen(match) && !commitmentsSeen.get(match.id)) commitmentsSeen.set(match.id, match.commitment);
  matchChanged.publish({ id: match.id, news: old ? events.filter((event) => event.version > old.match.version) : [] });
}

/** @param {string} id */
export function forget(id) {
  known.delete(id);
  matchChanged.publish({ id, news: [] });
}

/**
 * Reads a match and its latest events.
 * @param {string} id
 */
export async function fetchMatch(id) {
  /** @type {Match} */
  const match = await api.get(`/v1/matches/${id}`);
  const after = Math.max(0, match.version - EVENTS_KEPT);
  const events = await api.get(`/v1/matches/${id}/events?after=${after}&limit=${EVENTS_KEPT}`);
  learn(match, events.items);
}
