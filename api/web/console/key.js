// Where the operator's key is kept. The players' page may share our origin, and so every storage that a browser has.
// So the key is split in two random-looking halves. One is in the tab's storage, where signing out destroys it. The
// other is in the console's own entries of the tab's history, which no other page can read.

import { fromHex, randomToken, toHex } from "../public/js/lib/bytes.js";

/** @typedef {{pair: string, half: string}} Half `pair` tells whether two halves belong together. */

const SLOT = "carteado-console.key";

/** @type {Half | null} */
let inHistory = history.state;
let current = rejoin();

// An entry from before the sign-in has no half, and a reload there would sign out.
addEventListener("popstate", () => history.replaceState(inHistory, ""));

/** The key, or "" if nobody has signed in. */
export const key = () => current;

/** @param {string} value */
export function keepKey(value) {
  const bytes = new TextEncoder().encode(value);
  const pad = crypto.getRandomValues(new Uint8Array(bytes.length));
  const pair = randomToken();
  current = value;
  inHistory = { pair, half: toHex(xor(bytes, pad)) };
  history.replaceState(inHistory, "");
  store({ pair, half: toHex(pad) });
}

export function forgetKey() {
  current = "";
  store(null);
}

/** @param {Half | null} half */
function store(half) {
  try {
    sessionStorage.setItem(SLOT, JSON.stringify(half));
  } catch {
    // Where the browser refuses to store, the key lasts until a reload.
  }
}

function rejoin() {
  try {
    /** @type {Half | null} */
    const inStorage = JSON.parse(sessionStorage.getItem(SLOT) ?? "null");
    if (!inStorage || inStorage.pair !== inHistory?.pair) return "";
    return new TextDecoder().decode(xor(fromHex(inHistory.half), fromHex(inStorage.half)));
  } catch {
    return "";
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {Uint8Array} pad
 */
function xor(bytes, pad) {
  return bytes.map((byte, place) => byte ^ pad[place]);
}
