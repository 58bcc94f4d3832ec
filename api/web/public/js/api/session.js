// Who is signed in. A visitor becomes a guest by doing something that needs a player, never by opening a screen.

import { redraw } from "../lib/dom.js";
import { language } from "../lib/language.js";
import { forgetPerson, stored } from "../lib/storage.js";
import { Topic } from "../lib/topic.js";
import { http, Problem } from "./http.js";

/** @import {SignIn} from "carteado/api" */

const saved = stored("session", /** @type {SignIn | undefined} */ (undefined));

/** Published when someone signs in. */
export const signedIn = new Topic();

/** Published when a player's sign-in ends, so that all that the page holds of them is dropped. */
export const signedOut = new Topic();

/**
 * Published when the server has ended the sign-in, with its refusal.
 * @type {Topic<Problem>}
 */
export const signInLost = new Topic();

/** The player's id, if anyone is signed in. */
export const playerId = () => saved.get()?.player.id;

/** Whom this tab shows. Another tab may have changed who is signed in. */
let shown = playerId();
let banned = false;

/** Whether the server turns this player away. */
export const isBanned = () => banned;

/** @param {boolean} now */
export function setBanned(now) {
  banned = now;
  redraw();
}

// A tab that was frozen hears of no change to the storage.
for (const change of ["storage", "pageshow", "visibilitychange"]) addEventListener(change, followOtherTabs);

function followOtherTabs() {
  const before = shown;
  shown = playerId();
  if (shown === before) return;
  if (!before) return signedIn.publish();
  // Only starting anew is sure to drop all that this tab holds of the former player.
  document.body.hidden = true;
  addEventListener("pagehide", () => playerId() || forgetPerson()); // It may store something until then.
  location.replace("/");
}

/**
 * Takes the answer of any sign-in route.
 * @param {SignIn} session
 */
export function adoptSession(session) {
  const before = playerId();
  if (before && before !== session.player.id) forgetSession();
  saved.set(session);
  shown = session.player.id;
  if (before !== session.player.id) signedIn.publish();
}

export function forgetSession() {
  forgetPerson();
  [shown, banned] = [undefined, false];
  signedOut.publish();
}

/** @type {Promise<string> | undefined} */
let renewal;

/**
 * Returns an access token. Requests that need a new one at the same moment share one renewal.
 * @param {string} [refused] A token that the server has just turned down.
 */
export async function accessToken(refused) {
  const token = saved.get()?.access_token;
  if (token && token !== refused) return token;
  renewal ??= renew().finally(() => (renewal = undefined));
  return renewal;
}

async function renew() {
  const old = saved.get();
  try {
    /** @type {SignIn} */
    const session = old
      ? await http("POST", "/v1/auth/refresh", { body: { refresh_token: old.refresh_token } })
      : await http("POST", "/v1/auth/guest", { body: { locale: language() } });
    if (playerId() === old?.player.id) adoptSession(session); // Unless the player signed in or out meanwhile.
    return saved.get()?.access_token ?? session.access_token;
  } catch (error) {
    // Only a 401 ends a sign-in: a guest has no other way back to their matches. Another tab may have renewed it.
    if (!(error instanceof Problem && error.status === 401)) throw error;
    const latest = saved.get();
    if (!latest) throw error;
    if (latest.refresh_token !== old?.refresh_token) return latest.access_token;
    forgetSession();
    signInLost.publish(error);
    throw error;
  }
}
