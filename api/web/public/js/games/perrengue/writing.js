// Writing: a story, a few more words, or a suggestion. A draft is stored at every key, until the server has taken it.

import { answered } from "../../api/outbox.js";
import { signedOut } from "../../api/session.js";
import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { storedTexts } from "../../lib/storage.js";
import { legalWith, moveButton } from "../parts.js";
import { wordCard } from "./card.js";

/** @import {Command} from "carteado/api" */
/** @import {Table} from "./table.js" */

const say = phrases({
  story: "Your story",
  emojiOnly: "Your story, in emoji only",
  addition: "A few more words",
  storyCards: "Your story cards",
  tell: "Tell it",
  toldAloud: "I have told it",
  tellMore: "Post and go on",
  add: "Add",
  stuck: "I'm stuck",
  skip: "Skip",
  room: ["{n} character left", "{n} characters left"],
});

const EMOJI_KEYS = [..."😱😂😭😡🤔🏃💃🙈👉🔥💥💦🚗🏠🐶🎉"];
const ROOM_WORTH_SHOWING = 200;

const drafts = storedTexts("drafts", 50);

/** The story card that the player tapped, where they hold several. */
let pickedCard = "";

signedOut.listen(drafts.clear);
answered.listen(({ matchId, command, error }) => {
  if (error) return;
  for (const [key, text] of drafts.entries()) if (key.startsWith(matchId) && text.trim() === command.text) drafts.set(key, "");
});

/**
 * @param {Table} table
 * @param {string} purpose
 */
export function draftOf(table, purpose) {
  const key = `${table.match.id} ${table.state.round} ${purpose}`;
  const text = drafts.get(key);
  return {
    /** The props of a field that edits the draft. */
    field: { value: text, oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => drafts.set(key, target.value) },
    words: () => drafts.get(key).trim(),
    /** @param {string} more */
    append: (more) => drafts.set(key, drafts.get(key) + more),
  };
}

/**
 * A button that posts a command with a draft's words, and waits for some if the command needs them.
 * @param {Table} table
 * @param {Command | undefined} command
 * @param {ReturnType<typeof draftOf>} draft
 * @param {string} label
 * @param {string} [look]
 */
export function wordsButton(table, command, draft, label, look = "") {
  return command && h(`button.button${look}`, {
    "data-move": command.more ? "tell_more" : command.type,
    disabled: command.text === "" && !draft.words(),
    onclick: () => table.act?.({ ...command, text: draft.words() || undefined }),
  }, label);
}

/**
 * Where the player tells a story or adds to it.
 * @param {Table} table
 */
export function desk(table) {
  const tells = legalWith(table, { type: "tell" });
  const [add] = legalWith(table, { type: "add" });
  const [skip] = legalWith(table, { type: "skip" });
  if (tells.length === 0 && !add && !skip) return undefined;

  const card = (tells.find((tell) => tell.card === pickedCard) ?? tells[0])?.card;
  const [tell] = legalWith(table, { type: "tell", card, more: undefined });
  const [tellMore] = legalWith(table, { type: "tell", card, more: true });
  const aloud = tell !== undefined && tell.text === undefined;
  const draft = draftOf(table, "story");

  return h("section.desk", {},
    !add && storyCards(table, card),
    !aloud && paper(table, draft, add ? say.addition() : say.story()),
    h("div.buttons", {},
      aloud ? moveButton(table, tell, say.toldAloud(), ".primary") : wordsButton(table, tell, draft, say.tell(), ".primary"),
      wordsButton(table, add, draft, say.add(), ".primary"),
      !aloud && wordsButton(table, tellMore, draft, say.tellMore())),
    h("div.buttons", {},
      moveButton(table, legalWith(table, { type: "show_card", card })[0], say.stuck(), ".quiet"),
      moveButton(table, skip, say.skip(), ".quiet")));
}

/**
 * @param {Table} table
 * @param {string | undefined} picked
 */
function storyCards(table, picked) {
  const { stories, story_cards } = table.state;
  const choices = story_cards.filter(({ id }) => legalWith(table, { type: "tell", card: id }).length > 0);
  if (choices.length < 2) {
    const card = choices[0] ?? stories.find(({ seat }) => seat === table.match.you)?.card ?? story_cards[0];
    return card && wordCard("story", card);
  }
  return h("div.story-choices", { role: "radiogroup", "aria-label": say.storyCards() },
    choices.map((card) => h("label", { key: card.id },
      h("input.spoken", { type: "radio", name: "story_card", checked: card.id === picked, onchange: () => (pickedCard = card.id) }),
      wordCard("story", card))));
}

/**
 * @param {Table} table
 * @param {ReturnType<typeof draftOf>} draft
 * @param {string} purpose
 */
function paper({ state, pending }, draft, purpose) {
  const emojiOnly = state.text_rule === "emoji_only";
  const label = emojiOnly ? say.emojiOnly() : purpose;
  const room = (state.text_room ?? Infinity) - length(draft.words());
  return [
    h("textarea", { name: "story", rows: 4, "aria-label": label, placeholder: label, readonly: pending !== undefined, ...draft.field }),
    emojiOnly && h("div.emoji-keys", {}, EMOJI_KEYS.map((emoji) => h("button", { onclick: () => draft.append(emoji) }, emoji))),
    room < ROOM_WORTH_SHOWING && h("small.room", { class: { over: room < 0 } }, say.room({ n: room })),
  ];
}

/**
 * Counts characters as people do.
 * @param {string} text
 */
const length = (text) => [...(Intl.Segmenter ? new Intl.Segmenter().segment(text) : text)].length;
