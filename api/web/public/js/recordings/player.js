// Plays voice notes and videos, one at a time. The controls are our own, since a browser's own recording states no
// length for the built-in ones to show.

import { h, redraw } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { Topic } from "../lib/topic.js";
import { iconButton } from "../ui/controls.js";

/** @import {Recording} from "carteado/api" */
/** @typedef {{target: HTMLMediaElement}} MediaEvent */

const say = phrases({
  play: "Play: {what}",
  pause: "Pause: {what}",
  position: "Position: {what}",
  failed: "This recording cannot be played right now.",
});

/**
 * Published when a recording does not load, as when its link has expired. A screen reads its match again, and then
 * calls what it was given.
 * @type {Topic<() => void>}
 */
export const recordingFailed = new Topic();

/** @type {HTMLMediaElement | undefined} */
let current;
/** @type {HTMLMediaElement[] | undefined} Those still to come, while several play in turn. */
let queue;

export const isPlaying = () => current !== undefined && current.isConnected && !current.paused && !current.error;
export const playsInTurn = () => queue !== undefined && current?.isConnected === true;

/** @param {number} seconds */
export const clockTime = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/**
 * @param {Recording} recording
 * @param {string} what Names it for a screen reader.
 */
export function recordingPlayer({ kind, seconds, url }, what) {
  // The page may be open at another of the server's addresses than the one in the link.
  const address = url.replace(/^https?:\/\/[^/]+/, "");
  const [id] = address.split("?");
  const mine = current?.isConnected && current.dataset.id === id ? current : undefined;
  const playing = mine !== undefined && isPlaying();
  const position = mine && !mine.ended ? Math.min(mine.currentTime, seconds) : 0;
  const onclick = (/** @type {{target: Element}} */ { target }) => toggle(mediaBeside(target));
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => seek(mediaBeside(target), target.valueAsNumber);
  const media = {
    "data-id": id, "data-address": address, preload: "metadata", playsinline: true,
    onplay: redraw, onpause: redraw, ontimeupdate: redraw, onended: playNext, onerror: recover,
  };
  return h("div.recording", { key: id, class: { playing }, "data-repeats": true },
    kind === "video" ? h("video", { ...media, "aria-label": what, onclick, mounted: load }) : h("audio", media),
    h("div.transport", {},
      iconButton(playing ? "pause" : "play", (playing ? say.pause : say.play)({ what }), () => {}, { onclick, "data-do": "listen" }),
      h("input", { type: "range", "aria-label": say.position({ what }), "aria-valuetext": clockTime(position), max: seconds, step: "any", value: position, oninput }),
      h("span.length", {}, clockTime(position || seconds))),
    mine?.error && h("small.unplayable", { role: "alert" }, say.failed()));
}

/** @param {Element} control */
const mediaBeside = (control) => /** @type {HTMLMediaElement} */ (control.closest(".recording")?.firstElementChild);

/**
 * A link is renewed every hour. The element takes the new one only when it must, or the sound would break off.
 * @param {HTMLMediaElement} media
 */
function load(media) {
  if (!media.src || media.error) media.src = media.dataset.address ?? "";
}

/** @param {HTMLMediaElement} media */
function select(media) {
  if (current !== media) {
    current?.pause();
    if (media.currentTime > 0) media.currentTime = 0;
  }
  current = media;
  load(media);
}

/** @param {HTMLMediaElement} media */
function play(media) {
  select(media);
  media.play().catch((/** @type {Error} */ { name }) => {
    if (name === "NotAllowedError") queue = undefined; // The browser wants a tap first.
    redraw();
  });
}

/** @param {HTMLMediaElement} media */
function toggle(media) {
  const wasPlaying = current === media && isPlaying();
  stopPlaying();
  if (!wasPlaying) play(media);
}

/**
 * @param {HTMLMediaElement} media
 * @param {number} seconds
 */
function seek(media, seconds) {
  if (current !== media) queue = undefined;
  select(media);
  media.currentTime = seconds;
}

export function stopPlaying() {
  queue = undefined;
  current?.pause();
}

/** @param {Iterable<Element>} players Their elements, in order. */
export function playInTurn(players) {
  queue = [...players].map(mediaBeside);
  for (const media of queue) {
    load(media);
    media.load(); // Within a tap, this is what lets Safari play each of them later without another.
  }
  playNext();
}

function playNext() {
  queue = queue?.filter((media) => media.isConnected);
  const next = queue?.shift();
  if (!next) return void (queue = undefined);
  next.closest(".recording")?.scrollIntoView({ block: "nearest" });
  play(next);
}

/** @param {MediaEvent} event */
function recover({ target: media }) {
  if (media !== current) return;
  const goOn = () => {
    if (media !== current) return;
    if (media.dataset.address === media.getAttribute("src")) playNext();
    else play(media);
  };
  recordingFailed.publish(() => {
    redraw();
    setTimeout(goOn); // after that redraw, which brings the new link
  });
}
