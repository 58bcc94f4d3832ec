// A dialog that slides over the screen. The browser's own <dialog> keeps the focus inside and closes on Escape.

import { h, redraw } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { screenClosed } from "../router.js";
import { iconButton } from "./controls.js";
import { toasts } from "./notices.js";

/** @import {View} from "../lib/dom.js" */

const say = phrases({
  close: "Close",
  keep: "Never mind",
});

/** @type {{id: number, title: string, view: () => View, closed?: () => void} | undefined} */
let open;
let count = 0;

/**
 * @param {string} title
 * @param {() => View} view
 * @param {() => void} [closed] Called when it goes, however that comes about.
 */
export function openSheet(title, view, closed) {
  open?.closed?.();
  open = { id: ++count, title, view, closed };
  screenClosed().addEventListener("abort", closeSheet);
  redraw();
}

export function closeSheet() {
  open?.closed?.();
  open = undefined;
  document.querySelector("dialog")?.close(); // Unlike removing it, this gives the focus back.
  redraw();
}

/**
 * Asks before something that cannot be undone.
 * @param {string} action
 * @param {string} warning
 * @param {() => unknown} proceed
 * @param {string} [look] The classes of the button that proceeds.
 */
export function confirmFirst(action, warning, proceed, look = ".danger") {
  const onclick = () => {
    closeSheet();
    return proceed();
  };
  openSheet(action, () => question(action, warning, onclick, look));
}

/**
 * Is `confirmFirst` for work that is under way, and must also learn of a no.
 * @param {string} action
 * @param {string} warning
 * @returns {Promise<boolean>}
 */
export function isConfirmed(action, warning) {
  return new Promise((resolve) => {
    const onclick = () => {
      resolve(true);
      closeSheet();
    };
    openSheet(action, () => question(action, warning, onclick, ".danger"), () => resolve(false));
  });
}

/**
 * @param {string} action
 * @param {string} warning
 * @param {() => unknown} onclick
 * @param {string} look
 */
const question = (action, warning, onclick, look) => [
  h("p", {}, warning),
  h("div.buttons", {},
    h("button.button", { onclick: closeSheet }, say.keep()),
    h(`button.button${look}`, { "data-do": "confirm", onclick }, action)),
];

export function sheet() {
  if (!open) return undefined;
  const { id, title, view } = open;
  const props = {
    key: id,
    "aria-label": title,
    mounted: (/** @type {HTMLDialogElement} */ dialog) => {
      dialog.showModal();
      dialog.scrollTop = 0; // Focusing a long body has scrolled past the title.
    },
    onclose: () => open?.id === id && closeSheet(),
    onclick: (/** @type {Event} */ event) => event.target instanceof HTMLDialogElement && closeSheet(), // The backdrop.
  };
  return h("dialog.sheet", props,
    h("header", {}, h("h2", {}, title), iconButton("close", say.close(), closeSheet)),
    h("div.sheet-body", { tabindex: -1, autofocus: true }, view()),
    toasts()); // A dialog covers the page's own.
}
