// Something that a screen reads from the server. While the network or the server is away it keeps trying.

import { backOff, isPassing } from "../api/http.js";
import { h, redraw } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { screenClosed } from "../router.js";
import { spoken } from "./controls.js";
import { explain } from "./refusals.js";

/** @import {View} from "../lib/dom.js" */

const say = phrases({ loading: "Loading…" });

export const spinner = () => h("div.spinner", { role: "status" }, spoken(say.loading()));

/** @template T */
export class Loading {
  /** @type {T | undefined} */
  value;
  /** @type {unknown} */
  error;
  #read;
  #closed = screenClosed();
  #latest = 0;

  /** @param {() => Promise<T>} read */
  constructor(read) {
    this.#read = read;
    void this.reload();
  }

  /** Whether its first reading is under way, or will be tried again. */
  get isPending() {
    return this.value === undefined && (!this.error || isPassing(this.error));
  }

  /** Reads again. The old value shows meanwhile, and only the latest reading counts. */
  async reload() {
    const reading = ++this.#latest;
    const current = () => reading === this.#latest && !this.#closed.aborted;
    for (let failures = 0; current(); failures++) {
      const [outcome] = await Promise.allSettled([this.#read()]);
      if (!current()) return;
      if (outcome.status === "fulfilled") [this.value, this.error] = [outcome.value, undefined];
      else this.error = outcome.reason;
      redraw();
      if (!isPassing(this.error)) return;
      await backOff(failures, this.error);
    }
  }

  /**
   * Reads again once a change is made.
   * @param {Promise<unknown>} change
   */
  async after(change) {
    await change;
    await this.reload();
  }

  /**
   * Shows the value, or why there is none yet.
   * @param {(value: T) => View} view
   */
  show(view) {
    if (this.value !== undefined) return view(this.value);
    if (this.error) return h("p.problem", { role: "alert" }, explain(this.error));
    return spinner();
  }
}
