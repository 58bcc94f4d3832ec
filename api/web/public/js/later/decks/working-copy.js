// A deck while it is edited. It is the deck's JSON file, so whatever the editor does not show is saved as it was.

import { language } from "../../lib/language.js";
import { stored } from "../../lib/storage.js";

/** @import {DeckFileCard} from "carteado/api" */
/** @typedef {string | Record<string, string> | undefined} Words A text, or one for each of some languages. */
/** @typedef {Omit<DeckFileCard, "text" | "name"> & {text: Words, name?: Words}} Card */
/** @typedef {{name: Words, cards: Card[], typed: Record<string, string>}} Contents */

/**
 * The language that a reader gets these words in.
 * @param {Record<string, string>} words
 */
function shownLanguage(words) {
  const tags = Object.keys(words);
  const [base] = language().split("-");
  return [language(), tags.find((tag) => tag.split("-")[0] === base), "en"].find((tag) => tag && tag in words) ?? tags[0];
}

/** @param {Words} words */
export const textOf = (words) => (typeof words === "object" ? words[shownLanguage(words)] : words) ?? "";

/**
 * Changes the words in the language on show, and keeps the others.
 * @param {Words} words
 * @param {string} text
 */
export const reworded = (words, text) => (typeof words === "object" ? { ...words, [shownLanguage(words)]: text } : text);

/**
 * What is changed and not saved outlasts the sheet and a reload.
 * @param {string} key Names the deck and its revision.
 * @param {Pick<Contents, "name" | "cards">} saved
 */
export function workingCopy(key, saved) {
  const unsaved = stored(`deck-draft.${key}`, /** @type {Contents | undefined} */ (undefined));
  const fresh = () => structuredClone({ ...saved, typed: {} });
  const restored = unsaved.get();
  const copy = {
    /** @type {Contents} */
    contents: restored ?? fresh(),
    isChanged: restored !== undefined,

    /** @param {(contents: Contents) => unknown} edit */
    change(edit) {
      edit(copy.contents);
      copy.isChanged = true;
      unsaved.set(copy.contents);
    },

    discard() {
      unsaved.clear();
      copy.contents = fresh();
      copy.isChanged = false;
    },
  };
  return copy;
}
