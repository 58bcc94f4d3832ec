// A deck's cards, to read, type, paste and change. The server reads what is pasted, as it reads an upload.

import { api } from "../../api/client.js";
import { Problem } from "../../api/http.js";
import { h } from "../../lib/dom.js";
import { listOf, phrases, sayIfKnown } from "../../lib/language.js";
import { loadStyles } from "../../lib/later.js";
import { button, chips, faultList, iconButton } from "../../ui/controls.js";
import { closeSheet, openSheet } from "../../ui/sheet.js";
import { reworded, textOf, workingCopy } from "./working-copy.js";

/** @import {Deck, DeckCard, DeckPreview} from "carteado/api" */
/** @import {Card} from "./working-copy.js" */
/** @typedef {{target: HTMLInputElement}} Input */

const say = phrases({
  newDeck: "Write a deck",
  name: "The deck's name",
  copyOf: "My {name}",
  kind: "Kind of card",
  type: "Type or paste cards, one a line",
  pasteHelp: "Rows from Excel or Sheets work too, with their headings.",
  add: "Add these",
  addOne: "Add a card",
  none: "No cards of this kind yet.",
  text: "Text of card {n}",
  cardName: "Name of card {n}",
  emoji: "Emoji of card {n}",
  effect: "Effect of card {n}",
  remove: "Remove card {n}",
  more: "Show more",
  ignored: "These columns were not used: {columns}.",
  notMine: "This deck is not yours. Your changes are saved as a copy.",
  save: "Save the deck",
  discard: "Discard my changes",
});

const sayKind = phrases({ item: "Item", story: "Story", perrengue: "Perrengue!" });

const CARDS_A_PAGE = 40;

/**
 * @param {string} game
 * @param {Deck | undefined} deck None for a new one.
 * @param {(saved: Deck) => unknown} done
 * @param {string} [pasted] Text to start with.
 */
export async function editDeck(game, deck, done, pasted) {
  const [{ cards: examples }, file] = await Promise.all([
    api.get(`/v1/decks/builtin?game=${game}`),
    deck ? api.get(`/v1/decks/${deck.id}/export?format=json&game=${game}`) : { name: "", cards: [] },
    loadStyles("/css/later/decks.css"),
  ]);
  const own = deck?.source === "own" ? deck : undefined;
  const name = deck && !own ? say.copyOf({ name: deck.name }) : file.name;
  const copy = workingCopy(deck ? `${deck.id}.${deck.revision}` : game, { name, cards: file.cards });
  const kinds = kindsOf(examples);
  let [kind] = kinds.keys();
  let listed = CARDS_A_PAGE;
  /** @type {{text: string, card?: Card}[]} */
  let faults = [];
  if (pasted) copy.change(({ typed }) => (typed[kind] = [typed[kind], pasted].filter(Boolean).join("\n")));

  /** @param {string} shown */
  function showKind(shown) {
    kind = shown;
    listed = CARDS_A_PAGE;
  }

  /**
   * Shows a refusal where it applies, and lets any other error fly.
   * @param {unknown} error
   * @param {Card[]} [cards] Those that its rows count.
   */
  function refuse(error, cards = []) {
    if (!(error instanceof Problem) || error.errors.length === 0) throw error;
    faults = error.errors.map(({ message = error.message, row = 0 }) => ({ text: message, card: cards[row - 1] }));
    const first = faults.find(({ card }) => card)?.card;
    if (first) [kind, listed] = [first.kind, Infinity];
    setTimeout(() => document.querySelector(".deck-editor .faults")?.scrollIntoView({ block: "center" }), 50);
  }

  /**
   * Returns whether all that was typed for a kind has become cards.
   * @param {string} typedFor
   */
  async function addTyped(typedFor) {
    const text = copy.contents.typed[typedFor];
    if (!text?.trim()) return true;
    try {
      /** @type {DeckPreview} */
      const read = await api.post(`/v1/deck-previews?game=${game}&kind=${typedFor}`, new Blob([text]));
      copy.change((contents) => {
        contents.cards.push(.../** @type {Card[]} */ (read.deck.cards));
        contents.typed[typedFor] = contents.typed[typedFor].replace(text, ""); // They may have typed on.
      });
      faults = read.ignored_columns ? [{ text: say.ignored({ columns: listOf(read.ignored_columns) }) }] : [];
      return true;
    } catch (error) {
      showKind(typedFor);
      refuse(error);
      return false;
    }
  }

  function discard() {
    faults = [];
    copy.discard();
  }

  async function save() {
    for (const typedFor of kinds.keys()) if (!(await addTyped(typedFor))) return;
    const body = { game, name: copy.contents.name, cards: [...copy.contents.cards] };
    /** @type {Deck | undefined} */
    const saved = await (own ? api.put(`/v1/decks/${own.id}`, body) : api.post("/v1/decks", body)).catch((error) => refuse(error, body.cards));
    if (!saved) return;
    copy.discard();
    closeSheet();
    await done(saved);
  }

  /**
   * @param {Card} card
   * @param {number} place In the deck.
   */
  function cardRow(card, place) {
    const n = place + 1;
    const effects = [...(kinds.get(card.kind) ?? [])];
    /** @param {"text" | "name" | "emoji" | "effect"} member */
    const bound = (member) => ({
      name: `card_${member}`,
      "aria-label": say[member === "name" ? "cardName" : member]({ n }),
      value: textOf(card[member]),
      oninput: (/** @type {Input} */ { target }) => copy.change(() => Reflect.set(card, member, reworded(card[member], target.value))),
    });
    return h("li", { key: place },
      h("input.emoji", { ...bound("emoji"), placeholder: "☺" }),
      h("textarea", { ...bound("text"), rows: 1, dir: "auto" }),
      (card.copies ?? 1) > 1 && h("span.tag", {}, `×${card.copies}`),
      iconButton("trash", say.remove({ n }), () => copy.change(({ cards }) => cards.splice(place, 1))),
      (effects.length > 0 || card.name !== undefined) && h("div.extras", {},
        h("input", { ...bound("name"), placeholder: say.cardName({ n }), dir: "auto" }),
        effects.length > 0 && h("select", bound("effect"), effects.map(([value, label]) => h("option", { key: value, value }, label)))),
      faultList("card", faults.filter((fault) => fault.card === card).map(({ text }) => text)));
  }

  /** A card with an effect takes more than a line, so it is filled in where it is listed. */
  function adder() {
    const [effect] = kinds.get(kind)?.keys() ?? [];
    if (effect) return button("add-card", say.addOne(), () => copy.change(({ cards }) => cards.push({ kind, text: "", effect })));
    const oninput = (/** @type {Input} */ { target }) => copy.change(({ typed }) => (typed[kind] = target.value));
    return [
      h("textarea", { key: kind, name: "typed", rows: 4, dir: "auto", "aria-label": say.type(), placeholder: say.type(), value: copy.contents.typed[kind], oninput }),
      h("p.faint", {}, say.pasteHelp()),
      button("add-cards", say.add(), () => addTyped(kind)),
    ];
  }

  /** @param {string} value */
  function kindOption(value) {
    const count = copy.contents.cards.reduce((sum, card) => sum + (card.kind === value ? card.copies ?? 1 : 0), 0);
    return { value, label: `${sayIfKnown(sayKind, value) ?? value} · ${count}` };
  }

  openSheet(deck?.name ?? say.newDeck(), () => {
    const newestFirst = [...copy.contents.cards.entries()].filter(([, card]) => card.kind === kind).reverse();
    const rename = (/** @type {Input} */ { target }) => copy.change((contents) => (contents.name = reworded(contents.name, target.value)));
    return h("div.deck-editor", {},
      deck && !own && h("p.faint", {}, say.notMine()),
      h("input", { name: "deck_name", "aria-label": say.name(), placeholder: say.name(), value: textOf(copy.contents.name), oninput: rename }),
      chips({ label: say.kind(), name: "kind" }, [...kinds.keys()].map(kindOption), kind, showKind),
      adder(),
      faultList("deck", faults.filter(({ card }) => !card).map(({ text }) => text)),
      newestFirst.length > 0
        ? h("ul.deck-cards", {}, newestFirst.slice(0, listed).map(([place, card]) => cardRow(card, place)))
        : h("p.faint.centred", {}, say.none()),
      newestFirst.length > listed && button("more-cards", say.more(), () => (listed += CARDS_A_PAGE), ".quiet"),
      h("div.buttons", {},
        copy.isChanged && button("discard", say.discard(), discard, ".quiet"),
        button("save-deck", say.save(), save, ".primary")));
  });
}

/**
 * A game's kinds of card with their effects' names, as its own deck has them.
 * @param {DeckCard[]} cards
 */
function kindsOf(cards) {
  /** @type {Map<string, Map<string, string>>} */
  const kinds = new Map();
  for (const { kind, effect, name } of cards) {
    const effects = kinds.get(kind) ?? new Map();
    if (effect && !effects.has(effect)) effects.set(effect, name ?? effect);
    kinds.set(kind, effects);
  }
  return kinds;
}
