// A round's stories, with the votes to cast and those that were cast.

import { playerId } from "../../api/session.js";
import { h } from "../../lib/dom.js";
import { listOf, phrases, sayIfKnown } from "../../lib/language.js";
import { recordingPlayer } from "../../recordings/player.js";
import { reporting } from "../../safety/reports.js";
import { iconButton } from "../../ui/controls.js";
import { avatar, nameOf } from "../../ui/people.js";
import { draftOf } from "../drafts.js";
import { legalWith, moveButton } from "../parts.js";
import { catAvatar } from "./card.js";
import { hearing } from "./recorded.js";

/** @import {PerrengueState} from "carteado/api" */
/** @import {Table} from "./table.js" */
/** @typedef {Pick<PerrengueState, "round" | "stories" | "cat_story" | "ballots">} Round */
/** @typedef {Round["stories"][number]} Story */

const say = phrases({
  cat: "The Cat",
  withheld: "These words are not shown.",
  aloud: "Told aloud.",
  storyOf: "The story of {name}",
  voteBest: "Best story",
  voteDullest: "Dullest",
  best: "Voted best by {names}",
  dullest: "Voted dullest by {names}",
  final: "You vote for the story of {name}. A vote cannot be changed.",
  finalForCat: "You vote for the Cat's story. A vote cannot be changed.",
  suggestion: "Suggest a story",
  suggest: "Suggest",
});

const sayStatus = phrases({
  telling: "is telling…",
  stuck: "is stuck",
  skipped: "skipped",
  timedOut: "ran out of time",
});

const NEWS_OF_A_STORY = ["told", "added", "card_shown"];

export const catName = say.cat;

/**
 * @param {Table} table
 * @param {Round} round
 */
export function stories(table, round) {
  const mine = (/** @type {Story} */ story) => story.seat === table.match.you;
  const atMyDesk = (/** @type {Story} */ story) => table.act && mine(story) && story.status === "telling";
  const hasWords = (/** @type {Story} */ story) => story.parts.length > 0 || story.earlier_parts || story.suggestions;
  const shown = round.stories.filter((story) => hasWords(story) || (story.status !== "waiting" && !atMyDesk(story)));
  shown.sort((a, b) => rankOf(table, round, b) - rankOf(table, round, a));
  const current = round === table.state;
  return h("div.stories", { key: round.round, class: { current } },
    current && hearing(table),
    shown.map((story) => told(table, round, story)),
    round.cat_story && h("article.story", { key: "cat" },
      h("header", {}, catAvatar(), h("span.name", {}, say.cat())),
      h("p.prompt", {}, round.cat_story.text),
      votes(table, round, undefined)));
}

/**
 * First comes the newest story while they are told, and the best one afterwards. In a vote mine is last, as it cannot be picked.
 * @param {Table} table
 * @param {Round} round
 * @param {Story} story
 */
function rankOf({ state, match, events }, round, { seat }) {
  if (round !== state) return round.ballots.filter((ballot) => ballot.seat === seat && ballot.kind === "best").length;
  if (state.phase === "voting") return seat === match.you ? 0 : 1;
  return events.filter((event) => event.seat === seat && NEWS_OF_A_STORY.includes(event.type)).at(-1)?.version ?? 0;
}

/**
 * @param {Table} table
 * @param {Round} round
 * @param {Story} story
 */
function told(table, round, story) {
  const { seats } = table.match;
  const status = sayIfKnown(sayStatus, story.timed_out ? "timedOut" : story.stuck ? "stuck" : story.status);
  return h("article.story", { key: story.seat, class: { mine: story.seat === table.match.you } },
    h("header", {}, avatar(seats[story.seat]), nameOf(seats[story.seat]), status && h("em", {}, status), flag(table, story)),
    story.card && h("p.prompt", {}, story.card.text),
    story.earlier_parts?.map((part) => partOf(part, seats[story.seat].display_name, true)),
    story.parts.map((part) => partOf(part, seats[story.seat].display_name, false)),
    story.status === "told" && story.parts.length === 0 && h("p.words", {}, h("em", {}, say.aloud())),
    story.suggestions?.map((idea) => h("p.suggestion", {}, "💡 ", nameOf(seats[idea.seat]), ": ", wordsOf(idea))),
    round === table.state && suggestionBox(table, story.seat),
    story.status === "told" && votes(table, round, story.seat));
}

/**
 * @param {Story["parts"][number]} part
 * @param {string} name Its teller's.
 * @param {boolean} earlier It is of the telling before this one.
 */
function partOf(part, name, earlier) {
  const { recording, added } = part;
  const words = h("p.words", { dir: "auto", class: { added, earlier } }, wordsOf(part));
  if (!recording) return words;
  return h(earlier ? "div.told-before" : "div.told", {}, recordingPlayer(recording, say.storyOf({ name })), recording.captioned && words);
}

/**
 * @param {Table} table
 * @param {Story} story
 */
function flag({ match, scene }, { seat, parts }) {
  const teller = match.seats[seat];
  const reportable = !teller.bot && teller.player_id !== (playerId() ?? "") && parts.some(({ text }) => text);
  return scene && reportable && iconButton("flag", ...reporting({ kind: "story", seat, ...scene }, teller));
}

/** @param {{text?: string, withheld?: boolean}} words */
export const wordsOf = ({ text, withheld }) => (withheld ? h("em", {}, say.withheld()) : text);

/**
 * @param {Table} table
 * @param {number} seat
 */
function suggestionBox(table, seat) {
  const [suggest] = legalWith(table, { type: "suggest", seat });
  const draft = draftOf(table, `suggestion ${seat}`);
  const onsubmit = () => draft.words() && table.act?.({ ...suggest, text: draft.words() });
  return suggest && h("form.text-form", { onsubmit },
    h("input", { name: "suggestion", "aria-label": say.suggestion(), placeholder: say.suggestion(), ...draft.field }),
    h("button.button", { "data-do": "suggest", "aria-disabled": !draft.words() }, say.suggest()));
}

/**
 * @param {Table} table
 * @param {Round} round
 * @param {number | undefined} seat The teller's. The Cat has none.
 */
function votes(table, round, seat) {
  const toCast = round === table.state ? legalWith(table, { type: "vote", seat }) : [];
  // Only one's own are known in mid vote, and a vote that the match's end cut off counts for nothing.
  const ballots = round === table.state && table.state.phase === "over" ? [] : round.ballots;
  const cast = /** @type {const} */ (["best", "dullest"]).map((kind) => {
    const voters = ballots.filter((ballot) => ballot.seat === seat && ballot.kind === kind);
    const names = listOf(voters.map(({ voter }) => table.match.seats[voter].display_name));
    return names && h("p.ballots", {}, (kind === "best" ? "⭐" : "🥱").repeat(voters.length), " ", say[kind]({ names }));
  });
  const warning = seat === undefined ? say.finalForCat() : say.final({ name: table.match.seats[seat].display_name });
  const votable = round === table.state && table.act && table.state.phase === "voting" && seat !== table.match.you;
  const offered = (/** @type {string} */ kind) => toCast.find((vote) => vote.kind === kind);
  return [cast, votable && table.match.waiting_for.some((awaited) => awaited === table.match.you) && h("div.buttons", {},
    table.state.voted_dullest && moveButton(table, offered("dullest"), `🥱 ${say.voteDullest()}`, { warning }),
    moveButton(table, offered("best"), `★ ${say.voteBest()}`, { look: ".primary", warning }))];
}
