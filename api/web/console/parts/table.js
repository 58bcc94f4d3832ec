// A list as a table.

import { h } from "../../public/js/lib/dom.js";
import { spoken } from "../../public/js/ui/controls.js";

/** @import {View} from "../../public/js/lib/dom.js" */

/**
 * Each column's heading, with its cell. The one headed "Actions" shows no heading.
 * @template Item
 * @typedef {Record<string, (item: Item) => View>} Columns
 */

/**
 * @template Item
 * @param {Item[]} items
 * @param {Columns<Item>} columns
 * @param {string} whenEmpty
 */
export function table(items, columns, whenEmpty) {
  if (items.length === 0) return h("p.empty", {}, whenEmpty);
  const entries = Object.entries(columns);
  return h("table.list", {},
    h("thead", {}, h("tr", {}, entries.map(([heading]) => h("th", { scope: "col" }, heading === "Actions" ? spoken(heading) : heading)))),
    h("tbody", {}, items.map((item) =>
      h("tr", {}, entries.map(([heading, cell]) => h("td", { class: { commands: heading === "Actions" } }, cell(item)))))));
}
