// A running match's moves, each with the state after it. An update holds only the state after its last move, so where
// it may hold several, they are read from the server.

import { request } from "../api/client.js";
import { knownMatch } from "../api/matches.js";

/** @import {Event, Frame, Match} from "carteado/api" */

/** Bots move in a burst, and one reading serves a burst. */
const SETTLE_MS = 50;
const PATIENCE_MS = 2500;
const MOST_AT_ONCE = 60;

export class Reel {
  /** @type {(Frame & {first: number})[]} */
  #frames = [];
  #wanted = 0;
  #reading = false;
  #id;
  #arrived;

  /**
   * @param {string} id The match's.
   * @param {() => void} arrived Called once a move that was missing is there.
   */
  constructor(id, arrived) {
    this.#id = id;
    this.#arrived = arrived;
  }

  /**
   * Takes some events as one move, if they end at the match's state.
   * @param {Match} match
   * @param {Event[]} events
   */
  keep({ version, state, waiting_for }, events) {
    if (events.at(-1)?.version === version) this.#frames.push({ first: events[0].version, version, events, state, waiting_for });
  }

  /**
   * Returns the move that holds a version, or else goes to get it. Earlier ones are forgotten.
   * @param {number} version
   * @returns {Frame | undefined}
   */
  take(version) {
    this.#wanted = version;
    this.#frames = this.#frames.filter((frame) => frame.version >= version);
    const frame = this.#find();
    if (!frame && !this.#reading) void this.#read();
    return frame;
  }

  #find() {
    return this.#frames.find(({ first }) => first <= this.#wanted);
  }

  async #read() {
    this.#reading = true;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    const fetched = this.#find() ? [] : await this.#fetch(this.#wanted);
    this.#frames.push(...fetched);
    this.#reading = false;
    this.#arrived();
  }

  /**
   * A bad network must not hold the table up, so without an answer all that is missing becomes one move.
   * @param {number} first
   */
  async #fetch(first) {
    const path = `/v1/matches/${this.#id}/frames?after=${first - 1}&limit=${MOST_AT_ONCE}`;
    /** @type {{items: Frame[]} | undefined} */
    const page = await request("GET", path, { timeoutMs: PATIENCE_MS }).catch(() => undefined);
    if (page?.items.length) return page.items.map((frame) => ({ ...frame, first: frame.events[0].version }));
    const known = knownMatch(this.#id);
    if (!known) return [];
    const { version, state, waiting_for } = known.match;
    return [{ first, version, state, waiting_for, events: known.events.filter((event) => event.version >= first) }];
  }
}
