// The controls that move through a replay: by dragging, by steps, or by itself.

import { h, redraw } from "../lib/dom.js";
import { phrases, textAs } from "../lib/language.js";
import { isPlaying } from "../recordings/player.js";
import { iconButton } from "../ui/controls.js";

const say = phrases({
  back: "Previous move",
  next: "Next move",
  play: textAs("a replay", "Play"),
  pause: "Pause",
  move: "Move",
});

const STEP_MS = 1200;

export class Scrubber {
  position = 0;
  #last = 0;
  #timer = 0;

  /** @param {AbortSignal} closed */
  constructor(closed) {
    closed.addEventListener("abort", () => this.#pause());
  }

  /** @param {number} count The number of moves. */
  view(count) {
    this.#last = count - 1;
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => this.#goTo(target.valueAsNumber);
    return h("div.scrubber", { "data-repeats": true },
      iconButton("previous", say.back(), () => this.#goTo(this.position - 1)),
      this.#timer ? iconButton("pause", say.pause(), () => this.#pause()) : iconButton("play", say.play(), () => this.#play()),
      iconButton("next", say.next(), () => this.#goTo(this.position + 1)),
      h("input", { type: "range", "aria-label": say.move(), min: 0, max: this.#last, value: this.position, oninput }),
      h("span.position", {}, `${this.position + 1}/${count}`));
  }

  /** @param {number} position */
  #goTo(position) {
    this.#pause();
    this.position = Math.min(Math.max(position, 0), this.#last);
  }

  #play() {
    if (this.position === this.#last) this.position = 0;
    this.#timer = setInterval(() => {
      if (isPlaying()) return; // A story is heard to its end.
      if (++this.position >= this.#last) this.#goTo(this.#last);
      redraw();
    }, STEP_MS);
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }
}
