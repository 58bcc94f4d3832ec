// Where the player tells a story or adds to it. The desk follows the state and not `legal`, so that it stays under
// the player's fingers while the table tells what the others did.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { draftOf } from "../drafts.js";
import { legalWith, moveButton } from "../parts.js";
import { wordCard } from "./card.js";
import { pickedStoryCard, storyCardChoice } from "./story-cards.js";

/** @import {Draft} from "../drafts.js" */
/** @import {Table} from "./table.js" */

const say = phrases({
  story: "Your story",
  emojiOnly: "Your story, in emoji only",
  addition: "A few more words",
  tell: "Tell it",
  toldAloud: "I have told it",
  tellMore: "Post and go on",
  add: "Add",
  ready: "Ready",
  readyWarning: "The words in your box have not been sent. The round goes on without them.",
  stuck: "I'm stuck",
  stuckWarning: "Everyone gets to see your story card, and can suggest a story.",
  skip: "Skip",
  skipWarning: "You tell no story this round, so nobody can vote for you.",
  room: ["{n} character left", "{n} characters left"],
  tooLong: ["{n} character too many", "{n} characters too many"],
});

const EMOJI_KEYS = [..."😱😂😭😡🤔🏃💃🙈👉🔥💥💦🚗🏠🐶🎉"];
const ROOM_WORTH_SHOWING = 200;

/** @param {Table} table */
const myStory = ({ state, match }) => state.stories.find(({ seat }) => seat === match.you);

/** @param {Table} table */
const isTelling = (table) => myStory(table)?.status === "telling";

/**
 * The draft on the desk, while the player is asked for words.
 * @param {Table} table
 */
export function storyDraft(table) {
  const adding = table.state.phase === "closing" && myStory(table)?.behind;
  return table.act && (adding || isTelling(table)) ? draftOf(table, "story") : undefined;
}

/**
 * @param {Table} table
 * @param {string} look
 */
export function readyButton(table, look) {
  const warning = Boolean(storyDraft(table)?.words()) && say.readyWarning();
  return moveButton(table, legalWith(table, { type: "ready" })[0], say.ready(), { look, warning });
}

/** @param {Table} table */
export function desk(table) {
  const draft = storyDraft(table);
  return draft && h("section.desk", {}, isTelling(table) ? telling(table, draft) : adding(table, draft));
}

/**
 * @param {Table} table
 * @param {Draft} draft
 */
function telling(table, draft) {
  const card = pickedStoryCard(table);
  const withCard = (/** @type {string} */ type) => legalWith(table, { type }).filter((move) => !move.card || move.card === card?.id);
  const tell = withCard("tell").find(({ more }) => !more);
  const tellMore = withCard("tell").find(({ more }) => more);
  const fits = roomFor(table, draft) >= 0;
  const aloud = table.match.rules.telling === "spoken";
  return [
    storyCardChoice(table, "story_card") || (card && wordCard("story", card)),
    !aloud && paper(table, draft, say.story()),
    h("div.buttons", {}, aloud ? moveButton(table, tell, say.toldAloud(), { look: ".primary" }) : [
      moveButton(table, fits && draft.fill(tell), say.tell(), { look: ".primary" }),
      moveButton(table, fits && draft.fill(tellMore), say.tellMore()),
    ]),
    h("div.buttons.ways-out", {},
      moveButton(table, withCard("show_card")[0], say.stuck(), { look: ".quiet", warning: say.stuckWarning() }),
      moveButton(table, withCard("skip")[0], say.skip(), { look: ".quiet", warning: say.skipWarning() }),
      Boolean(myStory(table)?.parts.length) && readyButton(table, ".quiet")),
  ];
}

/**
 * @param {Table} table
 * @param {Draft} draft
 */
function adding(table, draft) {
  const [add] = legalWith(table, { type: "add" });
  return [
    paper(table, draft, say.addition()),
    h("div.buttons", {}, moveButton(table, roomFor(table, draft) >= 0 && draft.fill(add), say.add(), { look: ".primary" }), readyButton(table, "")),
  ];
}

/**
 * The clock is here too, since a phone's keyboard pushes the top bar out of sight.
 * @param {Table} table
 * @param {Draft} draft
 * @param {string} purpose
 */
function paper(table, draft, purpose) {
  const emojiOnly = table.state.text_rule === "emoji_only";
  const label = emojiOnly ? say.emojiOnly() : purpose;
  const room = roomFor(table, draft);
  const readonly = table.pending?.text !== undefined && table.pending.text === draft.words();
  return [
    h("div.paper", { mounted: (/** @type {Element} */ box) => queueMicrotask(() => box.scrollIntoView({ block: "nearest" })) },
      h("textarea", { name: "story", rows: 4, "aria-label": label, placeholder: label, readonly, ...draft.field }),
      h("span.margin", { "aria-hidden": true }, table.clock)),
    emojiOnly && h("div.emoji-keys", { "data-repeats": true }, EMOJI_KEYS.map((emoji) => h("button", { onclick: () => draft.append(emoji) }, emoji))),
    room < ROOM_WORTH_SHOWING && h("small.room", { class: { over: room < 0 } }, room < 0 ? say.tooLong({ n: -room }) : say.room({ n: room })),
  ];
}

/**
 * Counts characters as people do.
 * @param {Table} table
 * @param {Draft} draft
 */
function roomFor({ state }, draft) {
  const characters = Intl.Segmenter ? new Intl.Segmenter().segment(draft.words()) : draft.words();
  return (state.text_room ?? Infinity) - [...characters].length;
}
