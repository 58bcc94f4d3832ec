// Tells a watched match beat by beat. Nobody taps a television, so a round's end goes by itself.

import { redraw } from "../../lib/dom.js";
import { beatsOf } from "../../match/beats.js";
import { announce } from "../../ui/notices.js";

/** @import {Event, Match} from "carteado/api" */
/** @import {Beat} from "../../match/beats.js" */

const MOMENT_MS = 9000;
const REACTION_MS = 4000;
const EVENTS_KEPT = 100;
/** Behind by more beats than these, it hurries, and then it skips. */
const HURRY_FROM = 10;
const MOST_BEHIND = 40;

export class Show {
  /** @type {Match | undefined} The latest. */
  match;
  /** @type {Beat | undefined} The one on show. */
  beat;
  /** @type {Event[]} */
  events = [];
  /** @type {Map<number, Event>} */
  reactions = new Map();
  /** @type {Beat[]} */
  #queue = [];
  #timer = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get behind() {
    return this.#queue.length > 0;
  }

  /**
   * @param {Match} match
   * @param {Event[]} events Those that led to it.
   * @param {boolean} isFirst
   */
  hear(match, events, isFirst) {
    const { version, state, waiting_for } = match;
    const before = this.match?.state;
    this.match = match;
    this.events = [...(isFirst ? [] : this.events), ...events].slice(-EVENTS_KEPT);
    if (isFirst || !state) {
      this.#queue = [];
      this.beat = { version, state, waiting_for, ms: 0 };
    } else {
      events.filter(({ type }) => type === "reacted").forEach((event) => this.#react(event));
      this.#queue = [...this.#queue, ...beatsOf(match, { version, events, state, waiting_for }, before)].slice(-MOST_BEHIND);
      if (!this.#timer) this.#advance();
    }
    redraw();
  }

  #advance() {
    const beat = this.#queue.shift();
    this.#timer = 0;
    if (!beat) return;
    this.beat = beat;
    if (beat.event?.text) announce(beat.event.text);
    const ms = beat.moment ? MOMENT_MS : beat.ms;
    this.#timer = setTimeout(() => this.#advance(), this.#queue.length > HURRY_FROM ? ms / 4 : ms);
    redraw();
  }

  /** @param {Event} event */
  #react(event) {
    const { seat = 0 } = event;
    this.reactions.set(seat, event);
    setTimeout(() => {
      if (this.reactions.get(seat) === event) this.reactions.delete(seat);
      redraw();
    }, REACTION_MS);
  }
}
