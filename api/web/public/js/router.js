// Shows the screen that the address names, and follows links without a page load.

import { redraw } from "./lib/dom.js";

/** @import {View} from "./lib/dom.js" */

/**
 * @typedef {object} Screen
 * @property {() => string} title
 * @property {() => View} view
 * @property {() => View} [tools] Buttons for the top bar.
 * @property {() => string | undefined} [felt] The game whose table fills the screen, if one does.
 */
/**
 * @typedef {object} Route
 * @property {string} path Such as "/match/:id".
 * @property {(params: Record<string, string>, signal: AbortSignal) => Screen} open The signal tells when it closes.
 * @property {{icon: string, label: () => string, count?: () => number}} [menu] Its entry in the menu, and what waits there.
 */

/** @type {Route[]} */
let routes = [];
let visit = new AbortController();

/** @type {Screen} */
let screen;

export const currentScreen = () => screen;

/** @param {Route[]} table The first one stands in for unknown addresses. */
export function startRouter(table) {
  routes = table;
  addEventListener("popstate", reopen);
  addEventListener("click", followLink);
  reopen();
}

/**
 * @param {string} address
 * @param {{replace?: boolean}} [options] With `replace`, going back skips the present screen.
 */
export function navigate(address, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](history.state, "", address); // The console keeps its key by it.
  reopen();
  scrollTo(0, 0);
  document.querySelector("h1")?.focus();
}

/** Opens the address's screen afresh. */
export function reopen() {
  const { pathname, search, hash } = location;
  if (/.\/$/.test(pathname)) history.replaceState(history.state, "", pathname.slice(0, -1) + search + hash); // As chat apps may add one.
  visit.abort();
  visit = new AbortController();
  const route = routes.find((route) => paramsOf(route)) ?? routes[0];
  screen = route.open(paramsOf(route) ?? {}, visit.signal);
  redraw();
}

/** A signal for the moment that the present screen closes. */
export const screenClosed = () => visit.signal;

/**
 * Returns the address's parameters, still percent-encoded and so ready for a path of the API.
 * @param {Route} route
 */
function paramsOf(route) {
  const found = location.pathname.match(`^${route.path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`);
  return found && { ...found.groups };
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const plainClick = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (link && plainClick && link.origin === location.origin && !link.target && !link.download) {
    event.preventDefault();
    navigate(link.href);
  }
}
