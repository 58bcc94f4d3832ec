// Commands wait here, in storage, until the server has answered them. Each keeps one Idempotency-Key through all its
// tries, so it counts once, and the `turn` that it was made in, so it never lands on a later one.

import { randomToken } from "../lib/bytes.js";
import { redraw } from "../lib/dom.js";
import { stored } from "../lib/storage.js";
import { Topic } from "../lib/topic.js";
import { request } from "./client.js";
import { backOff, isPassing } from "./http.js";
import { learn } from "./matches.js";

/** @import {Command, Outcome} from "carteado/api" */
/** @typedef {{key: string, matchId: string, command: Command}} Letter */
/** @typedef {{outcome?: Outcome, error?: unknown}} Answer */

const queue = stored("outbox", /** @type {Letter[]} */ ([]));
let flushing = false;
let failures = 0;

/**
 * Published once the server has accepted a command with `outcome`, or refused it with `error`.
 * @type {Topic<Letter & Answer>}
 */
export const answered = new Topic();

/**
 * @param {string} matchId
 * @param {Command} command
 */
export function send(matchId, command) {
  queue.set([...queue.get(), { key: randomToken(), matchId, command }]);
  void flush();
}

/**
 * The moves in a match that are on their way. Reactions and the like have no turn, and are none.
 * @param {string} matchId
 */
export const pendingMoves = (matchId) =>
  queue.get().filter((letter) => letter.matchId === matchId && letter.command.turn !== undefined).map(({ command }) => command);

/**
 * Sends a move, behind any that are on their way, unless it is one of them.
 * @param {string} matchId
 * @param {Command} move
 */
export function sendMove(matchId, move) {
  const choiceOf = (/** @type {Command} */ command) => JSON.stringify({ ...command, text: "" });
  if (!pendingMoves(matchId).map(choiceOf).includes(choiceOf(move))) send(matchId, move);
}

/** Whether a command is waiting for the network or the server to come back. */
export const isHeldUp = () => failures > 0;

/** Delivers what is queued, in order. */
export async function flush() {
  if (flushing) return;
  flushing = true;
  for (let letter; (letter = queue.get()[0]); ) await deliver(letter);
  flushing = false;
  failures = 0;
  redraw();
}

/** @param {Letter} letter */
async function deliver(letter) {
  try {
    /** @type {Outcome} */
    const outcome = await request("POST", `/v1/matches/${letter.matchId}/commands`, { body: letter.command, key: letter.key });
    learn(outcome.match, outcome.events);
    settle(letter, { outcome });
  } catch (error) {
    if (!isPassing(error)) return settle(letter, { error });
    redraw();
    await backOff(++failures, error);
  }
}

/**
 * @param {Letter} letter
 * @param {Answer} answer
 */
function settle(letter, answer) {
  failures = 0;
  queue.set(queue.get().filter(({ key }) => key !== letter.key));
  answered.publish({ ...letter, ...answer });
}
