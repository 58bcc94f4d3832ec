// What a screen reads from the operator's API, whole or a page at a time.

import { h } from "../../public/js/lib/dom.js";
import { button } from "../../public/js/ui/controls.js";
import { Loading } from "../../public/js/ui/loading.js";
import { explain } from "../../public/js/ui/refusals.js";
import { admin } from "../api.js";
import { table } from "./table.js";

/** @import {View} from "../../public/js/lib/dom.js" */

/**
 * An operator acts on what is shown, so this says when that is old.
 * @template T
 * @extends {Loading<T>}
 */
export class Reading extends Loading {
  /**
   * @param {(value: T) => View} view
   * @returns {View}
   */
  show(view) {
    const stale = this.value !== undefined && Boolean(this.error);
    return [stale && h("p.alarm.stale", { role: "alert" }, `What follows may be out of date. ${explain(this.error)}`), super.show(view)];
  }

  refreshButton() {
    return button("refresh", "Refresh", () => this.reload());
  }
}

/**
 * A list that grows by a button.
 * @template Item
 * @extends {Reading<{items: Item[], next_cursor?: string}>}
 */
export class Pages extends Reading {
  #read;

  /**
   * @param {string} path
   * @param {import("../api.js").Query} [query]
   */
  constructor(path, query = {}) {
    const read = (/** @type {string | undefined} */ cursor) => admin.get(path, { ...query, cursor });
    super(() => read(undefined));
    this.#read = read;
  }

  /**
   * @param {import("./table.js").Columns<Item>} columns
   * @param {string} whenEmpty
   */
  table(columns, whenEmpty) {
    return this.list((items) => table(items, columns, whenEmpty));
  }

  /** @param {(items: Item[]) => View} view */
  list(view) {
    return this.show(({ items, next_cursor }) => [view(items), next_cursor && button("more", "Show more", () => this.#more(), ".more")]);
  }

  async #more() {
    const shown = this.value;
    const page = await this.#read(shown?.next_cursor);
    if (shown && shown === this.value) this.value = { ...page, items: [...shown.items, ...page.items] };
  }
}
