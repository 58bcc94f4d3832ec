// Plays a match's events one after another. The last one stays on show, so a lone move is never held back.

import { knownMatch } from "../api/matches.js";
import { weightOf } from "../games/guides.js";
import { redraw } from "../lib/dom.js";
import { controlsChanged } from "../lib/taps.js";
import { announce } from "../ui/notices.js";
import { beatsOf } from "./beats.js";
import { isShortOfTime } from "./clock.js";
import { Reel } from "./reel.js";
import { markSeen } from "./seen.js";

/** @import {Event, Match} from "carteado/api" */
/** @import {Beat} from "./beats.js" */

/** Anything older is left to the log. */
const MOST_EVENTS_BEHIND = 60;
const FIRST_LOOK_MS = 700;

export class Pacer {
  /** @type {Beat | undefined} The one on show. */
  beat;
  /** @type {Beat[]} */
  #queue = [];
  /** @type {Map<string, number>} The version that brought each legal move. */
  #offered = new Map();
  /** No version before this one has a table. */
  #pastLobby = 1;
  #due = 0;
  #timer = 0;
  #skipping = false;
  #waitsForPlayer = false;
  #stopped = false;
  #match;
  #reel;
  #isHeld;
  /** The events up to here are in the queue, or have been told. */
  #cut;

  /**
   * @param {Match} match
   * @param {number} seen The last version that the player knows.
   * @param {() => boolean} isHeld Whether something else has their attention.
   */
  constructor(match, seen, isHeld) {
    this.#match = match;
    this.#cut = Math.min(seen, match.version);
    this.#isHeld = isHeld;
    this.#reel = new Reel(match.id, () => this.advance());
    if (seen >= match.version) this.beat = { version: match.version, state: match.state, waiting_for: match.waiting_for, ms: 0 };
  }

  /** Whether there is more to tell. */
  get behind() {
    return this.#queue.length > 0 || this.#cut < this.#match.version;
  }

  /** The legal moves whose cause has been told. */
  get legal() {
    const told = this.beat?.version ?? 0;
    return this.#match.legal.filter((move) => (this.#offered.get(JSON.stringify(move)) ?? Infinity) <= told);
  }

  /**
   * @param {Match} match
   * @param {Event[]} news The events that led to it.
   * @param {boolean} [oneMove] They are known to be one move's.
   */
  hear(match, news, oneMove = news.filter((event) => weightOf(match.game, event) !== "untold").length <= 1) {
    if (oneMove) this.#reel.keep(match, news);
    this.#match = knownMatch(match.id)?.match ?? match;
    const moves = this.#match.legal.map((move) => JSON.stringify(move));
    this.#offered = new Map(moves.map((move) => [move, this.#offered.get(move) ?? this.#match.version]));
    this.advance();
  }

  /** Goes to the present, or to the next moment. A tap on a moment must not skip what follows it. */
  skip() {
    this.#skipping = !this.#waitsForPlayer;
    this.advance();
  }

  /** Ends the beat on show, be it a moment. */
  next() {
    [this.#due, this.#waitsForPlayer] = [0, false];
    this.advance();
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  /** Shows whatever is due. */
  advance() {
    clearTimeout(this.#timer);
    const offered = this.legal.length;
    while (!this.#stopped && !document.hidden && this.#refill()) {
      const wait = this.#waitBefore(this.#queue[0]);
      if (wait > 0) {
        if (wait < Infinity) this.#timer = setTimeout(() => this.advance(), wait);
        break;
      }
      this.#show(/** @type {Beat} */ (this.#queue.shift()));
    }
    if (!this.behind) this.#skipping = false;
    if (offered === 0 && this.legal.length > 0) controlsChanged();
    redraw();
  }

  /** Returns whether a beat is waiting. */
  #refill() {
    while (this.#queue.length === 0 && this.#cut < this.#match.version) {
      this.#cut = Math.max(this.#cut, this.#match.version - MOST_EVENTS_BEHIND);
      // The first beat needs the table as the player left it, which is that of the last move that they saw.
      const frame = this.#reel.take(this.beat ? this.#cut + 1 : Math.max(this.#cut, this.#pastLobby));
      if (!frame) return false;
      const events = frame.events.filter(({ version }) => version > this.#cut);
      if (frame.state) this.#queue = beatsOf(this.#match, { ...frame, events }, this.beat?.state);
      else this.#pastLobby = frame.version + 1;
      this.#cut = frame.version;
    }
    return this.#queue.length > 0;
  }

  /** @param {Beat} next */
  #waitBefore(next) {
    if (!this.beat || isShortOfTime(this.#match)) return 0;
    if (this.#waitsForPlayer) return Infinity;
    if (this.#skipping || !next.event) return 0;
    return this.#isHeld() ? Infinity : this.#due - performance.now();
  }

  /** @param {Beat} beat */
  #show(beat) {
    const ms = this.beat ? beat.ms : Math.max(beat.ms, FIRST_LOOK_MS);
    if (ms > 0) this.#due = performance.now() + ms;
    this.beat = beat;
    this.#waitsForPlayer = Boolean(beat.moment);
    if (beat.event?.text) announce(beat.event.text);
    if (!beat.moment) return markSeen(this.#match.id, beat.version);
    this.#skipping = false;
    controlsChanged();
  }
}
