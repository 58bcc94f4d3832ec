// Recorded stories on the table. The booth that makes them is fetched only for a match that allows them.

import { hasFeature } from "../../api/config.js";
import { h, redraw } from "../../lib/dom.js";
import { phrases } from "../../lib/language.js";
import { loadStyles } from "../../lib/later.js";
import { isPlaying, playInTurn, playsInTurn, stopPlaying } from "../../recordings/player.js";
import { takeOf } from "../../recordings/takes.js";
import { icon } from "../../ui/controls.js";

/** @import {Table} from "./table.js" */

const say = phrases({
  playAll: "Play the stories in turn",
  stop: "Stop playing",
});

/** @type {typeof import("../../later/recording/booth.js") | undefined} */
let booths;
/** @type {Promise<void> | undefined} */
let fetching;

async function fetchBooths() {
  [booths] = await Promise.all([import("../../later/recording/booth.js"), loadStyles("/css/later/booth.css")]);
  redraw();
}

/** @param {Table} table */
function loadedBooth({ match }) {
  fetching ??= fetchBooths().catch(() => addEventListener("online", () => (fetching = undefined), { once: true }));
  return booths?.boothOf(match.id);
}

/**
 * The booth, while a story may be recorded. Typing needs nothing of it.
 * @param {Table} table
 */
export const boothOf = (table) => (table.state.recording_rule && hasFeature("recordings") ? loadedBooth(table) : undefined);

/**
 * The take that waits for a desk with a booth.
 * @param {Table} table
 */
export function leftoverTake(table) {
  const take = takeOf(table.match.id);
  return take && !(take.id && table.pending?.recording === take.id) && loadedBooth(table)?.leftover(take);
}

/** The votes whose stories have begun to play by themselves. */
const begun = new Set();

/**
 * In a vote, the others' recordings play one after another: by themselves at first, if the browser allows that.
 * @param {Table} table
 */
export function hearing({ match, state, replay }) {
  const recorded = state.stories.some(({ seat, parts }) => seat !== match.you && parts.some(({ recording }) => recording));
  if (state.phase !== "voting" || !recorded) return undefined;
  const vote = `${match.id} ${state.round} ${state.retelling}`;
  const play = () => playInTurn(document.querySelectorAll(".stories.current .story:not(.mine) > .told .recording"));
  const undecided = match.you === undefined || match.waiting_for.includes(match.you);
  const mounted = () => {
    if (!replay && undecided && !begun.has(vote) && !document.hidden && !isPlaying()) queueMicrotask(play);
    begun.add(vote);
  };
  return h("div.buttons", { key: vote, mounted },
    h("button.button", { type: "button", "data-do": "play-in-turn", onclick: playsInTurn() ? stopPlaying : play },
      icon(playsInTurn() ? "pause" : "play"), playsInTurn() ? say.stop() : say.playAll()));
}
