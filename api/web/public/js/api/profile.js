// The player's name and settings. A setting holds at once, and is sent when the network allows.

import { redraw } from "../lib/dom.js";
import { stored } from "../lib/storage.js";
import { Topic } from "../lib/topic.js";
import { api } from "./client.js";
import { backOff, isPassing } from "./http.js";
import { signedOut } from "./session.js";

/** @import {Profile, ProfileChange} from "carteado/api" */

const saved = stored("profile", /** @type {Profile | undefined} */ (undefined));
const unsent = stored("unsent-settings", /** @type {ProfileChange | undefined} */ (undefined));
let changes = 0;
let sending = false;

export const profileChanged = new Topic();

/**
 * The profile as last read, with what has been changed since, if anyone is signed in.
 * @returns {Profile | undefined}
 */
export const profile = () => saved.get() && merged(saved.get(), unsent.get());

signedOut.listen(() => {
  changes++;
  keep(undefined);
});

export async function fetchProfile() {
  const before = changes;
  const read = await api.get("/v1/me");
  if (changes === before) keep(read);
}

/**
 * Changes what the server may refuse, such as the name.
 * @param {ProfileChange} change
 */
export async function changeProfile(change) {
  const changed = await api.patch("/v1/me", change);
  changes++;
  keep(changed);
}

/** @param {ProfileChange} change */
export function changeSettings(change) {
  unsent.set(merged(unsent.get(), change));
  profileChanged.publish();
  void sendSettings();
}

/** Sends the settings that the server has not had yet, until it has or refuses them. */
export async function sendSettings() {
  if (sending) return;
  sending = true;
  try {
    for (let failures = 0; unsent.get(); failures++) await sendOnce(failures);
  } finally {
    sending = false;
    redraw();
  }
}

/** @param {number} failures */
async function sendOnce(failures) {
  const change = unsent.get() ?? {};
  try {
    await changeProfile(change);
    if (JSON.stringify(unsent.get()) === JSON.stringify(change)) unsent.clear();
  } catch (error) {
    if (isPassing(error)) return backOff(failures, error);
    unsent.clear();
    throw error;
  }
}

/**
 * Lays a change over a value, member by member, as the server does.
 * @param {any} value
 * @param {any} change
 * @returns {any}
 */
function merged(value, change) {
  if (typeof change !== "object") return change ?? value;
  return { ...value, ...Object.fromEntries(Object.keys(change).map((key) => [key, merged(value?.[key], change[key])])) };
}

/** @param {Profile | undefined} latest */
function keep(latest) {
  saved.set(latest);
  profileChanged.publish();
  redraw();
}
