// Where the player tells a story or adds to it. The desk follows the state and not `legal`, so that it stays under
// the player's fingers while the table tells what the others did.

import { h } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { takeOf } from "../../recordings/takes.js";
import { draftOf } from "../drafts.js";
import { legalWith, moveButton } from "../parts.js";
import { wordCard } from "./card.js";
import { boothOf } from "./recorded.js";
import { pickedStoryCard, storyCardChoice } from "./story-cards.js";

/** @import {Command} from "carteado/api" */
/** @import {Draft} from "../drafts.js" */
/** @import {Table} from "./table.js" */

const say = phrases({
  story: "Your story",
  emojiOnly: "Your story, in emoji only",
  typeInstead: "Or type it here",
  caption: "A caption, if you like",
  emojiCaption: "A caption in emoji, if you like",
  sendTake: "Send the recording",
  takeWarning: "Your recording has not been sent. The round goes on without it.",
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
  const draft = storyDraft(table);
  const warning = draft?.words() ? say.readyWarning() : Boolean(draft && hasTake(table)) && say.takeWarning();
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
  const aloud = table.match.rules.telling === "spoken" && !hasTake(table);
  return [
    storyCardChoice(table, "story_card") || (card && wordCard("story", card)),
    boothOf(table)?.view(table),
    !boothOf(table)?.isRecording() && [
      !aloud && paper(table, draft, say.story()),
      h("div.buttons", {}, aloud ? moveButton(table, tell, say.toldAloud(), { look: ".primary" }) : [
        sendButton(table, draft, tell, hasTake(table) ? say.sendTake() : say.tell(), ".primary"),
        sendButton(table, draft, tellMore, say.tellMore()),
      ]),
    ],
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
    boothOf(table)?.view(table),
    !boothOf(table)?.isRecording() && [
      paper(table, draft, say.addition()),
      h("div.buttons", {}, sendButton(table, draft, add, say.add(), ".primary"), readyButton(table, "")),
    ],
  ];
}

/** @param {Table} table */
const hasTake = (table) => Boolean(boothOf(table) && takeOf(table.match.id));

/**
 * Posts a command with what is on the desk: the typed words, or a take with those as its caption.
 * @param {Table} table
 * @param {Draft} draft
 * @param {Command | undefined} command
 * @param {string} label
 * @param {string} [look]
 */
function sendButton(table, draft, command, label, look) {
  const booth = boothOf(table);
  const possible = roomFor(table, draft) >= 0 && !booth?.isBusy() && !table.pending?.recording;
  if (!hasTake(table)) return moveButton(table, possible && draft.fill(command), label, { look });
  const captioned = command && { ...command, text: draft.words() || undefined };
  return moveButton({ ...table, act: booth?.send }, possible && captioned, label, { look });
}

/**
 * The clock is here too, since a phone's keyboard pushes the top bar out of sight.
 * @param {Table} table
 * @param {Draft} draft
 * @param {string} purpose
 */
function paper(table, draft, purpose) {
  const emojiOnly = table.state.text_rule === "emoji_only";
  const typing = emojiOnly ? say.emojiOnly() : purpose;
  const label = hasTake(table) ? (emojiOnly ? say.emojiCaption : say.caption)() : typing;
  const beside = Boolean(boothOf(table));
  const placeholder = beside && label === purpose ? say.typeInstead() : label;
  const room = roomFor(table, draft);
  const readonly = boothOf(table)?.isBusy() || (table.pending?.text !== undefined && table.pending.text === draft.words());
  return [
    h("div.paper", { class: { beside }, mounted: (/** @type {Element} */ box) => queueMicrotask(() => box.scrollIntoView({ block: "nearest" })) },
      h("textarea", { name: "story", rows: 4, "aria-label": label, placeholder, readonly, ...draft.field }),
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
