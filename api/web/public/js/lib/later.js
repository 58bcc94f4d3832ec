// What lies in a folder named "later" is no part of the first load. It is fetched when it is first needed.

import { Loading } from "../ui/loading.js";

/** @import {Route, Screen} from "../router.js" */

/**
 * Adds a style sheet to the page, once.
 * @param {string} href
 * @returns {Promise<unknown>}
 */
export function loadStyles(href) {
  if (document.querySelector(`link[href="${href}"]`)) return Promise.resolve();
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

/**
 * A route whose screen comes later, such as `later(async () => (await import("./later/chess.js")).chess)`.
 * @param {() => Promise<Route["open"]>} load
 * @returns {Route["open"]}
 */
export const later = (load) => (params, signal) => {
  /** @type {Loading<Screen | undefined>} */
  const screen = new Loading(async () => {
    const open = await load();
    return signal.aborted ? undefined : open(params, signal);
  });
  return {
    title: () => screen.value?.title() ?? "…",
    tools: () => screen.value?.tools?.(),
    felt: () => screen.value?.felt?.(),
    view: () => screen.show((loaded) => loaded?.view()),
  };
};
