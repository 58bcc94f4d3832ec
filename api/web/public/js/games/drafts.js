// Words are stored at every key, until the server has taken them or the player throws them away.

import { answered } from "../api/outbox.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { storedTexts } from "../lib/storage.js";
import { button } from "../ui/controls.js";
import { confirmFirst } from "../ui/sheet.js";

/** @import {Command} from "carteado/api" */
/** @import {Table} from "./index.js" */
/** @typedef {ReturnType<typeof draftOf>} Draft */

const say = phrases({
  unsent: "Words that you did not get to send",
  use: "Use them now",
  discard: "Throw away",
  discardWarning: "These words are kept nowhere else.",
});

const drafts = storedTexts("drafts", 50);

answered.listen(({ matchId, command, error }) => {
  if (error) return;
  for (const [key, text] of drafts.entries()) if (key.startsWith(matchId) && text.trim() === command.text) drafts.set(key, "");
});

/**
 * @param {Table<any>} table
 * @param {string} purpose
 */
export function draftOf(table, purpose) {
  const key = `${table.match.id} ${table.state.round} ${purpose}`;
  const words = () => drafts.get(key).trim();
  return {
    key,
    words,
    /** The props of a field that edits the draft. */
    field: { value: drafts.get(key), oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => drafts.set(key, target.value) },
    /** @param {string} more */
    append: (more) => drafts.set(key, drafts.get(key) + more),
    /**
     * Returns a command with these words, or nothing while it needs some and there are none.
     * @param {Command | undefined} command
     */
    fill: (command) => command && (command.text !== "" || words() !== "") && { ...command, text: words() || undefined },
  };
}

/**
 * The drafts whose field has gone: at a deadline, by a card, or with the round.
 * @param {Table<any>} table
 * @param {Draft[]} inUse
 * @param {Draft} [story] The one that they can be moved into.
 */
export function leftovers({ match, pending }, inUse, story) {
  const isLeft = (/** @type {string[]} */ [key, text]) =>
    key.startsWith(match.id) && text.trim() && text.trim() !== pending?.text && !inUse.some((draft) => draft.key === key);
  const left = drafts.entries().filter(isLeft);
  return left.length > 0 && h("section.story.unsent", {},
    h("h2", {}, say.unsent()),
    left.map(([key, text]) => {
      const discard = () => drafts.set(key, "");
      const use = () => {
        story?.append(story.words() ? ` ${text}` : text);
        discard();
      };
      return h("div", { key },
        h("p.words", { dir: "auto" }, text),
        h("div.buttons", {},
          button("discard", say.discard(), () => confirmFirst(say.discard(), say.discardWarning(), discard), ".quiet"),
          story && button("reuse", say.use(), use)));
    }));
}
