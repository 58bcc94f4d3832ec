// Where the player is signed in, and signing out.

import { api } from "../api/client.js";
import { forgetSession, playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { ago, phrases } from "../lib/language.js";
import { navigate } from "../router.js";
import { button, captionOf, panel, row, rows } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { confirmFirst } from "../ui/sheet.js";
import { fetchIdentities } from "./identities.js";

/** @import {Session, SessionList} from "carteado/api" */

const say = phrases({
  title: "Your devices",
  here: "This device",
  unknown: "Unknown device",
  used: "Last used {when}",
  signOut: "Sign out",
  others: "Sign out everywhere else",
  guestWarning: "A guest cannot sign in again, so you lose your matches for good.",
});

/** Browsers name each other in their User-Agent, so the first of these that it holds is the true one. */
const BROWSERS = { "Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "CriOS": "Chrome", "Chrome/": "Chrome", "Safari/": "Safari" };
const SYSTEMS = { iPhone: "iPhone", iPad: "iPad", Android: "Android", Windows: "Windows", Macintosh: "Mac", Linux: "Linux" };

const PATH = "/v1/me/sessions";

export function openSessions() {
  /** @type {Loading<SessionList>} */
  const list = new Loading(() => api.get(PATH));

  /** @param {Session} session */
  const device = ({ id, client, current, refreshed_at }) => row(id,
    captionOf({ label: deviceName(client), help: current ? say.here() : say.used({ when: ago(refreshed_at) }) }),
    current ? signOutButton(warnAGuestFirst) : button("end-session", say.signOut(), () => list.after(api.delete(`${PATH}/${id}`))));

  return () => panel(say.title(), list.show(({ items }) => [
    rows("sessions", items.map(device)),
    items.length > 2 && h("button.button.quiet", { onclick: () => list.after(api.delete(PATH)) }, say.others()),
  ]));
}

/** @param {() => unknown} onclick */
export const signOutButton = (onclick = signOut) => button("sign-out", say.signOut(), onclick);

/** It asks the server, since the screen's list may not have come yet, or may be old. */
async function warnAGuestFirst() {
  const identities = await fetchIdentities();
  return identities.length > 0 ? signOut() : confirmFirst(say.signOut(), say.guestWarning(), signOut);
}

const signOut = () => leaveAfter(api.post("/v1/auth/logout"));

/** @param {Promise<unknown>} ending A request that ends the sign-in. */
export async function leaveAfter(ending) {
  const leaver = playerId();
  await ending;
  if (playerId() !== leaver) return; // The socket told it first, and someone else may be playing by now.
  forgetSession();
  navigate("/", { replace: true });
}

/** @param {string} client */
function deviceName(client) {
  const [browser, system] = [BROWSERS, SYSTEMS].map((names) => Object.entries(names).find(([mark]) => client.includes(mark))?.[1]);
  return browser && system ? `${browser} · ${system}` : client || say.unknown();
}
