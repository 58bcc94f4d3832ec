// Passing messages: toasts for everyone, and announcements for screen readers.

import { isRefusal } from "../api/http.js";
import { isBanned, signedOut } from "../api/session.js";
import { h, redraw } from "../lib/dom.js";
import { explain } from "./refusals.js";

const TOAST_MS = 6000;
const ANNOUNCEMENTS_KEPT = 10;

/** @type {{id: number, text: string} | undefined} */
let shown;
/** @type {{id: number, text: string}[]} */
let announcements = [];
let count = 0;

signedOut.listen(() => (announcements = [])); // They name the cards that the player drew.

/** @param {string} text */
export function toast(text) {
  const id = ++count;
  shown = { id, text };
  redraw();
  setTimeout(() => {
    if (shown?.id === id) shown = undefined;
    redraw();
  }, TOAST_MS);
}

/** @param {unknown} error */
export function complain(error) {
  const hasOwnScreen = isBanned() && isRefusal(error, "banned");
  if (!hasOwnScreen) toast(explain(error));
}

/** @param {string} text */
export function announce(text) {
  announcements = [...announcements, { id: ++count, text }].slice(-ANNOUNCEMENTS_KEPT);
  redraw();
}

export const toasts = () => h("div.toasts", { role: "alert" }, shown && h("p.toast", { key: shown.id }, shown.text));

export const notices = () => [
  toasts(),
  h("div.spoken", { role: "log" }, announcements.map(({ id, text }) => h("p", { key: id }, text))),
];
