// The decks to mix into a match, and the ways to bring one's own.

import { allPages, api } from "../api/client.js";
import { Problem } from "../api/http.js";
import { playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { listOf, phrases } from "../lib/language.js";
import { button, faultList, icon, iconButton, panel, toggles } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { explain, faultsOf } from "../ui/refusals.js";
import { confirmFirst, isConfirmed } from "../ui/sheet.js";

/** @import {Deck} from "carteado/api" */
/** @import {Draft} from "./draft.js" */

const say = phrases({
  decks: "Decks",
  builtIn: "The match is played with the built-in deck.",
  cards: ["{n} card", "{n} cards"],
  needed: "A match needs a deck. Switch another on first.",
  upload: "Upload a deck",
  write: "Write a deck",
  edit: "See and edit {name}",
  format: "An Excel or CSV file with the columns kind (item, story or perrengue), text and effect; a list of one card a line; or JSON.",
  ignored: "These columns were not used: {columns}.",
  replace: "Replace {name}",
  replaceWarning: "You have a deck of this name. Matches made with it keep its old cards. To keep both, rename the file.",
  remove: "Delete {name}",
  warning: "Matches made with this deck keep its cards.",
});

const LONGEST_NAME = 80;

/**
 * Returns the panel's view.
 * @param {string} game
 * @param {Draft} draft
 */
export function openDecks(game, draft) {
  const picked = () => draft.wishes().decks;
  const decks = new Loading(fetchDecks);
  /** @type {string[]} */
  let remarks = [];

  /** @returns {Promise<Deck[]>} */
  async function fetchDecks() {
    if (!playerId()) return [];
    /** @type {Deck[]} */
    const all = await allPages(api.get, "/v1/decks", { game });
    const left = picked().filter((id) => all.some((deck) => deck.id === id));
    if (left.length < picked().length) draft.change({ decks: left.length > 0 ? left : ["builtin"] });
    return all;
  }

  /** @param {string[]} ids */
  function pick(ids) {
    remarks = ids.length > 0 ? [] : [say.needed()];
    if (ids.length > 0) draft.change({ decks: ids });
  }

  /** @param {{target: HTMLInputElement}} event */
  async function upload({ target }) {
    const file = target.files?.[0];
    try {
      if (file) await store(file);
    } catch (error) {
      const faults = faultsOf(error, "file");
      if (file && isList(file, error)) await edit(undefined, await file.text());
      else remarks = faults.length > 0 ? faults : [explain(error)];
    }
    target.value = ""; // So that the same file, once mended, can be picked again.
  }

  /** @param {File} file */
  async function store(file) {
    const name = file.name.replace(/\.\w+$/, "").slice(0, LONGEST_NAME).normalize().trim();
    const query = new URLSearchParams({ game, name });
    const namesake = decks.value?.find((deck) => deck.source === "own" && deck.name === name);
    if (namesake && !(await isConfirmed(say.replace({ name }), say.replaceWarning()))) return;
    /** @type {Deck} */
    const deck = await (namesake ? api.put(`/v1/decks/${namesake.id}?${query}`, file) : api.post(`/v1/decks?${query}`, file));
    await use(deck);
  }

  /**
   * @param {Deck} [deck]
   * @param {string} [pasted]
   */
  async function edit(deck, pasted) {
    const { editDeck } = await import("../later/decks/editor.js");
    await editDeck(game, deck, use, pasted);
  }

  /** @param {Deck} deck One that was just saved. */
  async function use(deck) {
    pick([...new Set([...picked(), deck.id])]);
    if (deck.ignored_columns?.length) remarks = [say.ignored({ columns: listOf(deck.ignored_columns) })];
    await decks.reload();
  }

  /** @param {Deck} deck */
  function row(deck) {
    const { id, name, counts, source } = deck;
    const n = Object.values(counts).reduce((sum, count) => sum + count, 0);
    const remove = () => confirmFirst(say.remove({ name }), say.warning(), () => decks.after(api.delete(`/v1/decks/${id}`)));
    return h("li", { key: id },
      toggles([{ value: id, label: name, help: say.cards({ n }) }], picked(), pick),
      iconButton("pencil", say.edit({ name }), () => edit(deck)),
      source === "own" && iconButton("trash", say.remove({ name }), remove));
  }

  return () => panel(say.decks(),
    decks.show((list) => h("ul.decks", {}, list.length > 0 ? list.map(row) : h("li", {}, say.builtIn()))),
    faultList("decks", faultsOf(draft.refusal(), "decks")),
    h("div.buttons", {},
      button("write-deck", say.write(), () => edit()),
      h("label.button", {}, icon("upload"), say.upload(), h("input.spoken", { type: "file", accept: ".xlsx,.csv,.tsv,.txt,.json", onchange: upload }))),
    h("div.remarks", { role: "alert" }, remarks.map((remark) => h("p", {}, remark))),
    h("p.faint", {}, say.format()));
}

/**
 * A text without headings goes to the editor, where its writer says what kind of cards they are.
 * @param {File} file
 * @param {unknown} error Its refusal.
 */
const isList = (file, error) => !/\.(xlsx|json)$/i.test(file.name) && error instanceof Problem && error.errors.some(({ row, column }) => row === 1 && !column);
