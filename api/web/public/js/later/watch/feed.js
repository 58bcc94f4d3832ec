// A watched match, from one stream that brings both its events and its views.

import { backOff, http, isPassing, localised } from "../../api/http.js";
import { redraw } from "../../lib/dom.js";
import { recordingFailed } from "../../recordings/player.js";

/** @import {Event, Match} from "carteado/api" */

/** The server speaks every 15 seconds. */
const SILENCE_MS = 40_000;
/** Enough for the commentary, and for the cards in sight on the pile. */
const EVENTS_OF_THE_PAST = 40;

export class Feed {
  /** @type {unknown} Why there is nothing to show, or nothing new. */
  error;
  #path;
  #signal;
  #hear;
  #position = "";
  #failures = 0;

  /**
   * @param {string} token
   * @param {AbortSignal} signal
   * @param {(match: Match, events: Event[], isFirst: boolean) => void} hear The first events are of the past.
   */
  constructor(token, signal, hear) {
    this.#path = `/v1/watch/${token}`;
    this.#signal = signal;
    this.#hear = hear;
    void this.#follow();
    recordingFailed.listen((retry) => this.#renewLinks().then(retry, retry), signal);
  }

  /** A table that has stood still for hours has links to its recordings that have expired. */
  async #renewLinks() {
    /** @type {Match} */
    const match = await http("GET", this.#path);
    if (match.position === this.#position) this.#hear(match, [], false);
  }

  /** A stream cannot say why it was refused, so each try begins with a plain request. */
  async #follow() {
    while (!this.#signal.aborted) {
      try {
        /** @type {Match} */
        const match = await http("GET", this.#path);
        if (match.position === this.#position && isOver(match)) return;
        await this.#listen(match);
      } catch (error) {
        this.error = error;
        redraw();
        if (!isPassing(error)) return;
      }
      await backOff(this.#failures++, this.error);
    }
  }

  /**
   * Returns when the stream has ended.
   * @param {Match} match
   */
  async #listen({ version }) {
    const from = this.#position ? `position=${this.#position}` : `after=${Math.max(version - EVENTS_OF_THE_PAST, 0)}`;
    const stream = new EventSource(localised(`${this.#path}/stream?views=true&${from}`));
    const ended = new AbortController();
    /** @type {Event[]} */
    const events = [];
    let watchdog = 0;
    await new Promise((hangUp) => {
      const stayAlive = () => {
        clearTimeout(watchdog);
        watchdog = setTimeout(hangUp, SILENCE_MS);
      };
      stayAlive();
      this.#signal.addEventListener("abort", hangUp, { signal: ended.signal });
      stream.onerror = hangUp;
      stream.onmessage = ({ data }) => events.push(JSON.parse(data));
      stream.addEventListener("heartbeat", stayAlive);
      stream.addEventListener("reset", () => (this.#position = ""));
      stream.addEventListener("match", ({ data }) => {
        stayAlive();
        this.#take(JSON.parse(data), events.splice(0));
      });
    });
    clearTimeout(watchdog);
    ended.abort();
    stream.close();
  }

  /**
   * @param {Match} match
   * @param {Event[]} events
   */
  #take(match, events) {
    const isFirst = !this.#position;
    this.#position = match.position ?? "";
    this.#failures = 0;
    this.error = undefined;
    this.#hear(match, events, isFirst);
  }
}

/** @param {Match} match */
const isOver = ({ status }) => status === "finished" || status === "cancelled";
