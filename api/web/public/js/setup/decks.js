// The decks to mix into a match, and uploading one's own.

import { allPages, api } from "../api/client.js";
import { h } from "../lib/dom.js";
import { listOf, phrases } from "../lib/language.js";
import { icon, iconButton, panel, toggles } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { explain, faultsOf } from "../ui/refusals.js";
import { confirmFirst } from "../ui/sheet.js";

/** @import {Deck} from "carteado/api" */

const say = phrases({
  decks: "Decks",
  cards: ["{n} card", "{n} cards"],
  upload: "Upload a deck",
  format: "A CSV file with the columns kind (item, story or perrengue), text and effect, or a JSON file.",
  ignored: "These columns were not used: {columns}.",
  remove: "Delete {name}",
  warning: "Matches made with this deck keep its cards.",
});

const LONGEST_NAME = 80;

/** @param {string} game */
export function openDecks(game) {
  /** @type {Loading<Deck[]>} */
  const decks = new Loading(() => allPages(api.get, "/v1/decks", { game }));
  let picked = ["builtin"];
  /** @type {string[]} */
  let remarks = [];

  /** @param {{target: HTMLInputElement}} event */
  async function upload({ target }) {
    const file = target.files?.[0];
    if (!file) return;
    const name = file.name.replace(/\.\w+$/, "").slice(0, LONGEST_NAME);
    try {
      /** @type {Deck} */
      const deck = await api.post(`/v1/decks?${new URLSearchParams({ game, name })}`, file);
      picked = [...new Set([...picked, deck.id])];
      remarks = deck.ignored_columns?.length ? [say.ignored({ columns: listOf(deck.ignored_columns) })] : [];
      await decks.reload();
    } catch (error) {
      const faults = faultsOf(error, "file");
      remarks = faults.length > 0 ? faults : [explain(error)];
    }
    target.value = ""; // So that the same file, once mended, can be picked again.
  }

  /** @param {Deck} deck */
  async function remove({ id }) {
    await api.delete(`/v1/decks/${id}`);
    picked = picked.filter((other) => other !== id);
    await decks.reload();
  }

  /** @param {Deck} deck */
  function row(deck) {
    const n = Object.values(deck.counts).reduce((sum, count) => sum + count, 0);
    const removal = say.remove({ name: deck.name });
    return h("li", { key: deck.id },
      toggles([{ value: deck.id, label: deck.name, help: say.cards({ n }) }], picked, (ids) => (picked = ids)),
      deck.source === "own" && iconButton("trash", removal, () => confirmFirst(removal, say.warning(), () => remove(deck))));
  }

  return {
    picked: () => picked,
    view: () => panel(say.decks(),
      decks.show((list) => h("ul.decks", {}, list.map(row))),
      h("label.button", {}, icon("upload"), say.upload(), h("input.spoken", { type: "file", accept: ".csv,.tsv,.txt,.json", onchange: upload })),
      h("ul.remarks", { role: "alert" }, remarks.map((remark) => h("li", {}, remark))),
      h("p.faint", {}, say.format())),
  };
}
