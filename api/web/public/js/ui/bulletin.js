// The operator's notice to all players. It shows on every screen until it is closed, and again when it changes.

import { config, fetchConfig } from "../api/config.js";
import { h, redraw } from "../lib/dom.js";
import { language, phrases } from "../lib/language.js";
import { stored } from "../lib/storage.js";
import { iconButton } from "./controls.js";

const say = phrases({ close: "Close" });

const REREAD_MS = 2 * 60_000;

const closed = stored("closed-notice", "");

/** The language in which the notice was last asked for. */
let askedIn = "";

async function reread() {
  askedIn = language();
  await fetchConfig();
  if (!config().notice && closed.get()) closed.set(""); // The same words next week are news again.
  redraw();
}

/** Without a network the page goes on with what it read last time. */
const carryOn = () => {};

const rereadIfSeen = () => document.hidden || reread().catch(carryOn);

/** Reads the settings now, and keeps their notice fresh while the page is in view. */
export function followConfig() {
  reread().catch(carryOn);
  setInterval(rereadIfSeen, REREAD_MS);
  document.addEventListener("visibilitychange", rereadIfSeen);
}

export function bulletin() {
  if (askedIn !== language()) void rereadIfSeen();
  const { notice } = config();
  return h("div.bulletin", { role: "status" }, Boolean(notice) && notice !== closed.get() && h("div", {},
    h("p", { dir: "auto" }, notice),
    iconButton("close", say.close(), () => closed.set(notice ?? ""))));
}
